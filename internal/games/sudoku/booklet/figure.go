package booklet

import (
	"strconv"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/outline"
	"mulligan/internal/locale"
)

// figure is a grid and the words around it.
type figure struct {
	layout                              *sudoku.Layout
	givens, solution                    sudoku.Grid
	number, title, level, author, rules string
}

func (b *book) draw(f figure, at square) {
	b.drawCaption(f, at)
	b.shadeDiagonals(f.layout, at)
	b.drawLines(f.layout, at)
	if f.solution == (sudoku.Grid{}) { // a solution is too small for them
		b.drawCages(f.layout, at)
	}
	b.drawDigits(f, at)
}

func (b *book) drawCaption(f figure, at square) {
	size := min(2.4+at.side/60, 4.8)
	baseline, space := at.top-size*0.6, size*0.6
	level := b.setRight(f.level, style{regular, size * 0.9, grey}, at.left+at.side, baseline)
	number := b.setLeft(f.number, style{bold, size, black}, at.left, baseline, at.side) + space
	b.setLeft(f.title, style{regular, size * 0.9, black}, at.left+number, baseline, at.side-number-level-space)
	var credit string
	if f.author != "" {
		credit = b.printer.F("booklet.author", locale.Args{"Name": f.author})
	}
	b.setLeft(locale.Details(credit, f.rules), style{regular, size * 0.7, grey}, at.left, at.top+at.side+size, at.side)
}

func (b *book) drawLines(layout *sudoku.Layout, at square) {
	heavy, side := 0.25+at.side/250, float64(layout.Side())
	b.stroke(heavy/3.5, grey)
	for i := 1.0; i < side; i++ {
		b.line(at, side, outline.Stroke{X0: i, X1: i, Y1: side})
		b.line(at, side, outline.Stroke{Y0: i, X1: side, Y1: i})
	}
	if layout.IsJigsaw() {
		heavy *= 1.4 // the eye has no pattern to go by
	}
	b.stroke(heavy, black)
	b.pdf.SetLineCapStyle("square")
	for box := range layout.Side() {
		for _, s := range outline.Of(layout.HouseCells(sudoku.Box.House(box)), 0) {
			b.line(at, side, s)
		}
	}
	b.pdf.SetLineCapStyle("butt")
}

// line draws a stroke on a board with so many cells to a side.
func (b *book) line(at square, side float64, s outline.Stroke) {
	cell := at.side / side
	b.pdf.Line(at.left+s.X0*cell, at.top+s.Y0*cell, at.left+s.X1*cell, at.top+s.Y1*cell)
}

func (b *book) shadeDiagonals(layout *sudoku.Layout, at square) {
	cell := at.side / float64(layout.Side())
	for c := range layout.HouseCells(sudoku.Diagonal.House(0)).Or(layout.HouseCells(sudoku.Diagonal.House(1))).All() {
		b.pdf.SetFillColor(int(pale), int(pale), int(pale))
		b.pdf.Rect(at.left+float64(c.Column())*cell, at.top+float64(c.Row())*cell, cell, cell, "F")
	}
	b.pdf.SetFillColor(int(black), int(black), int(black))
}

func (b *book) drawCages(layout *sudoku.Layout, at square) {
	side := float64(layout.Side())
	cell := at.side / side
	size := min(cell*0.3, 3.8)
	b.stroke(0.06+at.side/1200, black)
	for _, cage := range layout.Cages() {
		var width, height float64
		if first := cage.Cells.First(); cage.Sum > 0 {
			x, y := at.left+(float64(first.Column())+0.06)*cell, at.top+(float64(first.Row())+0.07)*cell
			width = b.setLeft(strconv.Itoa(cage.Sum), style{regular, size, black}, x, y+size*digitHeight, cell)/cell + 0.1
			height = size*digitHeight/cell + 0.13
		}
		for _, dash := range outline.Cage(cage.Cells, width, height, max(0.12, 1.3/cell)) {
			b.line(at, side, dash)
		}
	}
}

// digitHeight is the height of Inter's digits, as a share of the type size.
const digitHeight = 0.727

func (b *book) drawDigits(f figure, at square) {
	cell := at.side / float64(f.layout.Side())
	size := cell * 0.6
	for c := range f.layout.Cells().All() {
		d, s := f.givens[c], style{bold, size, black}
		if d == sudoku.Empty {
			d, s = f.solution[c], style{regular, size, grey}
		}
		if d != sudoku.Empty {
			x, y := at.left+(float64(c.Column())+0.5)*cell, at.top+(float64(c.Row())+0.5)*cell
			b.setCentred(d.String(), s, x, y+size*digitHeight/2)
		}
	}
}
