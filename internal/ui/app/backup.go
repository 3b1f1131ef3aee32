package app

import (
	"context"
	"errors"

	"mulligan/internal/backup"
	"mulligan/internal/exchange"
	"mulligan/internal/locale"
	"mulligan/internal/settings"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// ErrNoBackup means that a DesktopPlatform found no backup to open.
var ErrNoBackup = errors.New("there is no backup")

// DesktopPlatform is a Platform that has no file dialog, but can look where it exports to.
type DesktopPlatform interface {
	// OpenNewest has the newest exported file with an extension sent to the app as an input.File, or else the error none.
	OpenNewest(extension string, none error)
}

// wantsBackup reports whether the player has pressed Restore, so that a file which comes now is meant for one.
func (a *App) wantsBackup() bool {
	s, shown := a.top().(*settingsScreen)
	return shown && s.restoring
}

func (s *settingsScreen) drawBackup(f *widget.Frame, rest *scene.Rect) {
	a := s.app
	row := func(id locale.ID, icon art.Icon, press func()) {
		button := widget.Button{ID: string(id), Label: a.T(id), Icon: icon, Look: widget.Card, Press: press}
		f.Item(button, a.T(id+".detail"), rest, widget.Gap)
	}
	f.Heading(a.T("backup.heading"), rest)
	row("backup.make", art.IconExport, a.backUp)
	switch platform := a.platform.(type) {
	case WebPlatform:
		row("backup.restore", art.IconImport, func() {
			s.restoring = true
			platform.PickFile()
		})
	case DesktopPlatform:
		row("backup.restore", art.IconImport, func() { platform.OpenNewest(backup.Extension, ErrNoBackup) })
		f.Paragraph(a.T("backup.restore.desktop"), rest, 0, f.Quiet(widget.Small))
	}
}

// backUp hands the player a backup. Like a restore, it goes on when they leave the screen.
func (a *App) backUp() {
	if a.transfer.Busy() {
		return
	}
	a.router.IgnoreDoubleClick()
	name, unsaved := backup.Name(a.library.Now()), a.prefs.pending()
	awaitOn(a, &a.transfer, func(ctx context.Context) (func(), error) {
		var place string
		written, err := backup.Write(ctx, a.library.Store, unsaved)
		if err == nil {
			place, err = a.platform.Export(name, written.Data)
		}
		return func() {
			status := widget.Done(written.Describe(a.Printer, place))
			if written.Unread != nil {
				status = widget.Problem(status.Text)
			}
			a.tell(status)
		}, err
	}, func(tell func()) { tell() })
}

func (a *App) restore(file exchange.Backup, name string) {
	awaitOn(a, &a.transfer, func(ctx context.Context) (func(), error) {
		a.restoring.Lock() // a second restore waits for the first, which goes on to its end
		defer a.restoring.Unlock()
		outcome, err := file.Restore(context.WithoutCancel(ctx), a.library.Store, name)
		if err != nil {
			return nil, err
		}
		prefs := settings.Load(a.library.Store.Backend())
		return func() {
			a.prefs.Values = prefs.With(a.prefs.pending())
			a.chooseLanguage()
			if a.top() == screen(a.game) {
				a.game.catchUp()
			} else {
				a.goHome() // the other screens have read the saves already
			}
			a.tell(widget.Done(outcome.Describe(a.Printer)))
		}, nil
	}, func(follow func()) { follow() })
}
