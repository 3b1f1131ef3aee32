package app

import (
	"context"
	"errors"
	"slices"

	"mulligan/internal/exchange"
	"mulligan/internal/fields"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/textfile"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/widget"
)

// receive reads something pasted, dropped or opened. Until it has been read, the game in progress is untouched.
func (a *App) receive(file input.File) {
	a.closeSheet()
	switch {
	case errors.Is(file.Err, ErrNoClipboard):
		a.tell(widget.Problem(a.clipboardFault()))
	case errors.Is(file.Err, ErrNoBackup):
		a.tell(widget.Problem(a.T("backup.none")))
	case file.Err != nil:
		a.fail(&exchange.FileError{Name: file.Name, Err: file.Err})
	case a.wantsBackup() && file.Name != "":
		a.restore(file.Data, file.Name)
	case file.Name == "" && len(file.Data) == 0:
		a.tell(widget.Problem(a.T("import.empty")))
	case a.openPicture(file.Data):
	default:
		receiver, shown := a.receiver(), a.gameShown()
		await(a, func(ctx context.Context) (exchange.Content, error) {
			return receiver.Receive(ctx, file.Name, file.Data)
		}, func(content exchange.Content) {
			// Any stray number on the clipboard names a deal, which is no reason to leave a game that has none.
			starts := exchange.StartsIn(content)
			if file.Name == "" && len(starts) > 0 && starts[0].Header.Fields[play.NumberField] != "" && shown != nil && shown.Numbered == nil {
				a.tell(widget.Problem(a.T("import.number")))
			} else {
				a.accept(content, file.Name)
			}
		})
	}
}

// receiver offers a deal number to the game on screen first, and uses the options last chosen.
func (a *App) receiver() exchange.Receiver {
	games, prefs := a.kits.Definitions(), a.prefs.Values
	if shown := a.gameShown(); shown != nil && shown.Numbered != nil {
		first := slices.IndexFunc(games, func(d *play.Definition) bool { return d.Numbered != nil })
		own := slices.Index(games, shown.Definition)
		games[first], games[own] = games[own], games[first]
	}
	return exchange.Receiver{Games: games, Options: func(d *play.Definition) fields.Map { return d.Chosen(prefs).Options }}
}

// gameShown is the game that the screen belongs to, or nil.
func (a *App) gameShown() *board.Kit {
	switch s := a.top().(type) {
	case *gameScreen:
		return s.kit
	case *pageScreen:
		return s.kit
	}
	return nil
}

func (a *App) followLink(link string) {
	if !exchange.IsOurs(a.library.Definitions, link) {
		return
	}
	a.closeSheet()
	await(a, func(ctx context.Context) (play.Header, error) {
		return exchange.ParseLink(ctx, a.library.Definitions, link)
	},
		func(header play.Header) { a.accept(exchange.Link(header), "") })
}

func (a *App) accept(content exchange.Content, name string) {
	switch content := content.(type) {
	case exchange.Export:
		a.open(func(ctx context.Context) (play.Game, error) { return a.library.EnterExport(ctx, name, content) })
	case exchange.Link:
		a.enter(play.Header(content))
	case exchange.Backup:
		a.restore(content, name)
	case exchange.Partial:
		a.push(&pickScreen{a, content.Starts, textfile.Plain(name)})
		a.tell(widget.Problem(a.F("import.skipped", locale.Args{"Count": content.Faults, "Fault": a.InFile(name, content.First)})))
	case exchange.Starts:
		if len(content) == 1 {
			a.startBrought(content[0].Header)
		} else {
			a.push(&pickScreen{a, content, textfile.Plain(name)})
		}
	}
}

// startBrought sends a start that is not fit to play to its game's editor, which says why.
func (a *App) startBrought(header play.Header) {
	kit := a.kits.Of(header.Game)
	await(a, func(ctx context.Context) (func(), error) {
		admitted, err := kit.Admitted(ctx, header)
		if _, unfit := errors.AsType[play.Refusal](err); unfit && kit.NewEditor != nil {
			return func() { a.mend(kit, header) }, nil
		}
		return func() { a.enter(admitted) }, err
	}, func(follow func()) { follow() })
}
