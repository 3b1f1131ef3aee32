package app

import (
	"encoding/json"

	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// Inspection is a frame as the end-to-end tests read it, to find what to press in the real window.
type Inspection struct {
	Presses  int // keys and clicks handled so far
	Size     scene.Point
	Controls []widget.Control
	Texts    []string
	Cards    map[string]scene.Rect // those that lie face up
	Busy     bool                  // animating, or waiting for work
}

// Inspect describes a frame as JSON.
func (a *App) Inspect(f *widget.Frame) ([]byte, error) { return json.Marshal(a.inspection(f)) }

func (a *App) inspection(f *widget.Frame) Inspection {
	seen := Inspection{
		Presses: a.presses, Size: f.Window.Size(), Controls: f.Controls, Cards: map[string]scene.Rect{},
		Busy: f.Wait == 0 || a.job.task != nil,
	}
	for _, shape := range f.Scene {
		switch shape.Kind {
		case scene.Text:
			seen.Texts = append(seen.Texts, shape.Text)
		case scene.Face:
			seen.Cards[shape.Card.String()] = shape.Rect
		}
	}
	return seen
}
