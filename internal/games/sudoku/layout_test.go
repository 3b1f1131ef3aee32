package sudoku

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func cellsNamed(t *testing.T, list string) CellSet {
	t.Helper()
	return mustParse(t, strings.ReplaceAll(list, " ", ",")+"@1").Cells()
}

func mustLayout(t *testing.T, plan Plan) *Layout {
	t.Helper()
	l, err := NewLayout(plan)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// smallJigsaw has two regions shaped like an L over two rows.
func smallJigsaw(t *testing.T) Plan {
	return Plan{Side: 4, Regions: []CellSet{
		cellsNamed(t, "r1c4 r2c2 r2c3 r2c4"), cellsNamed(t, "r1c1 r1c2 r1c3 r2c1"), rectangle(2, 0, 1, 4), rectangle(3, 0, 1, 4),
	}}
}

func TestPeers(t *testing.T) {
	killer := Plan{Side: 4, Cages: []Cage{{cellsNamed(t, "r1c1 r1c2 r1c3 r2c3"), 10}}}
	for _, c := range []struct {
		layout  *Layout
		variant Variant
		houses  int
		peers   string
	}{
		{Small4x4, Variant4x4, 12, "r1c2 r1c3 r1c4 r2c1 r2c2 r3c1 r4c1"},
		{Small6x6, Variant6x6, 18, "r1c2 r1c3 r1c4 r1c5 r1c6 r2c1 r2c2 r2c3 r3c1 r4c1 r5c1 r6c1"},
		{mustLayout(t, Plan{Side: 4, Diagonals: true}), VariantDiagonal, 14, "r1c2 r1c3 r1c4 r2c1 r2c2 r3c1 r3c3 r4c1 r4c4"},
		{mustLayout(t, smallJigsaw(t)), VariantJigsaw, 12, "r1c2 r1c3 r1c4 r2c1 r3c1 r4c1"},
		{mustLayout(t, killer), VariantKiller, 12, "r1c2 r1c3 r1c4 r2c1 r2c2 r2c3 r3c1 r4c1"},
	} {
		if got := names(c.layout.Peers(0)); got != c.peers || c.layout.Variant() != c.variant || len(c.layout.Houses()) != c.houses {
			t.Errorf("%s: a %s with %d houses, where r1c1 sees %s", c.variant, c.layout.Variant(), len(c.layout.Houses()), got)
		}
	}
	for c := range Cells {
		if houses := c.Houses(); !slices.Equal(Classic.HousesOf(c), houses[:]) || c.Peers().Len() != 20 {
			t.Errorf("%v lies in %v", c, Classic.HousesOf(c))
		}
	}
}

func TestAPlanForASharedLayoutGivesIt(t *testing.T) {
	var boxes []CellSet
	for i := range 9 {
		boxes = append(boxes, Box.House(8-i).Cells())
	}
	if mustLayout(t, Plan{Side: 9, Regions: boxes}) != Classic || mustLayout(t, Plan{Side: 6}) != Small6x6 || Classic.Start(Grid{}) != (Position{}) {
		t.Error("an equal layout was made anew")
	}
}

func TestCagesNameTheRuleBroken(t *testing.T) {
	cage := Cage{cellsNamed(t, "r3c3 r3c4 r4c4"), 15}
	start := mustLayout(t, Plan{Side: 9, Cages: []Cage{cage}}).Start(Grid{20: 7})
	for _, c := range []struct {
		moves, conflicts string
		want             []Clash
	}{
		{"r4c4=8", "", nil},
		{"r3c4=3,r4c4=5", "", nil},
		{"r4c4=7", "r4c4", []Clash{{Rule: CageRepeat, Digit: 7, Cage: cage}}},
		{"r4c4=9", "r4c4", []Clash{{Rule: CageOver, Digit: 9, Cage: cage, Total: 16}}},
		{"r3c4=1,r4c4=2", "r3c4 r4c4", []Clash{{Rule: CageShort, Digit: 2, Cage: cage, Total: 10}}},
	} {
		p, last := after(t, start, c.moves), CellAt(3, 3)
		if !slices.Equal(p.Broken(last), c.want) || names(p.Conflicts()) != c.conflicts || p.Clashes(last) != (c.want != nil) {
			t.Errorf("%s: %v, with conflicts %q", c.moves, p.Broken(last), names(p.Conflicts()))
		}
	}
}

func TestASmallBoardEndsAtItsEdge(t *testing.T) {
	givens, err := Small4x4.ParseGrid(".234341221434321")
	start := Small4x4.Start(givens)
	for move, want := range map[string]Reason{"r5c1=1": OffBoard, "r1c1,r1c5~1": OffBoard, "r1c1=5": HighDigit, "notes r1c1:15": HighDigit, "r1c1@9": ""} {
		_, err := start.Play(mustParse(t, move))
		if refusal, _ := errors.AsType[Refusal](err); refusal.Reason != want {
			t.Errorf("%s: %v", move, err)
		}
	}
	filled, won := after(t, start, "fill"), after(t, start, "r1c1=1")
	if err != nil || start.Remaining() != 1 || filled.AllNotes() != (Notes{0: 1}) || !won.Won() || Small4x4.GridText(won.Grid()) != "1234341221434321" {
		t.Errorf("%v: %d remain, notes %v, won %v", err, start.Remaining(), filled.AllNotes(), won.Won())
	}
}

func TestGameIDSpelling(t *testing.T) {
	killer := Plan{Side: 4, Cages: []Cage{{cellsNamed(t, "r1c2 r2c2"), 7}, {cellsNamed(t, "r1c3 r1c4"), 3}}}
	for id, layout := range map[string]*Layout{
		"2x2:1_2m4":              Small4x4,
		"2x3:1_2s4n":             Small6x6,
		"3x3x:1_2zb4zx":          WithDiagonals,
		"4j:1_2m4,b_i_______a__": mustLayout(t, smallJigsaw(t)),
		"2x2k:1_2m4,__a___________a________,a7_3m": mustLayout(t, killer),
	} {
		got, givens, err := ParsePuzzle(layout.Line(Grid{0: 1, 1: 2, 30: 4}))
		if err != nil || got.Line(givens) != id || got.peers != layout.peers {
			t.Errorf("got %s and %v, want %s", layout.Line(Grid{0: 1, 1: 2, 30: 4}), err, id)
		}
	}
}

func TestGameIDFaults(t *testing.T) {
	for id, want := range map[string]Fault{
		"3x3r2db:zzzc": "", "3x2:zj": "", "3x4:a": OtherSize, "5j:y,a": OtherSize, "1x4:p": BadRegions, "2x2": BadID, "2x2:p,a": BadID,
		"2x2:o": BadGivens, "2x2:q": BadGivens, "2x2:5o": BadGivens, "2x2:111o": BadGivens, "2x2:P": BadGivens,
		"4j:p": BadRegions, "4j:p,x": BadRegions, "4j:p,zz": BadRegions,
		"2x2k:p": BadCages, "2x2k:p,x,p": BadCages, "2x2k:p,a_______________________,8o": BadCages,
	} {
		_, _, err := ParseGameID(id)
		if fault, _ := errors.AsType[LayoutError](err); fault.Fault != want {
			t.Errorf("%s: %v, want %q", id, err, want)
		}
	}
}

func TestRandomCagesSurviveTheirGameID(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		plan := Plan{Side: []int{4, 6, 9}[r.IntN(3)], Diagonals: r.IntN(2) == 0}
		for free := rectangle(0, 0, plan.Side, plan.Side); !free.IsEmpty(); {
			cells := free.First().Set()
			for next := range free.All() {
				if cells.Len() < plan.Side && cells.With(next).IsConnected() && r.IntN(3) > 0 {
					cells = cells.With(next)
				}
			}
			free = free.AndNot(cells)
			plan.Cages = append(plan.Cages, Cage{cells, r.IntN(2) * cells.Len() * (cells.Len() + 1) / 2})
		}
		want := mustLayout(t, plan)
		got, givens, err := ParseGameID(want.GameID(Grid{10: 3}))
		if err != nil || givens != (Grid{10: 3}) || got.houseCells != want.houseCells || !slices.Equal(got.cages, want.cages) {
			t.Fatalf("%s: %v", want.GameID(Grid{10: 3}), err)
		}
	}
}
