package games

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"mulligan/internal/cards"
	freecellgame "mulligan/internal/games/freecell/game"
	klondikegame "mulligan/internal/games/klondike/game"
	spidergame "mulligan/internal/games/spider/game"
	sudokugame "mulligan/internal/games/sudoku/game"
	"mulligan/internal/games/sudoku/sudokutest"
	"mulligan/internal/learn"
	"mulligan/internal/play"
	"mulligan/internal/play/playtest"
	"mulligan/internal/search"
	"mulligan/internal/solitaire"
	"mulligan/internal/solitaire/fair"
	"mulligan/internal/study"
	"mulligan/internal/ui/apptest"
)

type drillMaker = search.Func[solitaire.Order, solitaire.Drill]

var drillMakers = map[play.Kind]drillMaker{
	klondikegame.Kind: klondikegame.Course.NewDrill, freecellgame.Kind: freecellgame.Course.NewDrill, spidergame.Kind: spidergame.Course.NewDrill,
}

// slipIn plays a game as far as a slip. In a game of cards that is a drill's tempting move.
func slipIn(t *testing.T, library *play.Library, kind play.Kind) {
	var header play.Header
	var moves []string
	var err error
	if kind == sudokugame.Kind {
		header, err = sudokugame.Definition.Generate(t.Context(), play.Order{Choice: play.Choice{Level: "easy"}, Seed: 1})
	} else {
		var d solitaire.Drill
		d, err = drillMakers[kind](t.Context(), solitaire.Order{})
		header, moves = d.Start, slices.Concat(d.Moves, []string{d.Tempting})
	}
	playtest.Must(t, err)
	game, err := library.Start(header)
	playtest.Must(t, err)
	if puzzle, ok := game.(*sudokugame.Game); ok {
		cell, digit := sudokutest.Slip(puzzle, false)
		moves = []string{fmt.Sprintf("%v=%v", cell, digit)}
	}
	playtest.Do(t, game, moves...)
	game.Close()
}

func TestASlipOfEachGameComesBackUntilItsLastReturn(t *testing.T) {
	for _, kit := range All {
		t.Run(string(kit.Kind), func(t *testing.T) {
			t.Parallel()
			s := playtest.Sit(t, kit.Definition)
			slipIn(t, s.Library, kit.Kind)
			var followed learn.PuzzleID
			var days []int
			for day := range 45 {
				survey := study.Take(t.Context(), s.Library, []study.Subject{kit.Teacher.Subject}, time.Hour)
				playtest.Must(t, survey.Trouble)
				round, log := learn.Today(survey.Records, kit.Kind, s.Now()), learn.OpenLog(s.Store, kit.Kind)
				for ; !round.IsOver() && round.Task().Form == learn.Return; round.Next() {
					if followed == "" {
						followed = round.Task().Puzzle.ID
					}
					if round.Task().Puzzle.ID == followed {
						days = append(days, day)
					}
					attempt, _ := round.Note(true, s.Now())
					log.Note(attempt)
				}
				s.Wait(24 * time.Hour)
			}
			if !slices.Equal(days, []int{1, 1 + 3, 1 + 3 + 7, 1 + 3 + 7 + 21}) {
				t.Errorf("it came back on the days %v", days)
			}
		})
	}
}

func TestLearnOpensOnYesterdaysSlipsAndStatisticsNameThem(t *testing.T) {
	t.Parallel()
	p := apptest.New(t, All)
	for _, kit := range All {
		slipIn(t, p.Library, kit.Kind)
		p.Wait(time.Minute)
	}
	p.Wait(24 * time.Hour)
	p.Press("stats", "kind.freecell", "costliest")
	p.Expect(p.T("fair.lesson.turn"))
	p.Press("back", "back", "learn")
	p.Expect("4 positions from your games")
	p.Press("today")
	for range 4 {
		p.Expect(p.T("learn.own"))
		for !p.Has("drill.next") {
			p.Press("hint")
		}
		p.Press("drill.next")
	}
	p.Press("back")
	p.Wait(24 * time.Hour)
	p.Expect("4 positions from your games") // they were missed
}

func expectDisguises[P solitaire.Position[P, A], A cards.Action[A]](t *testing.T, c *solitaire.Course[P, A]) {
	plain, err := c.NewDrill(t.Context(), solitaire.Order{})
	playtest.Must(t, err)
	for seed := range uint64(8) {
		d := c.Disguised(plain, solitaire.AnyDisguise(seed))
		d.Moves = slices.Concat(d.Moves, []string{d.Tempting})
		if _, err := c.PositionOf(d); err != nil || d.Start.Start == plain.Start.Start {
			t.Errorf("%s, disguise %d: %v, in %s", c.Definition.Kind, seed, err, d.Start.Start)
		}
	}
}

func TestADisguisedDrillLooksDifferentAndPlaysAlike(t *testing.T) {
	expectDisguises(t, klondikegame.Course)
	expectDisguises(t, freecellgame.Course)
	expectDisguises(t, spidergame.Course)
}

// BenchmarkDrill makes a drill an iteration, of each theme in turn, as Learn does and with the good actions that `practice` prints.
func BenchmarkDrill(b *testing.B) {
	for kind, newDrill := range drillMakers {
		for _, withGood := range []bool{false, true} {
			b.Run(fmt.Sprint(kind, "/good=", withGood), func(b *testing.B) {
				var waits []time.Duration
				for themes := All.Of(kind).Teacher.Path()[1:]; b.Loop(); {
					start, n := time.Now(), len(waits)
					_, err := newDrill(b.Context(), solitaire.Order{Theme: fair.Theme(themes[n%len(themes)]), Seed: uint64(n) * 7, WithGood: withGood})
					playtest.Must(b, err)
					waits = append(waits, time.Since(start))
				}
				slices.Sort(waits)
				b.ReportMetric(waits[len(waits)*95/100].Seconds()*1000, "ms-p95")
			})
		}
	}
}
