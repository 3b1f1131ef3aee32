package solver

import (
	"context"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
)

var bothDraws = []klondike.DrawCount{klondike.DrawOne, klondike.DrawThree}

// slowLoss takes millions of states in draw 3.
func slowLoss() klondike.Position {
	return klondike.NewPosition(klondike.DealNumber(2563).Deal(), klondike.DrawThree)
}

func TestDecidesTheFirst400Deals(t *testing.T) {
	// Each win is replayed, so no sound solver finds more or fewer.
	for draw, want := range map[klondike.DrawCount]int{klondike.DrawOne: 356, klondike.DrawThree: 325} {
		solver := New(Limits{States: 5_000_000})
		var verdicts [3]int
		for number := range klondike.DealNumber(400) {
			p := klondike.NewPosition(number.Deal(), draw)
			result := solver.Solve(t.Context(), p)
			if verdicts[result.Verdict]++; result.Verdict == analysis.Winnable {
				mustWin(t, p, result.Line)
			}
		}
		if verdicts[analysis.Winnable] != want || verdicts[analysis.Unknown] > 0 {
			t.Errorf("draw %d: unknown, winnable and unwinnable are %v of 400", draw, verdicts)
		}
	}
}

func TestWinsDealsThatNeedACardTakenBack(t *testing.T) {
	for draw, number := range map[klondike.DrawCount]klondike.DealNumber{klondike.DrawOne: 88, klondike.DrawThree: 4281} {
		p := klondike.NewPosition(number.Deal(), draw)
		mustWin(t, p, New(Limits{}).Solve(t.Context(), p).Line)
	}
}

func TestMemoryOfAGameChangesNoVerdict(t *testing.T) {
	rng := rand.New(rand.NewPCG(*soakSeed, 1))
	limits := Limits{States: 30_000}
	solver := New(limits)
	for game := range 30 * *soak {
		history := []klondike.Position{randomDeal(rng, bothDraws[game%2])}
		for range 25 {
			// Mostly on from the last position, sometimes from an earlier one.
			p := history[len(history)-1]
			if rng.IntN(4) == 0 {
				p = history[rng.IntN(len(history))]
			}
			p = wander(rng, p, rng.IntN(12))
			history = append(history, p)
			p = limited(rng, p)
			got, want := solver.Solve(t.Context(), p).Verdict, New(limits).Solve(t.Context(), p).Verdict
			if got != want && got != analysis.Unknown && want != analysis.Unknown {
				t.Fatalf("%v, but %v afresh: %v", got, want, p)
			}
		}
	}
}

func TestProofsStayWithTheirOwnGame(t *testing.T) {
	rng := rand.New(rand.NewPCG(*soakSeed, 5))
	limits := Limits{States: 10_000}
	solver, lost := New(limits), klondike.DealNumber(1189).Deal()
	for range 200 {
		solver.Solve(t.Context(), klondike.NewPosition(lost, klondike.DrawThree))
		deal, i, j := lost, rng.IntN(len(lost)), rng.IntN(len(lost))
		deal[i], deal[j] = deal[j], deal[i]
		p := klondike.NewPosition(deal, bothDraws[min(rng.IntN(10), 1)])
		if got, want := solver.Solve(t.Context(), p).Verdict, New(limits).Solve(t.Context(), p).Verdict; got != want && i != j {
			t.Fatalf("%v, but %v afresh: %v", got, want, deal)
		}
	}
}

func TestProofsCarryOver(t *testing.T) {
	solver, p := New(Limits{}), klondike.NewPosition(klondike.DealNumber(102).Deal(), klondike.DrawOne)
	first := solver.Solve(t.Context(), p)
	p, _ = p.Play(klondike.NewMove(klondike.Draw))
	if again := solver.Solve(t.Context(), p); again.Verdict != analysis.Unwinnable || again.States > first.States/2 {
		t.Errorf("%v after %d states, then %v after %d", first.Verdict, first.States, again.Verdict, again.States)
	}
}

