//go:build e2e && linux

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/solver"
)

// BenchmarkCascade watches the cascade for a second per iteration, and then as long cards that glide as moves are undone.
func BenchmarkCascade(b *testing.B) {
	d := newDesktop(b, laptopSize)
	line := solver.New(solver.Limits{}).Solve(b.Context(), klondike.NewPosition(quickDeal.Deal(), klondike.DrawOne)).Line
	var allButLast strings.Builder
	for _, a := range line[:len(line)-1] {
		fmt.Fprintln(&allButLast, a)
	}
	if output, err := d.inTerminal(allButLast.String(), "klondike", "--brief", "--deal", fmt.Sprint(quickDeal)); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	game := d.paint(program())
	time.Sleep(warmUp)
	share := func(during func()) float64 {
		began, used := time.Now(), game.cpuTime()
		during()
		return 100 * (game.cpuTime() - used).Seconds() / time.Since(began).Seconds()
	}
	press := func(args ...string) { must(d.command("xdotool", append([]string{"key"}, args...)...).Output()) }

	press("e")
	cascade := share(func() {
		for b.Loop() {
			time.Sleep(time.Second)
		}
	})
	screen := image.Rectangle{Max: displaySize}
	before := d.capture(screen)
	if !eventually(func() bool { return !bytes.Equal(before.Pix, d.capture(screen).Pix) }) {
		b.Fatal("no card is bouncing")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(cascade, "%-of-a-core")
	b.ReportMetric(share(func() { press("--repeat", fmt.Sprint(5*b.N), "--repeat-delay", "200", "u") }), "%-gliding")
}
