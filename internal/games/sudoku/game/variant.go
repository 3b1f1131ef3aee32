package game

import (
	"strings"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/generator"
	"mulligan/internal/games/sudoku/wording"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
)

const variantName = "variant"

// variantsFeature is any layout but the classic one.
const variantsFeature play.Feature = "variants"

var variantOption = play.Option{
	Name: variantName, Default: string(sudoku.VariantClassic), Advanced: true,
	Help:    "Start a game of this variant; classic by default.",
	Setting: settings.Choice{Key: "variant", Name: "variant", Values: variantNames(), Default: string(sudoku.VariantClassic)},
	Label: func(p *locale.Printer, value string) string {
		if value == string(sudoku.VariantClassic) {
			return p.T("sudoku.variants") // only the new-game sheet names the default
		}
		return wording.In(p).Variant(sudoku.Variant(value))
	},
	Levels: func(value string) (names []string) {
		for _, level := range generator.Levels(sudoku.Variant(value)) {
			names = append(names, level.String())
		}
		return names
	},
}

func variantNames() (names []string) {
	for _, variant := range sudoku.Variants {
		names = append(names, string(variant))
	}
	return names
}

// withVariant names a layout's variant in a header, whatever that said before.
func withVariant(h play.Header, layout *sudoku.Layout) play.Header {
	name := string(layout.Variant())
	if name == variantOption.Default {
		name = ""
	}
	if h.Fields[variantName] != name {
		h.Fields = h.Fields.With(variantName, name)
	}
	return h
}

// LayoutOf is the layout of a start, or the classic one if it cannot be read.
func LayoutOf(h play.Header) *sudoku.Layout {
	if layout, _, err := sudoku.ParsePuzzle(h.Start); err == nil {
		return layout
	}
	return sudoku.Classic
}

// link is the 81 digits of a classic puzzle, or the parts of a variant's game ID.
func link(h play.Header) []string {
	return strings.FieldsFunc(strings.ReplaceAll(h.Start, ".", "0"), func(r rune) bool { return r == ':' || r == ',' })
}

func parseLink(parts []string) (play.Header, bool) {
	layout, givens, err := sudoku.ParsePuzzle(strings.Replace(strings.Join(parts, ","), ",", ":", 1))
	if err != nil {
		return play.Header{}, false
	}
	return Given(layout.Start(givens), ""), true
}

// unfitVariant hides a refusal from the window, which would offer the editor; that holds only classic puzzles.
type unfitVariant struct{ reason play.Refusal }

func (e unfitVariant) Error() string { return e.reason.Error() }

func init() {
	locale.AddError(func(p *locale.Printer, e unfitVariant) string { return p.Error(e.reason) })
}
