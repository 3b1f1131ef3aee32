//go:build !js

// Package cli is the command line: it parses the arguments, and runs the batch commands,
// text mode or the window.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/alecthomas/kong"

	"mulligan/internal/locale"
	"mulligan/internal/settings"
	"mulligan/internal/store"
)

// Version is the release that this source is.
const Version = "1.0.0"

// The exit statuses besides 0.
const (
	exitFailure = 1
	exitUsage   = 2
)

type grammar struct {
	Lang    string           `help:"Language of messages: en or zh-TW. The default follows the settings and the system." placeholder:"TAG" enum:",en,zh-TW" default:""`
	Version kong.VersionFlag `help:"Print the version."`

	Open     openCommand      `cmd:"" default:"withargs" help:"Open the window on the last game, or on a file (the default)."`
	Sudoku   sudokuCommands   `cmd:"" help:"Play, solve, make and print Sudoku."`
	Klondike klondikeCommands `cmd:"" help:"Play, deal and solve Klondike solitaire."`
	Stats    statsCommand     `cmd:"" help:"Print your statistics."`
}

type sudokuCommands struct {
	Play     sudokuPlay     `cmd:"" default:"withargs" help:"Play Sudoku (the default)."`
	Convert  sudokuConvert  `cmd:"" help:"Write puzzles in another form."`
	Solve    sudokuSolve    `cmd:"" help:"Print each puzzle's solution, none or multiple."`
	Generate sudokuGenerate `cmd:"" help:"Make puzzles of a level."`
	Rate     sudokuRate     `cmd:"" help:"Print each puzzle's level, score and hardest technique."`
	Explain  sudokuExplain  `cmd:"" help:"Print the steps that solve each puzzle."`
	Print    sudokuPrint    `cmd:"" help:"Make a PDF booklet."`
}

func (sudokuCommands) Help() string {
	return examples("mulligan sudoku", "mulligan sudoku --level hard --text", "mulligan sudoku solve puzzles.txt")
}

type klondikeCommands struct {
	Play  klondikePlay  `cmd:"" default:"withargs" help:"Play Klondike (the default)."`
	Deal  klondikeDeal  `cmd:"" help:"Print deals."`
	Solve klondikeSolve `cmd:"" help:"Print each deal's verdict and a winning line."`
}

func (klondikeCommands) Help() string {
	return examples("mulligan klondike", "mulligan klondike --draw 3 --text", "mulligan klondike solve deals.txt")
}

const description = `Sudoku and Klondike solitaire in which any slip can be taken back.

Saves and settings are kept in the folder that MULLIGAN_HOME names, or else in the platform's place for user data.`

// examples is the end of a command's help. The indent keeps the lines from being rewrapped.
func examples(lines ...string) string {
	text := "Examples:\n"
	for _, line := range lines {
		text += "\n    " + line
	}
	return text
}

// console is what a command runs in.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	forced         locale.Language // by --lang
	*locale.Printer
}

// worded is an error that is a sentence for the player already.
type worded string

func (w worded) Error() string { return string(w) }

type exit int

func newParser(cli *grammar, options ...kong.Option) *kong.Kong {
	return kong.Must(cli, append(options,
		kong.Name("mulligan"), kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.Vars{"version": "mulligan " + Version},
		kong.Description(description+"\n\n"+examples("mulligan", "mulligan sudoku --level hard", "mulligan klondike --draw 3 --text")),
	)...)
}

// Main runs the program, and returns its exit status.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	// kong ends --help and --version by calling its exit function, which must not return.
	defer func() {
		switch reason := recover().(type) {
		case nil:
		case exit:
			status = int(reason)
		default:
			panic(reason)
		}
	}()
	if len(args) > 0 && args[0] == "help" { // or it would be taken for a file to open
		args = append(slices.Clone(args[1:]), "--help")
	}
	var cli grammar
	parser := newParser(&cli, kong.Writers(stdout, stderr), kong.Exit(func(code int) { panic(exit(code)) }))
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(stderr, "mulligan: %v\nRun \"mulligan --help\" for the commands.\n", err)
		return exitUsage
	}
	language := cmp.Or(cli.Lang, settings.Load(store.Home()).Language)
	if language == "" {
		language = locale.System()
	}
	c := &console{stdin, stdout, stderr, locale.Language(cli.Lang), locale.New(locale.Match(language))}
	if err := command.Run(c); err != nil {
		c.complain(err)
		return exitFailure
	}
	return 0
}

func (c *console) complain(err error) { fmt.Fprintln(c.stderr, "mulligan:", c.sentence(err)) }

func (c *console) sentence(err error) string {
	if ready, ok := errors.AsType[worded](err); ok {
		return string(ready)
	}
	return c.Error(err)
}
