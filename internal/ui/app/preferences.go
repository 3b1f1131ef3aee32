package app

import (
	"context"
	"sync"

	"mulligan/internal/play"
	"mulligan/internal/settings"
)

// preferences are the settings, saved in the background whenever a screen has changed them.
type preferences struct {
	settings.Settings
	library *play.Library
	saved   settings.Settings // as last sent to be saved
	task    *play.Task[error]
	writing *sync.Mutex
	failed  bool
}

func loadPreferences(library *play.Library) preferences {
	loaded := settings.Load(library.Store.Backend())
	return preferences{Settings: loaded, saved: loaded, library: library, writing: &sync.Mutex{}}
}

// saveIfChanged never waits. It returns the error of an earlier save, once.
func (p *preferences) saveIfChanged() error {
	err, done := p.task.Result()
	if done {
		p.task, p.failed = nil, err != nil
	}
	if p.task == nil && p.Settings != p.saved {
		p.saved = p.Settings
		snapshot := p.Settings
		p.writing.Lock() // taken here, so that saveNow cannot overtake the task
		p.task = play.Go(p.library.Wake, func(context.Context) error {
			defer p.writing.Unlock()
			return snapshot.Save(p.library.Store.Backend())
		})
	}
	return err
}

func (p *preferences) saveNow() {
	p.writing.Lock()
	defer p.writing.Unlock()
	if p.failed || p.Settings != p.saved {
		_ = p.Save(p.library.Store.Backend()) // the player has been told, and is leaving
	}
}
