package booklet

import (
	"mulligan/internal/games/sudoku"
	"mulligan/internal/locale"
)

// figure is a grid and the words around it.
type figure struct {
	givens, solution             sudoku.Grid
	number, title, level, author string
}

func (b *book) draw(f figure, at square) {
	b.drawCaption(f, at)
	b.drawLines(at)
	b.drawDigits(f, at)
}

func (b *book) drawCaption(f figure, at square) {
	size := min(2.4+at.side/60, 4.8)
	baseline, space := at.top-size*0.6, size*0.6
	level := b.setRight(f.level, style{regular, size * 0.9, grey}, at.left+at.side, baseline)
	number := b.setLeft(f.number, style{bold, size, black}, at.left, baseline, at.side) + space
	b.setLeft(f.title, style{regular, size * 0.9, black}, at.left+number, baseline, at.side-number-level-space)
	if f.author != "" {
		credit := b.printer.F("booklet.author", locale.Args{"Name": f.author})
		b.setLeft(credit, style{regular, size * 0.7, grey}, at.left, at.top+at.side+size, at.side)
	}
}

func (b *book) drawLines(at square) {
	divide := func(parts int) {
		for i := 1; i < parts; i++ {
			offset := at.side * float64(i) / float64(parts)
			b.pdf.Line(at.left+offset, at.top, at.left+offset, at.top+at.side)
			b.pdf.Line(at.left, at.top+offset, at.left+at.side, at.top+offset)
		}
	}
	heavy := 0.25 + at.side/250
	b.stroke(heavy/3.5, grey)
	divide(9)
	b.stroke(heavy, black)
	divide(3)
	b.pdf.Rect(at.left, at.top, at.side, at.side, "D")
}

// digitHeight is the height of Inter's digits, as a share of the type size.
const digitHeight = 0.727

func (b *book) drawDigits(f figure, at square) {
	cell := at.side / 9
	size := cell * 0.6
	for c := range sudoku.Cells {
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
