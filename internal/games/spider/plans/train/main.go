// Train makes Spider's networks from nothing. Its defaults gave the committed files, on amd64:
//
//	go run ./internal/games/spider/plans/train
//
// The odds then have to be fitted again, by the command in estimator/fit.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"

	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/plans"
)

var (
	folder = flag.String("folder", "internal/games/spider/plans", "where the files go")
	seed   = flag.Uint64("seed", 1, "seeds the games")
	games  = flag.Int("games", 400_000, "the games that the network for four suits learns from; the others take a share of that")
)

func main() {
	flag.Parse()
	log.SetFlags(0)
	// Two suits are won about half of the time, which teaches most, so the other games start from what they taught.
	base := plans.NewLearner(*seed)
	train(base, 2, *games/8, 0.0015, 0.0008)
	train(base.Copy(*seed+1), 1, *games/6, 0.002, 0.0006)
	train(base.Copy(*seed+2), 2, *games/4, 0.0008, 0.0002)
	train(base.Copy(*seed+3), 4, *games, 0.0015, 0.0003)
}

func train(l *plans.Learner, suits spider.Suits, games int, from, to float64) {
	l.Train(suits, games, from, to, func(games int, won float64) {
		log.Printf("%d suits: %.1f%% won after %d games", suits, 100*won, games)
		if err := os.WriteFile(filepath.Join(*folder, plans.File(suits)), l.File(), 0o644); err != nil {
			log.Fatal(err)
		}
	})
}
