package sudoku

import (
	"fmt"
	"strings"
)

// The types with hidden fields are text in JSON, so that a search can take and give them.

// MarshalText lists the cells: "r1c1,r4c7".
func (s CellSet) MarshalText() ([]byte, error) {
	var names []string
	for c := range s.All() {
		names = append(names, c.String())
	}
	return []byte(strings.Join(names, ",")), nil
}

// UnmarshalText is the inverse of MarshalText.
func (s *CellSet) UnmarshalText(text []byte) error {
	*s = CellSet{}
	for name := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return r == ',' }) {
		c, ok := parseCell(name)
		if !ok || len(name) != 4 {
			return fmt.Errorf("%q is not a cell", name)
		}
		*s = s.With(c)
	}
	return nil
}

// MarshalText is the game ID of the layout without givens.
func (l *Layout) MarshalText() ([]byte, error) { return []byte(l.GameID(Grid{})), nil }

// UnmarshalText makes a copy: even a classic one is not == Classic.
func (l *Layout) UnmarshalText(text []byte) error {
	read, _, err := ParseGameID(string(text))
	if err == nil {
		*l = *read
	}
	return err
}
