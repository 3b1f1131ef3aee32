package app

import (
	"context"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

// leastWideToolbar is the width under which a full toolbar has four tools, and the menu has the rest.
const leastWideToolbar = 480

func (s *gameScreen) tools(f *widget.Frame) []widget.Button {
	if s.replay != nil {
		return s.replay.tools(s)
	}
	hint := s.view.HintButton()
	hint.ID, hint.Keys, hint.Disabled = "hint", []input.Key{"h"}, s.mode() != board.Playing
	if s.kit.Toolbar == board.ShortToolbar {
		return []widget.Button{s.undoButton(), s.redoButton(), hint}
	}
	timeline := s.timelineButton()
	if stuck, hopeless := s.stuck(); stuck {
		hint, timeline = s.stuckTools(hopeless)
	}
	tools := []widget.Button{s.undoButton(), s.redoButton(), hint, timeline}
	if f.Safe.W >= leastWideToolbar {
		tools = append(tools, s.restartButton(), s.newTool())
	}
	return tools
}

func (s *gameScreen) timelineButton() widget.Button {
	b := widget.Button{ID: "timeline", Label: s.app.T("game.timeline"), Icon: art.IconTimeline, Keys: []input.Key{"t"}, Press: s.toggleTimeline}
	if s.app.prefs.On(settings.ShowTimeline) && !s.hidesTimeline {
		b.Look = widget.Chosen
	}
	return b
}

func (s *gameScreen) toggleTimeline() {
	if s.hidesTimeline { // the replay has it, without the end screen
		s.startReplay()
		s.replay.playing = false
		s.timeline.Look(s.Here())
		return
	}
	s.showTimeline(!s.app.prefs.On(settings.ShowTimeline))
	s.timeline.LookAway()
}

func (s *gameScreen) showTimeline(shown bool) { s.app.prefs.change(settings.ShowTimeline.To(shown)) }

// bindKeys adds the keys that work whether or not a button for them is on screen.
func (s *gameScreen) bindKeys(f *widget.Frame) {
	f.Bind(func() { s.app.push(&helpScreen{app: s.app, kit: s.kit, keysFirst: true}) }, "?")
	f.Bind(s.copyStart, "ctrl+c")
	f.Bind(s.export, "ctrl+s")
	f.Bind(s.newButton().Press, "g", input.F2)
	if s.paused {
		return
	}
	s.bindStuckKeys(f)
	if s.kit.Toolbar == board.ShortToolbar && s.replay == nil {
		f.Bind(s.toggleTimeline, "t")
	}
	f.Bind(s.bookmark, "b")
	f.Bind(func() { s.timeline.Browse(-1); s.showTimeline(true) }, "[")
	f.Bind(func() { s.timeline.Browse(1); s.showTimeline(true) }, "]")
	if rescue := s.rescueButton(); !rescue.Disabled {
		f.Bind(rescue.Press, "s")
	}
}

func (s *gameScreen) bookmark() {
	shown, id := s.timeline.Shown(), locale.ID("timeline.unbookmarked")
	s.Bookmark(shown)
	if s.Marks(shown).Has(play.Bookmarked) {
		id = "timeline.bookmarked"
	}
	s.say(widget.Status{Icon: art.IconBookmark, Text: s.app.F(id, locale.Args{"Step": s.Tree().Step(shown)})})
}

func (s *gameScreen) undoButton() widget.Button {
	return widget.Button{
		ID: "undo", Label: s.app.T("game.undo"), Icon: art.IconUndo, Keys: []input.Key{"u", "ctrl+z"},
		Disabled: !s.Tree().CanUndo() || s.paused, Press: func() {
			undone := s.Here()
			if err := s.Undo(); err == nil {
				s.app.sound(sound.Undo)
				s.say(widget.Status{Icon: art.IconUndo, Text: s.app.F("game.undone", locale.Args{"Move": s.game.Describe(s.app.Printer, undone)})})
			}
		},
	}
}

func (s *gameScreen) redoButton() widget.Button {
	return widget.Button{
		ID: "redo", Label: s.app.T("game.redo"), Icon: art.IconRedo, Keys: []input.Key{"r", "ctrl+y", "ctrl+shift+z"},
		Disabled: !s.Tree().CanRedo() || s.paused, Press: func() {
			if err := s.Redo(); err == nil {
				s.app.sound(sound.Place)
			}
		},
	}
}

func (s *gameScreen) restartButton() widget.Button {
	return widget.Button{ID: "restart", Label: s.app.T("game.restart"), Icon: art.IconRestart, Disabled: !s.Started(), Press: s.restart}
}

func (s *gameScreen) restart() {
	a, journal, header := s.app, s.Journal(), s.Header
	s.game.Close()
	s.Retire()
	a.router.IgnoreDoubleClick()
	await(a, func(context.Context) (play.Restarted, error) { return a.library.Restart(journal, header) }, func(r play.Restarted) {
		a.openGame(r.Game)
		status := widget.Status{Icon: art.IconRestart, Text: r.Describe(a.Printer)}
		if !r.Kept {
			status = widget.Problem(status.Text)
		}
		a.tell(status)
	})
}

func (s *gameScreen) newButton() widget.Button {
	return widget.Button{ID: "new", Label: s.app.T("game.new"), Icon: art.IconPlus, Press: func() { s.app.offerNewGame(s.kit) }}
}

func (s *gameScreen) newTool() widget.Button {
	b := s.newButton()
	b.Label = s.app.T("game.new.short")
	return b
}

func (s *gameScreen) rescueButton() widget.Button {
	return widget.Button{
		ID: "rescue", Label: s.app.T("game.rescue"), Icon: art.IconRescue, Disabled: s.mode() != board.Playing || !s.Tree().CanUndo(),
		Press: s.view.Rescue,
	}
}
