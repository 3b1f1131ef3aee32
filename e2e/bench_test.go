//go:build e2e && linux

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"regexp"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"mulligan/internal/games/sudoku"
)

// These benchmarks watch the program from outside, without MULLIGAN_INSPECT, which costs time in every frame:
//
//	go test -tags e2e -run '^$' -bench 'FirstFrame|Idle' -benchtime 10x ./e2e

var emptyWindow = buildOnce("./testdata/empty")

// eachGame runs a benchmark for a user who has made one move of each game, so that it opens with its clock running.
func eachGame(b *testing.B, measure func(*testing.B, *desktop)) {
	puzzle := puzzleOf(sudoku.Easy)
	entry := fmt.Sprint(sudoku.Cell(slices.Index(puzzle[:], sudoku.Empty)), "=1")
	for _, game := range []struct {
		move string
		args []string
	}{
		{entry, []string{"sudoku", "--text", "--seed", "1"}},
		{"draw", []string{"klondike", "--text", "--deal", fmt.Sprint(quickDeal)}},
	} {
		b.Run(game.args[0], func(b *testing.B) {
			d := newDesktop(b, laptopSize)
			if output, err := d.inTerminal(game.move+"\n", game.args...); err != nil {
				b.Fatalf("%v\n%s", err, output)
			}
			measure(b, d)
		})
	}
}

// paint starts a program, and returns when its window, which opens in the middle, is no longer black.
func (d *desktop) paint(executable string) *process {
	middle := image.Rect(0, 0, 1, 1).Add(displaySize.Div(2))
	black := func() bool { return bytes.Equal(d.capture(middle).Pix[:3], []byte{0, 0, 0}) }
	if !eventually(black) {
		d.t.Fatal("the last window is still there")
	}
	running := startProcess(d.t, d.runs(d.command(executable)))
	if !eventually(func() bool { running.requireRunning(d.t); return !black() }) {
		d.t.Fatal("nothing was painted")
	}
	return running
}

// BenchmarkFirstFrame times the start of the program to its pixels on the screen, beside an empty window's.
// The target is 0.5 s. On a busy machine, go by the CPU time of all threads, which waiting does not stretch.
func BenchmarkFirstFrame(b *testing.B) {
	eachGame(b, func(b *testing.B, d *desktop) {
		samples := map[string][]float64{}
		start := func(name, executable string) {
			began := time.Now()
			running := d.paint(executable)
			samples["s-"+name] = append(samples["s-"+name], time.Since(began).Seconds())
			samples["cpu-s-"+name] = append(samples["cpu-s-"+name], running.cpuTime().Seconds())
			running.end(syscall.SIGKILL)
		}
		start("first-ever", program()) // it also fills the driver's cache of shaders
		for b.Loop() {
			start("game", program())
			start("empty", emptyWindow())
		}
		b.ReportMetric(0, "ns/op")
		for unit, values := range samples {
			b.ReportMetric(median(values), unit)
		}
	})
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// warmUp lets the work of starting end, so that what follows is idleness.
const warmUp = 3 * time.Second

// BenchmarkIdle leaves the window alone for a second per iteration. The targets are 3% of
// a core, and 60 MiB of resident memory more than an empty window has.
func BenchmarkIdle(b *testing.B) {
	eachGame(b, func(b *testing.B, d *desktop) {
		empty := d.paint(emptyWindow())
		time.Sleep(warmUp)
		baseline := empty.residentMiB()
		empty.end(syscall.SIGKILL)

		game := d.paint(program())
		time.Sleep(warmUp)
		screen := image.Rectangle{Max: displaySize}
		before, used := d.capture(screen), game.cpuTime()
		for b.Loop() {
			time.Sleep(time.Second)
		}
		used = game.cpuTime() - used
		if bytes.Equal(before.Pix, d.capture(screen).Pix) {
			b.Fatal("the clock was not running")
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(100*used.Seconds()/b.Elapsed().Seconds(), "%-of-a-core")
		b.ReportMetric(game.residentMiB(), "MiB")
		b.ReportMetric(game.residentMiB()-baseline, "MiB-over-empty")
	})
}

// procField reads a number from one of the process's files in /proc.
func (p *process) procField(file, pattern string) int {
	text := must(os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.Process.Pid, file)))
	return must(strconv.Atoi(string(regexp.MustCompile(pattern).FindSubmatch(text)[1])))
}

func (p *process) residentMiB() float64 {
	return float64(p.procField("status", `VmRSS:\s+(\d+) kB`)) / 1024
}

// cpuTime is that of all threads, the software renderer's too, in user and in kernel mode.
func (p *process) cpuTime() time.Duration {
	const tick = 10 * time.Millisecond
	return tick * time.Duration(p.procField("stat", `\)(?: \S+){11} (\d+)`)+p.procField("stat", `\)(?: \S+){12} (\d+)`))
}
