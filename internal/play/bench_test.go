//go:build !js

package play_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"

	sudokugame "mulligan/internal/games/sudoku/game"
	"mulligan/internal/play"
	"mulligan/internal/play/playtest"
	"mulligan/internal/store"
	"mulligan/internal/timeline"
)

var lengths = []int{100, 100_000}

// longGame has a branch for every hundred steps.
func longGame(s *playtest.Sitting, header play.Header, steps int) play.Game {
	r, game := rand.New(rand.NewPCG(1, 1)), s.Begin(header)
	core := game.Core()
	for core.Tree().Len() <= steps {
		if core.Tree().Branches() < core.Tree().Len()/100+1 {
			_ = core.Goto(core.Step() - 10) // refused near the start
		}
		_ = randomMove(r, game) // a refusal makes no step
	}
	idOf(game)
	return game
}

func forEachLength(b *testing.B, run func(*testing.B, play.Header, int)) {
	for _, header := range []play.Header{easyPuzzle, hopelessDeal} {
		for _, steps := range lengths {
			b.Run(fmt.Sprintf("%s/%d", header.Game, steps), func(b *testing.B) { run(b, header, steps) })
		}
	}
}

// stepper makes a new step at each call, of the costliest everyday kind in Sudoku: a digit.
func stepper(b *testing.B, game play.Game) func() {
	moves, turn := []string{"draw"}, 0
	if game.Core().Header.Game == sudokugame.Kind {
		moves = []string{"r1c1=6", "r1c1=1"}
		_ = game.Do("r1c1=0") // it may be empty already
	}
	return func() {
		if err := game.Do(moves[turn%len(moves)]); err != nil {
			b.Fatal(err)
		}
		turn++
	}
}

// BenchmarkStep leaves saving out. It goes back to the same game every so often, to keep it at its length.
func BenchmarkStep(b *testing.B) {
	forEachLength(b, func(b *testing.B, header play.Header, steps int) {
		s := sit(b)
		id := idOf(longGame(s, header, steps))
		var step func()
		b.ResetTimer()
		for i := range b.N {
			if i%steps == 0 {
				b.StopTimer()
				game := s.Opened(id)
				game.Core().StopSaving()
				step = stepper(b, game)
				b.StartTimer()
			}
			step()
		}
	})
}

// BenchmarkUndoRedo times one or the other, and leaves saving out. Each adds a visit, so it too goes back to the same game.
func BenchmarkUndoRedo(b *testing.B) {
	const perSitting = 100_000
	forEachLength(b, func(b *testing.B, header play.Header, steps int) {
		s := sit(b)
		id := idOf(longGame(s, header, steps))
		var move, back func() error
		b.ResetTimer()
		for i := range b.N {
			if i%perSitting == 0 {
				b.StopTimer()
				core := s.Opened(id).Core()
				core.StopSaving()
				move, back = core.Undo, core.Redo
				b.StartTimer()
			}
			if move() != nil {
				move, back = back, move
			}
		}
	})
}

// BenchmarkSavedStep waits for each step to be written to a real folder.
func BenchmarkSavedStep(b *testing.B) {
	forEachLength(b, func(b *testing.B, header play.Header, steps int) {
		game := longGame(sitAt(b, store.Disk(b.TempDir())), header, steps)
		for step := stepper(b, game); b.Loop(); {
			step()
			must(b, game.Core().Journal().Flush())
		}
	})
}

func heap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

func BenchmarkReopen(b *testing.B) {
	forEachLength(b, func(b *testing.B, header play.Header, steps int) {
		s := sitAt(b, store.Disk(b.TempDir()))
		id := idOf(longGame(s, header, steps))
		var tree *timeline.Tree
		for b.ReportAllocs(); b.Loop(); {
			tree = s.Opened(id).Core().Tree()
		}
		b.ReportMetric(float64(tree.Branches()), "branches")
		before := heap()
		game := s.Opened(id)
		b.ReportMetric(heap()-before, "MiB-kept")
		runtime.KeepAlive([]any{game, tree})
	})
}

func BenchmarkLibrary(b *testing.B) {
	for _, count := range []int{10, 10_000} {
		s := sitAt(b, store.Disk(b.TempDir()))
		games := []play.Game{longGame(s, easyPuzzle, 100), longGame(s, hopelessDeal, 100)}
		for i := range count - len(games) {
			must(b, s.Store.Backend().Append(store.ID(fmt.Sprint(i)).File(), 0, games[i%2].Core().Journal().Bytes()))
		}
		must(b, s.Store.Close())
		s = s.Later()
		run := func(name string, want int, list func() play.Catalogue) {
			b.Run(fmt.Sprintf("%s/%d", name, count), func(b *testing.B) {
				for b.Loop() {
					if got := list(); len(got.Games) != want {
						b.Fatalf("%d games, %v", len(got.Games), got.Troubles)
					}
				}
			})
		}
		run("Latest", len(s.Definitions), func() play.Catalogue { return latest(b.Context(), s) })
		run("Uncached", count, func() play.Catalogue {
			must(b, s.Store.Backend().Remove(play.CacheFile))
			return s.Catalogue(b.Context())
		})
		s.Catalogue(b.Context())
		run("Catalogue", count, func() play.Catalogue { return s.Catalogue(b.Context()) })
	}
}
