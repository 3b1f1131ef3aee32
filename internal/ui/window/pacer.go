//go:build !js

package window

import (
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"mulligan/internal/ui/widget"
)

// Ebitengine's default loop burns a core under software rendering. The only way to make it
// sleep until there is input is a deprecated one, so all such calls are kept in this file.

// running keeps Wake away from Ebitengine until there is a window to wake.
var running atomic.Bool

// Wake asks for a frame, from any goroutine.
func Wake() {
	if running.Load() {
		ebiten.ScheduleFrame() //nolint:staticcheck // see above
	}
}

// warmUp is how many ticks run freely, because a frame asked for in the very first is lost.
const warmUp = 2

// frameTime paces animation where the display does not.
const frameTime = time.Second / 60

// pacer decides when the next tick comes.
type pacer struct {
	ticks    int
	sleeping bool
	alarm    *time.Timer
	last     time.Time
}

func (p *pacer) start() {
	ebiten.SetTPS(ebiten.SyncWithFPS)
	p.alarm = time.AfterFunc(time.Hour, Wake)
}

// next arranges for a tick after wait at the latest.
func (p *pacer) next(wait time.Duration) {
	running.Store(true)
	p.ticks++
	sleep := wait > 0 && p.ticks > warmUp
	if sleep != p.sleeping {
		p.sleeping = sleep
		mode := ebiten.FPSModeVsyncOn //nolint:staticcheck // see above
		if sleep {
			mode = ebiten.FPSModeVsyncOffMinimum //nolint:staticcheck // see above
		}
		ebiten.SetFPSMode(mode) //nolint:staticcheck // see above
	}
	p.alarm.Stop()
	if sleep && wait != widget.Forever {
		p.alarm.Reset(wait)
	}
	if !sleep {
		time.Sleep(frameTime/2 - time.Since(p.last)) // or animation would spin where the display has no vertical sync
	}
	p.last = time.Now()
}
