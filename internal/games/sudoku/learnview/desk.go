package learnview

import (
	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/gridview"
	"mulligan/internal/locale"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// cursor is the cell that the player has chosen, if any.
type cursor struct{ cells sudoku.CellSet }

func (c *cursor) cell() (sudoku.Cell, bool) { return c.cells.First(), !c.cells.IsEmpty() }

// key follows an arrow round a board. The first one only brings the cursor out.
func (c *cursor) key(key input.Key, side int) bool {
	dx, dy, isArrow := key.Arrow()
	if at, chosen := c.cell(); isArrow && chosen {
		c.cells = sudoku.CellAt((at.Row()+dy+side)%side, (at.Column()+dx+side)%side).Set()
	} else if isArrow {
		c.cells = sudoku.CellAt(0, 0).Set()
	}
	return isArrow
}

// desk is a page to work on: a board and a message, and under that either a pad of digits or some buttons.
type desk struct {
	picture gridview.Picture  // none while Position is nil
	cursor  *cursor           // nil if the board takes no input
	chosen  func()            // follows the choice of a cell; it may be nil
	picked  func(sudoku.Cell) // follows a tap on a cell, or Enter; it may be nil
	status  widget.Status
	pad     *pad
	buttons []widget.Button
}

// pad is the nine digits and three tools.
type pad struct {
	crossing bool // a digit crosses a candidate out
	noting   bool // it writes a note
	press    func(sudoku.Digit)
	tools    [3]widget.Button
}

// deskAreas are the parts of a desk. The board has the same place with a pad as without.
type deskAreas struct {
	board, panel scene.Rect
	keyHeight    float64
	toolsUnder   bool // the tools are a row under the digits, and not a column beside them
}

const keyGap = 6.0

func arrangeDesk(body scene.Rect) deskAreas {
	a := deskAreas{keyHeight: scene.Clamp(body.H/13, widget.Target, 60)}
	if isWide(body) {
		a.board = cutBoard(&body)
		a.panel = body.Centred(400, body.H).Inset(widget.Gap, edgeRoom)
		a.toolsUnder = a.panel.H >= 460
		return a
	}
	const leastStatus = 76
	a.keyHeight = scene.Clamp(body.H/15, widget.Target, 60)
	side := max(0, min(body.W, body.H-3*(a.keyHeight+keyGap)-leastStatus-widget.Gap))
	a.board = body.CutTop(side, 0).Centred(side, side).Inset(edgeRoom, edgeRoom)
	body.CutBottom(widget.Gap, 0)
	a.panel = body.Centred(max(side, 480), body.H).Inset(widget.Gap, 0)
	return a
}

func (p *page) drawDesk(f *widget.Frame, body scene.Rect, d desk) {
	a := arrangeDesk(body)
	switch {
	case d.picture.Position == nil:
		p.drawWaiting(f, a.board)
	case d.cursor == nil:
		p.drawBoard(f, a.board, d.picture)
	default:
		p.drawLiveBoard(f, a.board, d)
	}
	if d.pad == nil {
		row := a.panel.CutBottom(f.ButtonsHeight(a.panel.W, d.buttons...), keyGap)
		f.Status(d.status, a.panel)
		for i := range d.buttons {
			d.buttons[i] = f.Once(d.buttons[i])
		}
		f.Buttons(row, d.buttons...)
		return
	}
	var tools scene.Rect
	if a.toolsUnder {
		tools = a.panel.CutBottom(a.keyHeight, keyGap)
	}
	digits := a.panel.CutBottom(3*a.keyHeight+2*keyGap, keyGap)
	if !a.toolsUnder {
		tools = digits.CutLeft(min(digits.W/3, digits.H-1), 2*keyGap)
	}
	f.Status(d.status, a.panel)
	p.drawPad(f, d.pad, digits)
	f.Tools(d.pad.tools[:], tools)
}

func (p *page) drawLiveBoard(f *widget.Frame, area scene.Rect, d desk) {
	d.picture.Selected = d.cursor.cells
	g, label := p.drawBoard(f, area, d.picture), p.words().T("sudoku.name")
	if c, chosen := d.cursor.cell(); chosen {
		label = p.words().Cell(d.picture.Position, c)
	}
	changed := func() {
		if d.chosen != nil {
			d.chosen()
		}
	}
	state := f.Add(widget.Control{
		ID: "board", Label: label, Rect: g.Rect, DefaultFocus: d.picked == nil,
		Key: func(key input.Key) bool {
			if d.picked != nil && (key == input.Enter || key == input.Space) && !d.cursor.cells.IsEmpty() {
				d.picked(d.cursor.cells.First())
				return true
			}
			moved := d.cursor.key(key, g.Layout.Side())
			if moved {
				changed()
			}
			return moved
		},
		Gesture: func(gesture widget.Gesture) {
			if gesture.Motion == widget.Touch {
				d.cursor.cells = g.At(gesture.At).Set()
				changed()
			} else if gesture.Motion == widget.Tap && d.picked != nil {
				d.picked(g.At(gesture.At))
			}
		},
	})
	if state.Focused && d.cursor.cells.IsEmpty() {
		f.FocusRing(g.Rect, 4)
	}
}

func (p *page) drawPad(f *widget.Frame, keys *pad, area scene.Rect) {
	label, colour := locale.ID("learn.drill.fill.key"), f.Theme.Entry
	if keys.crossing {
		label, colour = "learn.drill.cross.key", f.Theme.Danger
	} else if keys.noting {
		label, colour = "learn.notes.key", f.Theme.Muted
	}
	for d := range sudoku.AllDigits.All() {
		r := area.Tile(int(d-1), 3, 3, keyGap)
		f.Pad(widget.Button{
			ID: "digit." + d.String(), Label: p.words().F(label, locale.Args{"Digit": d}), Look: widget.Card, Keys: []input.Key{input.Key(d.String())},
			Press: func() { f.IgnoreDoubleClick(); keys.press(d) },
		}, r)
		f.Label(d.String(), r, f.Body(widget.Sized(min(r.H*0.5, 28))).In(colour).At(widget.Middle))
	}
}

// clashOf names the rules that a digit would break in an empty cell, or is "".
func (p *page) clashOf(position *sudoku.Position, c sudoku.Cell, d sudoku.Digit) string {
	grid := position.Grid()
	grid[c] = d
	return p.words().Broken(new(position.Layout().InProgress(position.Givens(), grid, sudoku.Notes{})), c)
}
