//go:build !js

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"mulligan/internal/exchange"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/dealer"
	"mulligan/internal/games/sudoku"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/store"
	"mulligan/internal/textmode"
	"mulligan/internal/ui/app"
	"mulligan/internal/ui/window"
)

// frontEnd is the flags that both games' play commands have.
type frontEnd struct {
	Text  bool     `help:"Play in the terminal instead of a window."`
	JSON  bool     `help:"Play in the terminal, with a line of JSON for each line read."`
	Brief bool     `help:"Play in the terminal, showing the board only on request. Good with a screen reader."`
	Daily bool     `help:"Play today's daily game."`
	Pick  positive `help:"In the terminal, which of the file's games to play." default:"1"`
	File  string   `arg:"" optional:"" help:"A file to play, or an exported game."`
}

// request is what a play command asks for.
type request struct {
	frontEnd
	kind   play.Kind
	draw   klondike.DrawCount // for a deal from a file
	fresh  bool               // some flag asks for a new game
	header func(context.Context, settings.Settings) (play.Header, error)
}

type openCommand struct {
	File string `arg:"" optional:"" help:"A puzzle, a deal or an exported game."`
}

func (openCommand) Help() string {
	return examples("mulligan", "mulligan puzzles.sdm", "mulligan open game.mulligan")
}

func (cmd *openCommand) Run(c *console) error {
	return request{frontEnd: frontEnd{File: cmd.File}, kind: store.AnyKind, draw: klondike.DrawOne}.run(c)
}

type sudokuPlay struct {
	Level *string `help:"Start a puzzle of this level: ${enum}." enum:"beginner,easy,medium,hard,expert" placeholder:"L"`
	Seed  *uint64 `help:"Start the puzzle of this seed; its level is easy unless given." placeholder:"N"`
	frontEnd
}

func (sudokuPlay) Help() string {
	return "With no level, seed or file, it resumes the last unfinished puzzle or starts a new one.\n\n" +
		examples("mulligan sudoku", "mulligan sudoku play --level hard --seed 7", "mulligan sudoku play --text puzzle.sdk")
}

func (cmd *sudokuPlay) Validate() error { return cmd.exclusive(cmd.Level != nil || cmd.Seed != nil) }

func (cmd *sudokuPlay) Run(c *console) error {
	fresh := cmd.Level != nil || cmd.Seed != nil
	return request{cmd.frontEnd, play.SudokuKind, 0, fresh, func(ctx context.Context, prefs settings.Settings) (play.Header, error) {
		level := prefs.Level()
		if cmd.Level != nil {
			level, _ = sudoku.ParseLevel(*cmd.Level) // the flag's enum has checked it
		} else if cmd.Seed != nil {
			level = sudoku.Easy // a seed must not depend on anybody's settings
		}
		return play.GeneratePuzzle(ctx, level, orRandom(cmd.Seed))
	}}.run(c)
}

type klondikePlay struct {
	Draw  *klondike.DrawCount `help:"Start a game with this many cards to a draw: 1 (the default) or 3." enum:"1,3" placeholder:"1|3"`
	Deal  *uint64             `help:"Start the deal of this number, winnable or not." placeholder:"N" xor:"level,seed"`
	Level *string             `help:"Start a deal of this difficulty: ${enum}. All but any can be won." enum:"easy,medium,hard,any" placeholder:"L" xor:"level"`
	Seed  *uint64             `help:"Start the deal that this seed picks; its difficulty is easy unless given." placeholder:"N" xor:"seed"`
	frontEnd
}

func (klondikePlay) Help() string {
	return "With no draw, deal, level, seed or file, it resumes the last unfinished game or starts a new one.\n\n" +
		examples("mulligan klondike", "mulligan klondike play --draw 3 --deal 42", "mulligan klondike play --text --level hard")
}

func (cmd *klondikePlay) choosesDeal() bool {
	return cmd.Deal != nil || cmd.Level != nil || cmd.Seed != nil
}

func (cmd *klondikePlay) Validate() error {
	return cmd.exclusive(cmd.choosesDeal() || cmd.Daily && cmd.Draw != nil)
}

