package solver

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/games/freecell"
)

// plain is a search that knows only the rules. It moves single cards, and keeps to a number of cells.
type plain struct {
	cells int
	seen  map[freecell.Position]bool
}

// plainLimit is how many positions it visits before it gives up.
const plainLimit = 300

func (x *plain) solve(p freecell.Position) analysis.Verdict {
	key := canonical(p)
	switch {
	case p.Won():
		return analysis.Winnable
	case x.seen[key]:
		return analysis.Unwinnable
	case len(x.seen) == plainLimit:
		return analysis.Unknown
	}
	x.seen[key] = true
	legal := p.Legal()
	slices.SortStableFunc(legal, func(a, b freecell.Action) int { return cmp.Compare(pileOrder(a.To), pileOrder(b.To)) })
	for _, a := range legal {
		from, index := p.Find(a.Card)
		next := p
		if from.IsColumn() && index < p.Tableau[from].Len()-1 || next.Apply(a) != nil || freecell.CellCount-next.EmptyCells() > x.cells {
			continue
		}
		if verdict := x.solve(next); verdict != analysis.Unwinnable {
			return verdict
		}
	}
	return analysis.Unwinnable
}

func cellOrder(c freecell.Cell) int {
	if !c.Full {
		return -1
	}
	return int(c.Card)
}

func pileOrder(p freecell.Pile) int {
	if p == freecell.Foundation {
		return -1
	}
	return int(p)
}

// cramped is a random position with uneven foundations, runs on most columns and little room,
// where one card sent home too early or one move overlooked decides the game.
func cramped(rng *rand.Rand) (p freecell.Position, cells int) {
	level := rng.IntN(5)
	var left []cards.Card
	for suit := range cards.Suits {
		p.Foundations[suit] = cards.Rank(level + rng.IntN(4))
		for rank := p.Foundations[suit] + 1; rank <= cards.King; rank++ {
			left = append(left, cards.New(rank, suit))
		}
	}
	rng.Shuffle(len(left), func(i, j int) { left[i], left[j] = left[j], left[i] })
	cells = min(rng.IntN(freecell.CellCount+1), rng.IntN(freecell.CellCount+1))
	for i := range max(0, cells-rng.IntN(2)) {
		p.Cells[i], left = freecell.Cell{Card: left[0], Full: true}, left[1:]
	}
	var lists [freecell.Columns][]cards.Card
	used := max(len(lists)-rng.IntN(4)/3, (len(left)+6)/7)
	for len(left) > 0 {
		column, pick := rng.IntN(used), 0
		if list := lists[column]; len(list) > 0 && rng.IntN(4) == 0 {
			pick = max(0, slices.IndexFunc(left, func(c cards.Card) bool { return c.GoesOn(list[len(list)-1]) }))
		}
		if len(lists[column]) < 7 {
			lists[column] = append(lists[column], left[pick])
			left = slices.Delete(left, pick, pick+1)
		}
	}
	for pile, list := range lists {
		p.Tableau[pile] = freecell.NewColumn(list)
	}
	return p, cells
}

// A win is checked by the rules each time, so it is the losses that need a second opinion.
func TestLossesAgreeWithExhaustiveSearch(t *testing.T) {
	s, rng, confirmed := New(Limits{States: 20_000}), rand.New(rand.NewPCG(1, 2)), 0
	for range 6000 {
		p, cells := cramped(rng)
		if result := s.solve(t.Context(), p, cells); result.Verdict != analysis.Unwinnable || result.States > plainLimit/4 {
			continue
		}
		switch (&plain{cells, map[freecell.Position]bool{}}).solve(p) {
		case analysis.Winnable:
			t.Fatalf("with %d cells this is called lost:\n%v", cells, p)
		case analysis.Unwinnable:
			confirmed++
		}
	}
	if confirmed < 500 {
		t.Errorf("only %d losses were confirmed", confirmed)
	}
}

// Positions too large for the plain search are checked against one that tells all twins apart.
func TestTakingTwinsForAlikeLosesNoWin(t *testing.T) {
	s, rng, repeated := New(Limits{States: 1500}), rand.New(rand.NewPCG(7, 8)), 0
	x := &s.search
	for range 12_000 {
		p, cells := cramped(rng)
		if s.solve(t.Context(), p, cells).Verdict != analysis.Unwinnable {
			continue
		}
		if x.likeness != allTwins {
			repeated++
		}
		x.start(&p, cells)
		x.likeness = 0
		if x.run(t.Context(), &styles[0], math.MaxInt32) == analysis.Winnable {
			t.Fatalf("with %d cells this is called lost:\n%v", cells, p)
		}
	}
	if repeated < 100 {
		t.Errorf("only %d proofs had to tell twins apart", repeated)
	}
}