func TestStopsWithUnknown(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if result := New(Limits{}).Solve(ended, slowLoss()); result.Verdict != analysis.Unknown || result.States > 0 {
		t.Errorf("cancelled: %+v", result)
	}
	limited := New(Limits{States: 50_000}).Solve(t.Context(), slowLoss())
	if limited.Verdict != analysis.Unknown || limited.States < 50_000 || limited.States > 60_000 {
		t.Errorf("limited to 50,000 states: %+v", limited)
	}
	if again := New(Limits{States: 50_000}).Solve(t.Context(), slowLoss()); again.States != limited.States {
		t.Errorf("%d states, then %d", limited.States, again.States)
	}
}

func TestAllocatesWithinItsMemory(t *testing.T) {
	const memory = 4 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	result := New(Limits{Memory: memory}).Solve(t.Context(), slowLoss())
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; result.Verdict != analysis.Unknown || used > memory || used < memory/2 {
		t.Errorf("%v after allocating %d bytes", result.Verdict, used)
	}
}

func TestRefusesImpossiblePositions(t *testing.T) {
	for name, spoil := range map[string]func(*klondike.Position){
		"no cards":        func(p *klondike.Position) { *p = klondike.Position{Rules: klondike.Rules{Draw: klondike.DrawOne}} },
		"draw 2":          func(p *klondike.Position) { p.Draw = 2 },
		"a card twice":    func(p *klondike.Position) { p.Foundations[cards.Clubs] = 1 },
		"no such card":    func(p *klondike.Position) { p.Tableau[0] = klondike.NewColumn([]cards.Card{200}, 0) },
		"no such rank":    func(p *klondike.Position) { p.Foundations[cards.Spades] = 20 },
		"a broken run":    func(p *klondike.Position) { p.Tableau[6] = klondike.NewColumn(p.Tableau[6].Cards(), 0) },
		"none is face up": func(p *klondike.Position) { p.Tableau[0] = klondike.NewColumn(p.Tableau[0].Cards(), 1) },
	} {
		p := slowLoss()
		spoil(&p)
		if result := New(Limits{}).Solve(t.Context(), p); result.Verdict != analysis.Unknown || result.States != 0 {
			t.Errorf("%s: %+v", name, result)
		}
	}
}

func TestTableKeepsEveryKeyAsItGrows(t *testing.T) {
	keys := table{maxPages: 20}
	keys.reset()
	count := uint64(0)
	for keys.add(2*count + 1) {
		count++
	}
	if keys.pages != keys.maxPages || count < 10*pageLoad {
		t.Errorf("full at %d keys in %d pages", count, keys.pages)
	}
	for key := uint64(1); key <= 2*count; key++ {
		if keys.has(key) != (key%2 == 1) {
			t.Fatalf("has(%d) is %v", key, keys.has(key))
		}
	}
}

// 5♥ could go home, but then 4♥ could not come down to take 3♣ off 2♣.
func TestOnePassMayLeaveACardForHomeInTheWaste(t *testing.T) {
	list := func(text string) (all []cards.Card) {
		for name := range strings.FieldsSeq(text) {
			c, _ := cards.Parse(name)
			all = append(all, c)
		}
		return all
	}
	p := klondike.Position{Rules: klondike.Rules{Draw: klondike.DrawOne, Passes: 1}}
	p.Foundations = [cards.Suits]cards.Rank{cards.Clubs: 1, cards.Diamonds: 1, cards.Hearts: 4, cards.Spades: 4}
	p.Talon = klondike.NewTalon(nil, list("5H 5C 7C 7S 7H 8C 8S 8H 9C 9S 9H TC TS TH JC JS JH QC QS QH KC"))
	for pile, column := range map[klondike.Pile]string{3: "KD QD JD TD", 4: "6H 6S 5D 4D 3D", 5: "KH KS 9D 8D 7D 6D", 6: "6C 5S 4C 2D 2C 3C"} {
		p.Tableau[pile] = klondike.NewColumn(list(column), len(list(column))-1)
	}
	mustWin(t, p, New(Limits{}).Solve(t.Context(), p).Line)
}
