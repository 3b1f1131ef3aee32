//go:build !js

package cli

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"

	"mulligan/internal/backup"
	"mulligan/internal/cli/batch"
	"mulligan/internal/exchange"
	"mulligan/internal/locale"
	"mulligan/internal/store"
	"mulligan/internal/textfile"
	"mulligan/internal/wholefile"
)

type backupCommand struct {
	File string `arg:"" help:"The file to write, or - for standard output. It may replace an earlier backup, but nothing else."`
}

func (backupCommand) Help() string {
	return batch.Examples("mulligan backup games" + backup.Extension)
}

func (cmd *backupCommand) Run(r *run) error {
	data, games, err := backup.Write(context.Background(), store.New(store.Home(), func() {}))
	switch {
	case err != nil:
		return err
	case cmd.File == "-":
		_, err = r.Stdout.Write(data)
		return err
	case holdsSomethingElse(cmd.File):
		err = fs.ErrExist
	default:
		err = wholefile.Replace(cmd.File, data, 0o600)
	}
	if err != nil {
		return &exchange.FileError{Name: cmd.File, Err: err}
	}
	_, err = fmt.Fprintln(r.Stdout, r.F("backup.written", locale.Args{"Count": games, "Place": textfile.Visible(cmd.File)}))
	return err
}

func holdsSomethingElse(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return true
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, backup.SignatureSize)) // what cannot be read is no backup
	return !backup.Is(start)
}

type restoreCommand struct {
	File string `arg:"" help:"The backup, or - for standard input."`
}

func (restoreCommand) Help() string {
	return "It only adds: nothing is overwritten, and doing it twice changes nothing.\n\n" + batch.Examples("mulligan restore games"+backup.Extension)
}

func (cmd *restoreCommand) Run(r *run) error {
	source := batch.Source{File: cmd.File}
	data, err := r.readAll(source)
	if err != nil {
		return err
	}
	outcome, err := exchange.Backup(data).Restore(context.Background(), store.New(store.Home(), func() {}), source.Name(r.Console))
	if err == nil {
		_, err = fmt.Fprintln(r.Stdout, outcome.Describe(r.Printer))
	}
	return err
}
