package learnview

import (
	"slices"
	"strconv"

	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/course"
	"mulligan/internal/locale"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// term is a word of the trade.
type term = locale.ID

// rareTerms are those of a lesson or its example, beyond the ones that nearly all use.
var rareTerms = map[coach.Technique][]term{
	coach.Skyscraper: {"strong", "weak"}, coach.TwoStringKite: {"strong", "weak"}, coach.EmptyRectangle: {"strong"},
	coach.FinnedFish: {"fish", "fin"}, coach.FrankenFish: {"fish", "fin"},
	coach.XYWing: {"weak"}, coach.XYZWing: {"pivot", "weak"}, coach.WWing: {"strong", "weak"}, coach.RemotePair: {"weak"},
	coach.HiddenRectangle: {"strong"}, coach.AvoidableRectangle: {"given"},
	coach.SimpleColouring: {"strong"}, coach.MultiColouring: {"strong", "weak"},
	coach.XChain: {"strong", "weak"}, coach.XYChain: {"weak"}, coach.AIC: {"strong", "weak"},
	coach.GroupedAIC: {"strong", "weak"}, coach.NiceLoop: {"strong", "weak"},
	coach.ALSXZ: {"set"}, coach.ALSXYWing: {"set"}, coach.ALSChain: {"set"}, coach.DeathBlossom: {"set"}, coach.ALSAIC: {"set", "strong", "weak"},
	coach.CageCombination: {"cage"}, coach.RuleOf45: {"cage"}, coach.CageDigit: {"cage"}, coach.InniesOuties: {"cage"},
	coach.CommonPeers: {"region", "cage"}, coach.LawOfLeftovers: {"region"},
}

func termsIn(t coach.Technique) []term {
	switch t {
	case coach.HiddenSingle:
		return []term{"names"}
	case coach.NakedSingle:
		return []term{"sees", "house", "names"}
	}
	return slices.Concat(rareTerms[t], []term{"sees", "candidate", "house", "names"})
}

// termsOf parts a lesson's terms into those that no earlier lesson has, and the rest.
// A hint can make any lesson the player's first, so each explains both.
func termsOf(t coach.Technique) (fresh, known []term) {
	path := course.Path()
	for _, word := range termsIn(t) {
		first := slices.IndexFunc(path, func(other coach.Technique) bool { return slices.Contains(termsIn(other), word) })
		if path[first] == t {
			fresh = append(fresh, word)
		} else {
			known = append(known, word)
		}
	}
	return fresh, known
}

func (p *page) drawTerms(f *widget.Frame, rest *scene.Rect, title locale.ID, terms []term) {
	if len(terms) == 0 {
		return
	}
	f.Heading(p.words().T(title), rest)
	for _, word := range terms {
		text, least := *rest, 0.0
		if word == "names" {
			least = 72
			drawBoxNumbers(f, scene.At(text.CutRight(least, 12).Origin(), scene.Point{X: least, Y: least}))
		}
		f.Paragraph(p.words().T("learn.term."+word), &text, 0, f.Strong(widget.Normal))
		f.Paragraph(p.words().T("learn.term."+word+".text"), &text, 0, f.Quiet(widget.Small))
		rest.CutTop(max(least, text.Y-rest.Y), widget.Gap)
	}
}

func drawBoxNumbers(f *widget.Frame, r scene.Rect) {
	for box := range 9 {
		tile := r.Tile(box, 3, 3, 2)
		f.Fill(tile, 3, f.Theme.Raised)
		f.Label(strconv.Itoa(box+1), tile, f.Strong(widget.Small).At(widget.Middle))
	}
}
