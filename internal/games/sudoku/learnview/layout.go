package learnview

import (
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

const (
	margin    = widget.Margin
	listWidth = 680.0
	edgeRoom  = 10.0 // around a board, for the numbers of its rows and columns
)

// isWide reports whether words go beside the board rather than under it.
func isWide(body scene.Rect) bool { return body.W >= 560 && body.W > 1.15*body.H }

// cutBoard cuts the board's square off the left of a wide body, and leaves the rest of the same height.
func cutBoard(body *scene.Rect) scene.Rect {
	side := min(body.H, body.W*0.56)
	*body = body.Centred(side+min(body.W-side, 520), body.H)
	body.H = min(body.H, max(side, 520))
	square := body.CutLeft(side, 0)
	square.H = side
	return square.Inset(edgeRoom, edgeRoom)
}

func paragraph(f *widget.Frame, rest *scene.Rect, text string) {
	f.Paragraph(text, rest, widget.Gap, f.Body(widget.Normal))
}

// drawPager draws the ways back and on at the ends of r, and returns the space between them.
func (p *page) drawPager(f *widget.Frame, r scene.Rect, id string, canGoBack, canGoOn bool, turn func(by int)) scene.Rect {
	arrow := func(b widget.Button, place scene.Rect) { f.Icon(b.Icon, place, 22, f.Pad(b, place)) } // a tip would cover the text below
	arrow(widget.Button{
		ID: id + ".earlier", Label: p.words().T("learn.earlier"), Icon: art.IconBack, Disabled: !canGoBack, Press: func() { turn(-1) },
	}, r.CutLeft(widget.Target, widget.Gap))
	arrow(widget.Button{
		ID: id + ".onward", Label: p.words().T("learn.later"), Icon: art.IconForward, Disabled: !canGoOn, Press: func() { turn(1) },
	}, r.CutRight(widget.Target, widget.Gap))
	return r
}

// spread is a page to read: a board among text that scrolls, over buttons that stay.
type spread struct {
	id           string
	board        func(area scene.Rect)
	above, below func(rest *scene.Rect)
	buttons      []widget.Button
}

func (s spread) draw(f *widget.Frame, body scene.Rect) {
	wide := isWide(body)
	if wide {
		s.board(cutBoard(&body))
	} else {
		body = body.Centred(listWidth, body.H)
	}
	footer := body.CutBottom(f.ButtonsHeight(body.W-2*margin, s.buttons...)+2*widget.Gap, 0).Inset(margin, widget.Gap)
	f.Column(s.id, body, func(rest *scene.Rect) {
		s.above(rest)
		if !wide {
			side := min(rest.W+2*edgeRoom, max(body.H-165, body.H*0.6))
			s.board(rest.CutTop(side, 0).Inset(-edgeRoom, 0).Centred(side, side).Inset(edgeRoom, edgeRoom))
		}
		s.below(rest)
	})
	f.Buttons(footer, s.buttons...)
}
