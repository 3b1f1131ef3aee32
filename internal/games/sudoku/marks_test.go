package sudoku

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unsafe"
)

// marksOf lists each cell's notes, corner marks, colours and guess depth.
func marksOf(p *Position) string {
	var all []string
	for c := range Cells {
		text := ""
		for i, set := range []DigitSet{p.Notes(c), p.Corners(c), p.Colours(c), Digit(p.GuessDepth(c)).Set()} {
			if set != 0 {
				text += fmt.Sprintf("%c%v", "~^@?"[i], set)
			}
		}
		if text != "" {
			all = append(all, c.String()+text)
		}
	}
	return strings.Join(all, " ")
}

func TestMarks(t *testing.T) {
	for _, c := range []struct{ name, moves, want string }{
		{"the three kinds are apart", "r2c2~1,r2c2^1,r2c2^9,r2c2@9,r2c2@1,r2c2^1", "r2c2~1^9@19"},
		{"a mark that some lack goes to all", "r2c2^1,r2c2+r2c3^1", "r2c2^1 r2c3^1"},
		{"a mark that all have goes", "r2c2+r2c3+r2c4~1,r2c2+r2c3~1", "r2c4~1"},
		{"filled cells are passed over", "r2c2^1,r2c3=2,r1c1+r2c2+r2c3^1", ""},
		{"givens take colours, and @0 clears", "r1c1+r1c2@3,r1c2@4,r1c2+r1c3@0", "r1c1@3"},
		{"an entry sweeps corner marks and keeps colours", "r4c4+r4c9+r9c1^3,r4c4^4,r4c4@2,r4c4=3", "r4c4@2 r9c1^3"},
		{"a clashing entry sweeps only its own cell", "r1c8+r1c9^5,r1c9=5", "r1c8^5"},
		{"erasing several cells spares givens and colours", "r2c2^1,r2c3~1,r2c2@1,r1c1+r2c2+r2c3=0", "r2c2@1"},
		{"restoring erases and sets both kinds of mark", "r2c2=4,r2c3^1,r2c3@1,r2c4~1,restore r2c2:12^3 r2c3: r2c4:^2", "r2c2~12^3 r2c3@1 r2c4^2"},
		{"entries belong to the innermost guess", "r2c2=1,guess,r2c3=2,guess,r2c4=3,r2c5=4,r2c5=0", "r2c3?1 r2c4?2"},
		{"a kept guess joins the one around it", "guess,r2c3=2,guess,r2c4=3,keep", "r2c3?1 r2c4?1"},
		{"keeping the last guess leaves plain entries", "guess,r2c3=2,keep,r2c4=3", ""},
	} {
		if p := after(t, corner, c.moves); marksOf(&p) != c.want || p.Givens() != corner.Givens() {
			t.Errorf("%s: got %q", c.name, marksOf(&p))
		}
	}
}

func TestMarksTakenOffLeaveAnEqualPosition(t *testing.T) {
	marked := after(t, corner, "r2c2^1,r3c3@2")
	if after(t, marked, "r2c2^1,r3c3@0,guess,keep") != corner || names(marked.Changed(&corner)) != "r2c2 r3c3" {
		t.Error("marks leave a trace, or are not seen as a change")
	}
}

func TestRefusedMarks(t *testing.T) {
	for _, c := range []struct {
		before, move string
		want         Reason
	}{
		{"", "r1c1^3", GivenCell}, {"r2c2=3", "r2c2,r9c9^4", FilledCell}, {"", "r2c2@0", NoColour}, {"", "r2c2,r2c3=4", SeveralCells},
		{"r2c2@1", "r2c2,r9c9=0", AlreadyEmpty}, {"", "keep", NoGuess}, {"", "restore r1c1:", GivenCell}, {"guess", "guess", EmptyGuess},
		{strings.Repeat("guess,r2c2=1,r2c2=2,", MaxGuesses), "guess", DeepGuess},
	} {
		p := after(t, corner, c.before)
		next, err := p.Play(mustParse(t, c.move))
		if refusal, _ := errors.AsType[Refusal](err); refusal.Reason != c.want || next != p {
			t.Errorf("%s after %q: %v; want %s", c.move, c.before, err, c.want)
		}
	}
}

func TestWhichMovesTheFirstFormatHas(t *testing.T) {
	for text, want := range map[string]bool{
		"r1c1=5": true, "r1c1=0": true, "r1c1~5": true, "fill": true, "notes r1c1:1 r1c2:2": true,
		"r1c1^5": false, "r1c1@0": false, "r1c1,r1c2~5": false, "r1c1,r1c2=0": false, "guess": false, "keep": false, "restore r1c1: r1c2:1^2": false,
	} {
		if m := mustParse(t, text); m.InFormat1() != want || m.String() != text {
			t.Errorf("%s reads as %v, in format 1: %v", text, m, !want)
		}
	}
}

func TestPositionsStaySmall(t *testing.T) {
	if size := unsafe.Sizeof(Position{}); size > 192 {
		t.Errorf("a position takes %d bytes, and history keeps one for every step", size)
	}
}
