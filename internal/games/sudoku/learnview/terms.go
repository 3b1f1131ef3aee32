package learnview

import (
	"strconv"
	"strings"

	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/locale"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// terms are the words that lessons take for granted, each with the English that gives it away, rarest first.
// A hint can make any lesson the player's first, so each explains all that it uses.
var terms = []struct {
	id    locale.ID
	signs []string
}{
	{"set", []string{"almost locked"}},
	{"fish", []string{"fish"}},
	{"fin", []string{" fin:", " fin ", " fins"}},
	{"strong", []string{"strong"}},
	{"weak", []string{"weak"}},
	{"cage", []string{"cage"}},
	{"region", []string{"region"}},
	{"given", []string{"given"}},
	{"sees", []string{" see ", " sees ", "in sight"}},
	{"candidate", []string{"candidate", "Cross"}},
	{"house", []string{"house", " line"}},
}

// termsOf are those of a technique's lesson.
func termsOf(t coach.Technique) (ids []locale.ID) {
	english, lesson := locale.New(locale.English), "lesson."+locale.ID(t.String())
	text := english.Sentences(english.T(lesson+".idea"), english.T(lesson+".spot"), english.T(lesson+".then"))
	for _, term := range terms {
		for _, sign := range term.signs {
			if strings.Contains(text, sign) {
				ids = append(ids, term.id)
				break
			}
		}
	}
	return ids
}

func (p *page) drawTerms(f *widget.Frame, rest *scene.Rect, ids []locale.ID) {
	explain := func(r *scene.Rect, id locale.ID) {
		f.Paragraph(p.words().T("learn.term."+id), r, 0, f.Strong(14))
		f.Paragraph(p.words().T("learn.term."+id+".text"), r, widget.Gap, f.Quiet(14))
	}
	heading(f, rest, p.words().T("learn.terms"))
	for _, id := range ids {
		explain(rest, id)
	}
	const side = 72
	beside := *rest
	drawBoxNumbers(f, scene.At(beside.CutRight(side, 12).Origin(), scene.Point{X: side, Y: side}))
	explain(&beside, "names")
	rest.CutTop(max(side, beside.Y-rest.Y), 0)
}

func drawBoxNumbers(f *widget.Frame, r scene.Rect) {
	for box := range 9 {
		tile := r.Tile(box, 3, 3, 2)
		f.Fill(tile, 3, f.Theme.Raised)
		f.Label(strconv.Itoa(box+1), tile, f.Strong(13).At(widget.Middle))
	}
}
