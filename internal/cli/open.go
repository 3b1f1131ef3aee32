//go:build !js

package cli

import (
	"context"
	"errors"

	"mulligan/internal/cli/batch"
	"mulligan/internal/exchange"
	"mulligan/internal/play"
	"mulligan/internal/store"
	"mulligan/internal/ui/app"
	"mulligan/internal/ui/window"
)

type openCommand struct {
	File string `arg:"" optional:"" help:"A puzzle, a deal, an exported game or a backup."`
}

func (openCommand) Help() string {
	return batch.Examples("mulligan", "mulligan puzzles.sdm", "mulligan open game.mulligan")
}

func (cmd *openCommand) Run(r *run) error {
	return r.inWindow(cmd.File, exchange.Receiver{}, func(ctx context.Context, library *play.Library) (play.Game, []error, error) {
		game, err := library.Recent(ctx, store.AnyKind)
		if err != nil {
			return nil, []error{err}, nil
		}
		return game, nil, nil
	})
}

// A finder opens the game to play when no file is given. It also returns the trouble met on the way.
type finder func(context.Context, *play.Library) (play.Game, []error, error)

func (r *run) inWindow(file string, receiver exchange.Receiver, find finder) (err error) {
	ctx, library := context.Background(), r.library(window.Wake)
	opening := app.Opening{Name: file, Language: r.forced}
	if file != "" {
		opening.Content, err = r.read(ctx, file, receiver)
	}
	if err == nil && !window.HasDisplay() {
		err = batch.Worded(r.T("cli.no-display"))
	}
	if err == nil && file == "" {
		opening.Game, opening.Troubles, err = find(ctx, library)
	}
	unseen := launched(r.Stdin, r.Stderr)
	if err != nil && !unseen {
		return err
	} else if err != nil {
		opening = app.Opening{Language: r.forced, Troubles: []error{err}}
	}
	failure := window.Run(library, r.Kits, opening)
	err = errors.Join(err, failure)
	if err == nil || !unseen {
		return err
	}
	if failure != nil {
		window.Alert(r.Error(failure))
	}
	return shown{err}
}

func (r *run) readAll(source batch.Source) ([]byte, error) {
	file, err := source.Open(r.Console)
	var data []byte
	if err == nil {
		defer file.Close()
		data, err = exchange.ReadAll(file)
	}
	if err != nil {
		return nil, &exchange.FileError{Name: source.Name(r.Console), Err: err}
	}
	return data, nil
}

func (r *run) read(ctx context.Context, name string, receiver exchange.Receiver) (exchange.Content, error) {
	source := batch.Source{File: name}
	data, err := r.readAll(source)
	if err != nil {
		return nil, err
	}
	receiver.Games = r.Kits.Definitions()
	return receiver.Receive(ctx, source.Name(r.Console), data)
}
