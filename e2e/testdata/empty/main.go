// Empty is the least that an Ebitengine program can be. The benchmarks measure the game beside it.
package main

import (
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

type empty struct{}

func (empty) Update() error                       { return nil }
func (empty) Draw(screen *ebiten.Image)           { screen.Fill(color.White) }
func (empty) Layout(width, height int) (int, int) { return width, height }

func main() {
	ebiten.SetWindowSize(1100, 780) // as the game opens
	if err := ebiten.RunGame(empty{}); err != nil {
		log.Fatal(err)
	}
}
