// Findseeds rewrites the table of seeds for the rare techniques. Run it, through go generate, after a change to the coach.
package main

import (
	"bytes"
	"context"
	"log"
	"os"

	"mulligan/internal/games/sudoku/practice"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: findseeds FILE")
	}
	var table bytes.Buffer
	if err := practice.FindSeeds(context.Background(), &table); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[1], table.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}
