// Finddrills writes drills.txt, the places where Klondike's drills are to be found. Run it by go generate in the folder above.
package main

import (
	"context"
	"log"
	"os"

	"mulligan/internal/games/klondike/game"
)

const deals, wanted = 400, 24

func main() {
	if err := os.WriteFile("drills.txt", []byte(game.Course.FindSeeds(context.Background(), deals, wanted)), 0o644); err != nil {
		log.Fatal(err)
	}
}