func (cmd *klondikePlay) Run(c *console) error {
	draw := *cmp.Or(cmd.Draw, new(klondike.DrawOne))
	fresh := cmd.choosesDeal() || cmd.Draw != nil
	return request{cmd.frontEnd, play.KlondikeKind, draw, fresh, func(ctx context.Context, prefs settings.Settings) (play.Header, error) {
		difficulty := prefs.Difficulty()
		switch {
		case cmd.Deal != nil:
			return play.NumberedDeal(klondike.DealNumber(*cmd.Deal), draw), nil
		case cmd.Level != nil:
			difficulty, _ = dealer.ParseDifficulty(*cmd.Level) // the flag's enum has checked it
		case cmd.Seed != nil:
			difficulty = dealer.Easy
		}
		return play.ChooseDeal(ctx, draw, difficulty, orRandom(cmd.Seed))
	}}.run(c)
}

func (f frontEnd) exclusive(flagsChoose bool) error {
	if f.File != "" && (flagsChoose || f.Daily) || flagsChoose && f.Daily {
		return errors.New("give a file, --daily or the flags that choose a game, but only one of them")
	}
	return nil
}

func (f frontEnd) inTerminal() bool { return f.Text || f.JSON || f.Brief }

func (r request) run(c *console) error {
	ctx, library := context.Background(), play.NewLibrary(store.Home(), window.Wake)
	opening := app.Opening{Name: r.File, Draw: r.draw, Language: c.forced}
	if r.File != "" {
		arrival, err := r.read(ctx, c)
		if err != nil {
			return err
		}
		opening.Arrival = &arrival
	}
	if !r.inTerminal() && !window.HasDisplay() {
		return worded(c.T("cli.no-display"))
	}
	if err := r.open(ctx, c, library, &opening); err != nil {
		return err
	}
	if !r.inTerminal() {
		return window.Run(library, opening)
	}
	for _, trouble := range opening.Troubles {
		c.complain(trouble)
	}
	terminal := textmode.Terminal{In: c.stdin, Out: c.stdout, Printer: c.Printer, JSON: r.JSON, Brief: r.Brief}
	return errors.Join(terminal.Play(library, opening.Game), library.Store.Close())
}

func (r request) read(ctx context.Context, c *console) (exchange.Arrival, error) {
	s := source{r.File}
	file, err := s.open(c)
	var data []byte
	if err == nil {
		defer file.Close()
		data, err = exchange.ReadAll(file)
	}
	if err != nil {
		return exchange.Arrival{}, &exchange.FileError{Name: s.name(c), Err: err}
	}
	return exchange.Receive(ctx, s.name(c), data, r.kind)
}

// open finds the game to play. It leaves to the window a choice among a file's games, and the choice of game.
func (r request) open(ctx context.Context, c *console, library *play.Library, opening *app.Opening) (err error) {
	switch {
	case opening.Arrival != nil && opening.Arrival.Export != nil:
		opening.Game, err = library.Import(ctx, r.File, opening.Arrival.Export)
	case opening.Arrival != nil && r.inTerminal():
		opening.Game, err = r.pick(ctx, c, library, *opening.Arrival)
	case opening.Arrival != nil:
	case r.Daily:
		opening.Game, err = library.OpenDaily(ctx, r.kind, play.DateOf(library.Now()))
	case r.kind == store.AnyKind:
		if opening.Game, err = library.Recent(ctx, r.kind); err != nil {
			opening.Troubles, err = []error{err}, nil
		}
	default:
		if !r.fresh {
			opening.Game, opening.Troubles = library.Resume(ctx, r.kind)
		}
		if opening.Game == nil {
			opening.Game, err = r.start(ctx, library)
		}
	}
	return err
}

func (r request) start(ctx context.Context, library *play.Library) (play.Game, error) {
	header, err := r.header(ctx, settings.Load(library.Store.Backend()))
	if err != nil {
		return nil, err
	}
	return library.Start(header)
}

func (r request) pick(ctx context.Context, c *console, library *play.Library, arrival exchange.Arrival) (play.Game, error) {
	if arrival.Link != nil {
		return library.Start(*arrival.Link)
	}
	count := len(arrival.Puzzles) + len(arrival.Deals)
	args := locale.Args{"Name": r.File, "Games": count, "Pick": r.Pick}
	if int(r.Pick) > count {
		return nil, worded(c.F("cli.pick.past", args))
	} else if count > 1 {
		fmt.Fprintln(c.stderr, c.F("cli.pick", args))
	}
	if len(arrival.Deals) > 0 {
		return library.Start(exchange.DealHeader(arrival.Deals[r.Pick-1], r.draw))
	}
	puzzle := arrival.Puzzles[r.Pick-1]
	header, err := play.GivenPuzzle(ctx, puzzle.Start, puzzle.Title)
	if err != nil {
		return nil, source{r.File}.fault(c, puzzle.Line, err)
	}
	return library.Start(header)
}