func TestCellsThatWinAreEnoughForTheRelaxedGame(t *testing.T) {
	s, rng, tooFew := New(Limits{States: 2000}), rand.New(rand.NewPCG(9, 10)), 0
	for range 4000 {
		p, cells := cramped(rng)
		if enough, _ := EnoughCells(t.Context(), p, cells); enough {
			continue
		}
		if tooFew++; s.solve(t.Context(), p, cells).Verdict == analysis.Winnable {
			t.Fatalf("%d cells are called too few for\n%v", cells, p)
		}
	}
	if tooFew < 300 {
		t.Errorf("cells were too few only %d times", tooFew)
	}
}

// A card is safe by this rule, written plainly, for every height of the four foundations.
func TestSafeCards(t *testing.T) {
	for code := range 14 * 14 * 14 * 14 {
		tops := [4]int{code % 14, code / 14 % 14, code / 196 % 14, code / 2744}
		var home, want set
		for suit, top := range tops {
			home |= clubs << suit & (1<<(4*top) - 1)
			if rank := top + 1; rank <= 13 && min(tops[suit^2], tops[suit^3]) >= rank-2 && tops[suit^1] >= rank-3 {
				want |= card(4*top + suit).set()
			}
		}
		if got := home.safe(); got != want {
			t.Fatalf("with foundations at %v the safe cards are %x, not %x", tops, got, want)
		}
	}
}

// Positions that share a node must be the same but for the order of their columns and cells.
func TestStatesAreTheSameExactlyWhenPositionsAre(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	alike := 0
	for range 60 {
		p, _ := cramped(rng)
		var l layout
		s, _ := l.load(&p, freecell.CellCount)
		states, keys := []state{s}, []freecell.Position{canonical(p)}
		for legal := p.Legal(); len(legal) > 0 && len(states) < 150; legal = p.Legal() {
			a := legal[rng.IntN(len(legal))]
			from, _ := p.Find(a.Card)
			l.play(&s, move{solverCards[a.Card], from, a.To})
			if err := p.Apply(a); err != nil {
				t.Fatal(err)
			}
			key := canonical(p)
			for i, earlier := range states {
				if same := likeness(0).alike(&s, &earlier); same != (key == keys[i]) || same && likeness(0).hash(&s) != likeness(0).hash(&earlier) {
					t.Fatalf("same is %v for %v and %v", same, key, keys[i])
				}
				if key == keys[i] && s != earlier {
					alike++
				}
			}
			states, keys = append(states, s), append(keys, key)
		}
	}
	if alike < 50 {
		t.Errorf("only %d pairs differed in the order of columns", alike)
	}
}

// canonical puts the columns and the cells in order.
func canonical(p freecell.Position) freecell.Position {
	slices.SortFunc(p.Tableau[:], func(a, b freecell.Column) int { return slices.Compare(a.Cards(), b.Cards()) })
	slices.SortFunc(p.Cells[:], func(a, b freecell.Cell) int { return cmp.Compare(cellOrder(a), cellOrder(b)) })
	return p
}

// The search must try every move of a single card, and no move that the rules forbid.
func TestMovesAreThoseOfTheRules(t *testing.T) {
	x, rng := &New(Limits{}).search, rand.New(rand.NewPCG(5, 6))
	for range 150 {
		p, _ := cramped(rng)
		for legal, steps := p.Legal(), 0; len(legal) > 0 && steps < 40; legal, steps = p.Legal(), steps+1 {
			x.start(&p, freecell.CellCount)
			x.scorer.prepare(&x.layout, &styles[0])
			x.queue.reset()
			x.queue.entries.reserve(mostMoves)
			x.expand(0, &node{state: x.root})
			reached := map[freecell.Position]bool{canonical(p): true}
			for !x.queue.empty() {
				_, m := x.queue.pop()
				next, err := p.Play(freecell.NewMove(freecell.Action{Card: m.card.real(), To: m.to}))
				if err != nil {
					t.Fatalf("%v in %v", err, p)
				}
				reached[canonical(next)] = true
			}
			for _, a := range legal {
				from, index := p.Find(a.Card)
				next, _ := p.Play(freecell.NewMove(a))
				if single := !from.IsColumn() || index == p.Tableau[from].Len()-1; single && !reached[canonical(next)] {
					t.Fatalf("%v is not tried in %v", a, p)
				}
			}
			_ = p.Apply(legal[rng.IntN(len(legal))])
		}
	}
}

// A pair must be told apart if swapping its twins changes which cards can go home.
func TestTwinsAreToldApartWhenOneCanGoHome(t *testing.T) {
	rng, pairs := rand.New(rand.NewPCG(11, 12)), 0
	for range 2000 {
		p, cells := cramped(rng)
		var l layout
		s, _ := l.load(&p, cells)
		told, movable := l.settle(&s, nil), p.Movable()
		for _, c := range movable {
			twin := (solverCards[c] ^ 1).real()
			if slices.Contains(movable, twin) && p.Allows(freecell.Action{Card: c, To: freecell.Foundation}) {
				if pairs++; set(told)&solverCards[c].set().eitherTwin() == 0 {
					t.Fatalf("%v and %v pass for alike in\n%v", c, twin, p)
				}
			}
		}
	}
	if pairs < 100 {
		t.Errorf("only %d pairs were met", pairs)
	}
}
