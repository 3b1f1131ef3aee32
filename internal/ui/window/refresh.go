//go:build !js

package window

import (
	"image"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// refreshInterval keeps a moving pointer from showing an unchanged picture again at every step.
const refreshInterval = 250 * time.Millisecond

// refresher shows the picture again after every tick. Without a compositor, X11 forgets what
// another window has covered. Its Expose event brings a tick like any other, but Ebitengine does
// not say so, and presents nothing while nothing is drawn.
type refresher struct {
	last  time.Time
	alarm *time.Timer
	clear *ebiten.Image
}

func (r *refresher) tick(screen *ebiten.Image) {
	if runtime.GOOS != "linux" {
		return
	}
	if r.clear == nil {
		r.clear, r.alarm = ebiten.NewImageFromImage(image.NewRGBA(image.Rect(0, 0, 1, 1))), time.AfterFunc(time.Hour, Wake)
	}
	if wait := refreshInterval - time.Since(r.last); wait > 0 {
		r.alarm.Reset(wait)
		return
	}
	r.alarm.Stop()
	r.last = time.Now()
	screen.DrawImage(r.clear, nil)
}
