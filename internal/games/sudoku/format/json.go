package format

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/textfile"
)

var (
	// asideKey names a grid that is no puzzle, although it has the shape of one.
	asideKey = regexp.MustCompile(`^(notes|candidates|pencil_?marks|mask)$`)
	// ruleKey names the clues of a variant.
	ruleKey = regexp.MustCompile(`^((killer_?)?cages?|regions|thermo(meter)?s?|arrows?|diagonal)$`)
)

// finding is a puzzle in a document, or its fault.
type finding struct {
	Puzzle
	fault error
}

// readJSON takes the puzzles in a value, but not their solutions, wherever those stand.
func (t *textReader) readJSON(n textfile.Node) (taken bool, err error) {
	found := puzzlesIn(n)
	for i := range found {
		switch f := &found[i]; {
		case f.fault != nil:
			err = t.skip(f.fault)
		case !isSolution(found, i):
			err = t.acceptInline(&f.Puzzle)
		}
		if err != nil {
			break
		}
	}
	return len(found) > 0, err
}

func isSolution(found []finding, i int) bool {
	grid := &found[i].Givens
	if slices.Contains(grid[:], sudoku.Empty) {
		return false
	}
	for step := range found { // its puzzle is most likely the one before
		if solves(grid, &found[(i+len(found)-1+step)%len(found)].Givens) {
			return true
		}
	}
	return false
}

func puzzlesIn(n textfile.Node) (found []finding) {
	switch {
	case isFPuzzle(n):
		p, fault := fromFPuzzle(n, n.Line)
		return []finding{{p, fault}}
	case n.IsArray && asideKey.MatchString(n.Key):
		return nil
	case n.IsArray:
		if p, fault := smallInJSON(n); p != nil {
			return []finding{{Puzzle: *p}}
		} else if fault != nil {
			return []finding{{fault: fault}}
		}
		if grid, ok, fault := gridOf(n); ok {
			return []finding{{Puzzle{Givens: grid, Line: n.Line}, fault}}
		}
	case !n.IsObject:
		puzzles, fault := parseInline(normalize(n.Text), n.Line)
		if fault != nil {
			return []finding{{fault: fault}}
		}
		for _, p := range puzzles {
			found = append(found, finding{Puzzle: p})
		}
	}
	for _, item := range n.Items {
		found = append(found, puzzlesIn(item)...)
	}
	if !n.IsObject || len(found) == 0 {
		return found
	}
	if i := slices.IndexFunc(n.Items, func(m textfile.Node) bool { return ruleKey.MatchString(m.Key) && !m.IsEmpty() }); i >= 0 {
		return []finding{{fault: textfile.Quoting(n.Items[i].Line, textfile.OtherRule, n.Items[i].Key)}}
	}
	title, author := legible(cmp.Or(n.Get("title").Text, n.Get("name").Text)), legible(n.Get("author").Text)
	for i := range found {
		found[i].Title, found[i].Author = cmp.Or(found[i].Title, title), cmp.Or(found[i].Author, author)
	}
	return found
}

// gridOf reads an array of 81 cells or of nine rows. It is ok if the array is meant as a grid, sound or not.
func gridOf(n textfile.Node) (g sudoku.Grid, ok bool, fault error) {
	cells := jsonSlots(n)
	if count := countSlots(cells, slot.isCell); count < gridCells-2 || len(cells) > gridCells+2 {
		cells, ok, fault = rowsOf(n)
		if !ok || fault != nil {
			return g, ok, fault
		}
	}
	if i := slices.IndexFunc(cells, slot.isWord); i >= 0 {
		return g, true, textfile.Quoting(n.Line, textfile.BadCell, cells[i].text)
	}
	if len(cells) != gridCells {
		return g, true, countError(n.Line, len(cells))
	}
	for c, s := range cells {
		g[c] = s.digit
	}
	return g, true, nil
}

func rowsOf(n textfile.Node) (cells []slot, ok bool, fault error) {
	size := len(n.Items)
	if size > slices.Max(sizes) {
		return nil, false, nil
	}
	sound, square := 0, 0
	for _, item := range n.Items {
		slots := jsonSlots(item)
		switch count := countSlots(slots, slot.isCell); {
		case len(slots) != side:
			fault = cmp.Or[error](fault, &textfile.Error{Line: item.Line, Cause: textfile.RowLength, Count: len(slots)})
		case count >= side-1:
			sound++
		}
		if len(slots) == size && slices.ContainsFunc(slots, slot.isMark) {
			square++
		}
		cells = append(cells, slots...)
	}
	switch {
	case size != side && square == size && slices.Contains(sizes, size):
		return nil, true, &textfile.Error{Line: n.Line, Cause: textfile.OtherSize, Count: size}
	case sound < side-2 || size > side+1:
		return nil, false, nil
	case size != side:
		return nil, true, &textfile.Error{Line: n.Line, Cause: textfile.RowCount, Count: size}
	}
	return cells, true, fault
}

// jsonSlots are the items of an array, or the characters of a string.
func jsonSlots(n textfile.Node) (slots []slot) {
	if !n.IsArray {
		return characterSlots(normalize(n.Text))
	}
	for _, item := range n.Items {
		text := strings.TrimSuffix(strings.TrimSpace(normalize(item.Text)), ".0")
		switch {
		case item.IsArray || item.IsObject:
			text = "[…]"
		case text == "" || text == "-1":
			text = "0"
		}
		slots = append(slots, newSlot(text))
	}
	return slots
}
