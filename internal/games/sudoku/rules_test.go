package sudoku

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// corner has a given 5 in r1c1 and a given 7 in r9c9.
var corner = NewPosition(Grid{0: 5, 80: 7})

func mustParse(t *testing.T, text string) Move {
	t.Helper()
	m, err := ParseMove(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// after plays moves that are separated by commas. A plus joins the cells of one move.
func after(t *testing.T, p Position, moves string) Position {
	t.Helper()
	for text := range strings.FieldsFuncSeq(moves, func(r rune) bool { return r == ',' }) {
		var err error
		if p, err = p.Play(mustParse(t, strings.ReplaceAll(text, "+", ","))); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return p
}

func names(cells CellSet) string {
	var all []string
	for c := range cells.All() {
		all = append(all, c.String())
	}
	return strings.Join(all, " ")
}

func TestMoves(t *testing.T) {
	for _, c := range []struct {
		name, moves, conflicts, notes string
		remaining                     int
	}{
		{"a clash with a given counts once", "r1c9=5", "r1c9", "notes", 78},
		{"two entries that clash count as two", "r4c4=1,r5c5=1", "r4c4 r5c5", "notes", 77},
		{"erasing a twin clears both marks", "r4c4=1,r5c5=1,r4c4=0", "", "notes", 78},
		{"overwriting a twin clears both marks", "r4c4=1,r9c4=1,r4c4=2", "", "notes", 77},
		{"a third twin keeps the marks", "r4c1=1,r4c5=1,r4c9=1,r4c5=0", "r4c1 r4c9", "notes", 77},
		{"a digit clears its notes from its peers", "r4c9~3,r9c4~3,r5c5~3,r5c5~4,r2c2~3,r4c4=3", "", "notes r2c2:3 r5c5:4", 78},
		{"a clashing digit clears only its own cell", "r1c8~5,r1c9~2,r1c9=5", "r1c9", "notes r1c8:5", 78},
		{"a note toggles", "r2c2~1,r2c2~9,r2c2~1", "", "notes r2c2:9", 79},
		{"erasing takes the notes", "r2c2~1,r2c2~9,r2c2=0", "", "notes", 79},
		{"an annotation replaces only its cells' notes", "r2c2~1,r3c3~1,notes r2c2:48", "", "notes r2c2:48 r3c3:1", 79},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := after(t, corner, c.moves)
			conflicts, notes := names(p.Conflicts()), Annotation(p.AllNotes()).String()
			if conflicts != c.conflicts || notes != c.notes || p.Remaining() != c.remaining {
				t.Errorf("conflicts %q, %q, %d remaining", conflicts, notes, p.Remaining())
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		before, move string
		want         Reason
	}{
		{"", "r1c1=3", GivenCell}, {"", "r1c1=5", GivenCell}, {"", "r1c1=0", GivenCell}, {"", "r1c1~3", GivenCell},
		{"", "notes r2c2:1 r9c9:1", GivenCell},
		{"r2c2=3", "r2c2=3", SameDigit}, {"r2c2=3", "r2c2~4", FilledCell}, {"", "r2c2=0", AlreadyEmpty},
		{"fill", "fill", SameNotes}, {"r2c2~1", "notes r2c2:1", SameNotes},
	} {
		p := after(t, corner, c.before)
		next, err := p.Play(mustParse(t, c.move))
		if refusal, _ := errors.AsType[Refusal](err); refusal.Reason != c.want || next != p {
			t.Errorf("%s after %q: %v, changed %v; want %s", c.move, c.before, err, next != p, c.want)
		}
	}
}

func TestClashesNameEveryRuleBroken(t *testing.T) {
	p := after(t, corner, "r1c2=5,r8c2=5")
	want := []Clash{{House: Row.House(0), Digit: 5}, {House: Column.House(1), Digit: 5}, {House: Box.House(0), Digit: 5}}
	if got := p.Grid().Clashes(CellAt(0, 1)); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := names(p.Grid().Twins(CellAt(0, 1))); got != "r1c1 r8c2" {
		t.Errorf("twins are %s", got)
	}
}

func TestOnlyAFullBoardWithoutClashesWins(t *testing.T) {
	var givens Grid
	for c := Cell(1); c < Cells; c++ {
		givens[c] = Digit((c.Row()*3+c.Row()/3+c.Column())%9 + 1)
	}
	for moves, want := range map[string]bool{"": false, "r1c1=2": false, "r1c1=1": true, "r1c1=2,r1c1=1": true, "r1c1=1,r1c1=0": false} {
		if p := after(t, NewPosition(givens), moves); p.Won() != want {
			t.Errorf("after %q won is %v", moves, !want)
		}
	}
}

// model is the rules written as plainly as can be.
type model struct {
	givens, digits Grid
	notes          Notes
}

func sees(a, b Cell) bool {
	return a != b && (a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3)
}

func (m model) seen(c Cell, d Digit) bool {
	for other := range Cells {
		if d != Empty && sees(c, other) && m.digits[other] == d {
			return true
		}
	}
	return false
}

func (m model) play(move Move) model {
	switch c, d := move.Cell, move.Digit; {
	case move.Verb == Fill:
		m.notes = Notes{}
		for c := range Cells {
			for d := range AllDigits.All() {
				if m.digits[c] == Empty && !m.seen(c, d) {
					m.notes[c] |= d.Set()
				}
			}
		}
	case move.Verb == Toggle && m.digits[c] == Empty:
		m.notes[c] ^= d.Set()
	case move.Verb == Enter && m.givens[c] == Empty && (d == Empty || d != m.digits[c]):
		m.digits[c], m.notes[c] = d, 0
		for other := range Cells {
			if sees(c, other) && !m.seen(c, d) {
				m.notes[other] &^= d.Set()
			}
		}
	}
	return m
}

func randomMove(r *rand.Rand) Move {
	switch cell, roll := Cell(r.IntN(int(Cells))), r.IntN(100); {
	case roll == 0:
		return Move{Verb: Fill}
	case roll < 30:
		return Move{Verb: Toggle, Cell: cell, Digit: Digit(1 + r.IntN(9))}
	case roll < 70:
		return Move{Verb: Enter, Cell: cell}
	default:
		return Move{Verb: Enter, Cell: cell, Digit: Digit(1 + r.IntN(9))}
	}
}

func TestRandomPlayAgreesWithAPlainModel(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	p, m := corner, model{givens: corner.Givens(), digits: corner.Grid()}
	for i := range 3000 {
		move := randomMove(r)
		next, err := p.Play(mustParse(t, move.String()))
		want := m.play(move)
		var conflicts, changed CellSet
		for c := range Cells {
			if want.givens[c] == Empty && want.seen(c, want.digits[c]) {
				conflicts = conflicts.With(c)
			}
			if want.digits[c] != m.digits[c] || want.notes[c] != m.notes[c] {
				changed = changed.With(c)
			}
		}
		if (model{next.Givens(), next.Grid(), next.AllNotes()}) != want || (err != nil) != (want == m) ||
			next.Conflicts() != conflicts || next.Changed(&p) != changed || next.Remaining() != strings.Count(want.digits.String(), ".") {
			t.Fatalf("move %d, %v: got %v and %v, want %v", i, move, next.Grid(), err, want.digits)
		}
		p, m = next, want
	}
}
