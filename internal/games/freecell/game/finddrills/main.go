// Finddrills writes drills.txt, the places where FreeCell's drills are to be found. Run it by go generate in the folder above.
package main

import (
	"context"
	"log"
	"os"

	"mulligan/internal/games/freecell/game"
)

const deals, wanted = 800, 30

func main() {
	if err := os.WriteFile("drills.txt", []byte(game.Course.FindSeeds(context.Background(), deals, wanted)), 0o644); err != nil {
		log.Fatal(err)
	}
}
