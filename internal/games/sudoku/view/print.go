package view

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/game"
	"mulligan/internal/games/sudoku/generator"
	"mulligan/internal/games/sudoku/printing"
	"mulligan/internal/games/sudoku/wording"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// What the player last chose to print.
var (
	printWhat      = settings.Choice{Key: "printWhat", Values: []string{"puzzle", "booklet"}, Default: "puzzle"}
	printCount     = settings.Choice{Key: "printCount", Values: []string{"4", "12", "24", "48"}, Default: "12"}
	printPerPage   = settings.Choice{Key: "printPerPage", Values: []string{"1", "2", "4", "6"}, Default: "4"}
	printPaper     = settings.Choice{Key: "printPaper", Values: []string{"a4", "letter"}, Default: "a4"}
	printSolutions = settings.Switch{Key: "printSolutions"}
)

// printPage makes a PDF of the puzzle being played, or of new ones under the same rules.
type printPage struct {
	host   board.Host
	header play.Header
	levels []sudoku.Level
	level  sudoku.Level
}

func newPrintPage(host board.Host, g *game.Game) *printPage {
	// A booklet of extreme puzzles would take too long to make.
	levels := slices.DeleteFunc(generator.Levels(g.Position().Layout().Variant()), func(l sudoku.Level) bool { return l == sudoku.Extreme })
	level, _ := sudoku.ParseLevel(g.Header.Level)
	return &printPage{host, g.Header, levels, max(levels[0], min(level, levels[len(levels)-1]))}
}

// Title implements board.Page.
func (p *printPage) Title() string { return p.host.Printer().T("print.name") }

// MaxWidth implements board.Narrow.
func (p *printPage) MaxWidth() float64 { return 520 }

// Draw implements board.Page.
func (p *printPage) Draw(f *widget.Frame, body scene.Rect) {
	words, values := wording.In(p.host.Printer()), p.host.Settings()
	f.Scroll("print", body, func(rest *scene.Rect) {
		*rest = rest.Inset(12, 0)
		row := func(heading locale.ID) *scene.Rect {
			f.Paragraph(words.T(heading), rest, 4, f.Quiet(widget.Small))
			return rest
		}
		choose := func(name locale.ID, setting settings.Choice, label func(string) string) {
			widget.Choose(f, string(name), row(name), values.Of(setting), setting.Values, label, func(value string) { p.host.Change(setting.To(value)) })
		}
		worded := func(value string) string { return words.T("print." + locale.ID(value)) }
		asItIs := func(value string) string { return value }
		choose("print.what", printWhat, worded)
		if values.Of(printWhat) == "booklet" {
			widget.Choose(f, "print.level", row("print.level"), p.level, p.levels, words.Level, func(l sudoku.Level) { p.level = l })
			choose("print.count", printCount, asItIs)
			choose("print.per-page", printPerPage, asItIs)
		}
		choose("print.paper", printPaper, worded)
		f.Switch("print.solutions", words.T("print.solutions"), "", rest, values.On(printSolutions), func(on bool) {
			p.host.Change(printSolutions.To(on))
		})
		f.Button(widget.Button{
			ID: "print.save", Label: words.T("print.save"), Icon: art.IconPrint, Look: widget.Primary, Press: p.save,
		}, rest.CutTop(widget.Target+4, 12))
	})
}

func (p *printPage) save() {
	values := p.host.Settings()
	number := func(c settings.Choice) int { n, _ := strconv.Atoi(values.Of(c)); return n } // all its values are numbers
	order := printing.Order{Paper: values.Of(printPaper), PerPage: 1, Solutions: values.On(printSolutions), Language: p.host.Printer().Language}
	if values.Of(printWhat) == "puzzle" {
		order.Puzzles = []printing.Puzzle{printable(p.header)}
		p.host.Save("sudoku.pdf", func(ctx context.Context) ([]byte, error) { return printing.PDF(ctx, order) })
		return
	}
	order.PerPage = number(printPerPage)
	choice := play.Choice{Level: p.level.String(), Options: game.Definition.OptionsIn(p.header.Fields)}
	p.host.Save("sudoku-booklet.pdf", func(ctx context.Context) ([]byte, error) {
		for range number(printCount) {
			header, err := game.Definition.Generate(ctx, play.Order{Choice: choice, Seed: rand.Uint64()})
			if err != nil {
				return nil, err
			}
			order.Puzzles = append(order.Puzzles, printable(header))
		}
		return printing.PDF(ctx, order)
	})
}

func printable(h play.Header) printing.Puzzle {
	return printing.Puzzle{Line: h.Start, Level: h.Level, Title: h.Title}
}
