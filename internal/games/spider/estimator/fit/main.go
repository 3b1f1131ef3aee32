// Fit fits Spider's odds to games played on advice. Its defaults gave the committed file:
//
//	go run ./internal/games/spider/estimator/fit
package main

import (
	"context"
	"encoding/json"
	"flag"
	"log"
	"os"

	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/estimator"
	"mulligan/internal/solitaire/fair"
)

var (
	file  = flag.String("file", "internal/games/spider/estimator/odds.json", "where the curves go")
	games = flag.Int("games", 200, "the games that each curve is fitted to")
)

// firstDeal keeps these games apart from those of the benchmark.
const firstDeal = 1_000_000

func main() {
	flag.Parse()
	log.SetFlags(0)
	curves, e := map[spider.Suits]fair.Curve{}, estimator.New()
	for _, suits := range spider.AllSuits {
		var samples []fair.Sample
		won := 0
		for game := range spider.DealNumber(*games) {
			if samples = append(samples, e.Samples(context.Background(), spider.NewPosition((firstDeal+game).Deal(suits)))...); samples[len(samples)-1].Won {
				won++
			}
		}
		curves[suits] = fair.Fit(samples)
		log.Printf("%d suits: %d of %d won; %v", suits, won, *games, curves[suits])
	}
	data, err := json.Marshal(curves)
	if err == nil {
		err = os.WriteFile(*file, append(data, '\n'), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
