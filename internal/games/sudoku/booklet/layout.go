package booklet

// Lengths are in millimetres.
const (
	margin        = 16.0
	headHeight    = 11.0
	footHeight    = 3.0
	gutter        = 12.0 // between columns
	captionHeight = 10.5 // above a grid
	creditHeight  = 5.0  // below it
)

// arrangement is how figures share a page.
type arrangement struct{ columns, rows int }

var (
	arrangements        = map[int]arrangement{1: {1, 1}, 2: {1, 2}, 4: {2, 2}, 6: {2, 3}}
	solutionArrangement = arrangement{3, 4}
)

// square is where a grid goes.
type square struct{ left, top, side float64 }

// squares are the largest grids that fit a page, in reading order, with the spare room shared out evenly.
func (a arrangement) squares(pageWidth, pageHeight float64) []square {
	columns, rows := float64(a.columns), float64(a.rows)
	width, height := pageWidth-2*margin, pageHeight-2*margin-headHeight-footHeight
	side := min((width-(columns-1)*gutter)/columns, height/rows-captionHeight-creditHeight)
	spareWidth := (width - columns*side - (columns-1)*gutter) / (columns + 1)
	figureHeight := captionHeight + side + creditHeight
	spareHeight := (height - rows*figureHeight) / (rows + 1)

	var squares []square
	for row := range a.rows {
		for column := range a.columns {
			squares = append(squares, square{
				left: margin + spareWidth + float64(column)*(side+gutter+spareWidth),
				top:  margin + headHeight + spareHeight + captionHeight + float64(row)*(figureHeight+spareHeight),
				side: side,
			})
		}
	}
	return squares
}
