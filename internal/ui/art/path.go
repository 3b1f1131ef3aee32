package art

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// contour is a chain of cubic curves: a starting point, then two handles and an end for each curve.
type contour []point

// path is an outline. Where contours that run in opposite directions overlap, they leave a hole.
type path []contour

// shape reads an outline. The notation is SVG's, in absolute coordinates, with a space between all words:
//
//	M x y                start a contour
//	L x y, H x, V y      a line
//	Q x1 y1 x y          a quadratic curve
//	C x1 y1 x2 y2 x y    a cubic curve
//	Z                    a line back to the start
//
// and with three commands of its own:
//
//	A x y degrees        an arc about a centre, clockwise if positive
//	O x y radius         a circle
//	R x y w h radius     a rounded rectangle
//
// A command repeats while numbers follow. All outlines are constants, so a malformed one panics.
func shape(notation string) path {
	var p path
	var command byte
	numbers := make([]float64, 0, 6)
	for word := range strings.FieldsSeq(notation) {
		if word[0] >= 'A' {
			if len(numbers) > 0 {
				break
			}
			command, word = word[0], word[1:]
		}
		if word != "" {
			number, err := strconv.ParseFloat(word, 64)
			if err != nil {
				panic(fmt.Sprintf("art: outline %q: %v", notation, err))
			}
			numbers = append(numbers, number)
		}
		if p.follow(command, numbers) {
			numbers = numbers[:0]
		}
	}
	if len(numbers) > 0 {
		panic(fmt.Sprintf("art: outline %q: %c cannot take %v", notation, command, numbers))
	}
	return p
}

// follow carries out a command of the notation, if it has all its numbers.
func (p *path) follow(command byte, n []float64) bool {
	switch {
	case command == 'M' && len(n) == 2:
		p.moveTo(point{n[0], n[1]})
	case command == 'L' && len(n) == 2:
		p.lineTo(point{n[0], n[1]})
	case command == 'H' && len(n) == 1:
		p.lineTo(point{n[0], p.end().y})
	case command == 'V' && len(n) == 1:
		p.lineTo(point{p.end().x, n[0]})
	case command == 'Q' && len(n) == 4:
		p.quadTo(point{n[0], n[1]}, point{n[2], n[3]})
	case command == 'C' && len(n) == 6:
		p.cubeTo(point{n[0], n[1]}, point{n[2], n[3]}, point{n[4], n[5]})
	case command == 'Z':
		p.lineTo((*p)[len(*p)-1][0])
	case command == 'A' && len(n) == 3:
		p.arc(point{n[0], n[1]}, n[2])
	case command == 'O' && len(n) == 3:
		*p = append(*p, circle(n[0], n[1], n[2])...)
	case command == 'R' && len(n) == 5:
		*p = append(*p, roundRect(n[0], n[1], n[2], n[3], n[4])...)
	default:
		return false
	}
	return true
}

func (p *path) end() point {
	last := (*p)[len(*p)-1]
	return last[len(last)-1]
}

func (p *path) moveTo(to point) { *p = append(*p, append(make(contour, 0, 13), to)) }

func (p *path) lineTo(to point) {
	p.cubeTo(p.end().toward(to, 1.0/3), p.end().toward(to, 2.0/3), to)
}

func (p *path) quadTo(handle, to point) {
	p.cubeTo(p.end().toward(handle, 2.0/3), to.toward(handle, 2.0/3), to)
}

func (p *path) cubeTo(first, second, to point) {
	last := &(*p)[len(*p)-1]
	*last = append(*last, first, second, to)
}

func (p *path) arc(centre point, degrees float64) {
	pieces := math.Ceil(math.Abs(degrees) / 90)
	step := degrees / pieces
	handle := 4.0 / 3 * math.Tan(step*math.Pi/180/4)
	for range int(pieces) {
		from := p.end().minus(centre)
		to := from.turned(step)
		p.cubeTo(
			centre.plus(from).plus(from.quarterTurn().times(handle)),
			centre.plus(to).minus(to.quarterTurn().times(handle)),
			centre.plus(to))
	}
}

func circle(x, y, radius float64) path {
	var p path
	p.moveTo(point{x + radius, y})
	p.arc(point{x, y}, 360)
	return p
}

func roundRect(x, y, width, height, radius float64) path {
	left, top, right, bottom := x+radius, y+radius, x+width-radius, y+height-radius
	var p path
	p.moveTo(point{left, y})
	outward := point{0, -radius}
	for _, centre := range []point{{right, top}, {right, bottom}, {left, bottom}, {left, top}} {
		p.lineTo(centre.plus(outward))
		p.arc(centre, 90)
		outward = outward.quarterTurn()
	}
	return p
}

func (p path) mapped(move func(point) point) path {
	moved := make(path, len(p))
	for i, c := range p {
		moved[i] = make(contour, len(c))
		for j, q := range c {
			moved[i][j] = move(q)
		}
	}
	return moved
}

func (p path) shifted(x, y float64) path { return p.mapped(point{x, y}.plus) }

// mirrored adds p's reflection in the y axis. Two halves that meet there are filled without a seam.
func (p path) mirrored() path {
	reflection := p.mapped(func(q point) point { return point{-q.x, q.y} })
	for _, c := range reflection {
		slices.Reverse(c)
	}
	return append(reflection, p...)
}

// around repeats p evenly around the origin.
func (p path) around(copies int) path { return p.spun(copies, 0, 360/float64(copies)) }

// fanned spreads copies of p evenly to either side of it, turned about the origin.
func (p path) fanned(copies int, degrees float64) path {
	return p.spun(copies, -degrees*float64(copies-1)/2, degrees)
}

func (p path) spun(copies int, first, step float64) path {
	var all path
	for i := range copies {
		right := point{1, 0}.turned(first + step*float64(i))
		all = append(all, p.mapped(frame{right: right, down: right.quarterTurn()}.place)...)
	}
	return all
}

// repeated repeats p, each copy shifted from the last.
func (p path) repeated(copies int, x, y float64) path {
	var all path
	for i := range copies {
		all = append(all, p.shifted(x*float64(i), y*float64(i))...)
	}
	return all
}

// both is the outline of a shape with left and right alike, from the notation of its right half.
func both(notation string) path { return shape(notation).mirrored() }
