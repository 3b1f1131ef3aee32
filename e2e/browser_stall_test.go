//go:build e2e && linux

package e2e

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"

	"mulligan/internal/analysis"
	"mulligan/internal/games/sudoku"
	"mulligan/internal/play"
)

var (
	hardDeal = flag.String("deal", "2563", "the `deal` that BenchmarkBrowserStall solves: a number, or 52 cards")
	hardDraw = flag.Int("draw", 3, "how many cards BenchmarkBrowserStall draws")
)

// traced is an event of Chromium's trace. Its times are in microseconds.
type traced struct {
	Name     string
	Pid, Tid int
	Ts, Dur  float64
	Tdur     float64 // the thread's own time, which other programs on the machine do not add to
}

// trace has Chromium record every task while work runs.
func (b *tab) trace(work func()) (events []traced) {
	call(b, tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{
		IncludedCategories: []string{"disabled-by-default-devtools.timeline", "devtools.timeline", "blink.user_timing"},
		ExcludedCategories: []string{"*"},
	}})
	work()
	ctx, done := context.WithCancel(b.patiently())
	if err := chromedp.Listen(ctx, func(event any) {
		switch e := event.(type) {
		case *tracing.EventDataCollected:
			for _, text := range e.Value {
				var one traced
				if json.Unmarshal(text, &one) == nil {
					events = append(events, one)
				}
			}
		case *tracing.EventTracingComplete:
			done()
		}
	}); err != nil {
		b.t.Fatal(err)
	}
	call(b, tracing.End, cdp.Empty{})
	<-ctx.Done()
	done()
	return events
}

// stalls are the longest tasks of a page's main thread, in milliseconds.
type stalls struct {
	wall, cpu float64
}

func (s *stalls) watch(b *tab, work func()) {
	const mark = "on the main thread"
	events := b.trace(func() {
		evaluate[chromedp.Void](b, fmt.Sprintf("void performance.mark(%q)", mark))
		work()
	})
	at := slices.IndexFunc(events, func(e traced) bool { return e.Name == mark })
	if at < 0 {
		b.t.Fatal("the trace does not have the page in it")
	}
	for _, e := range events {
		if e.Name == "RunTask" && e.Pid == events[at].Pid && e.Tid == events[at].Tid && e.Ts > events[at].Ts {
			s.wall, s.cpu = max(s.wall, e.Dur/1000), max(s.cpu, e.Tdur/1000)
		}
	}
}

// awaitQuietly looks at the page only now and then, because looking takes the thread's time too.
func (b *tab) awaitQuietly(condition string) {
	b.t.Helper()
	run(b, chromedp.Evaluate[chromedp.Void](`new Promise((done) => {
		const timer = setInterval(() => {
			const frame = JSON.parse(mulligan.inspect() || "null");
			if (frame && (`+condition+`)) done(clearInterval(timer));
		}, 200);
	})`, chromedp.EvalAwaitPromise))
}

// BenchmarkBrowserStall reports the longest time for which the page did not answer, from the
// home screen until the result shows, first drawings included. Use it with -benchtime, such as 5x.
func BenchmarkBrowserStall(b *testing.B) {
	measure := func(b *testing.B, action func(*tab, *player)) {
		page := openTab(b, phone)
		p := page.player()
		p.press("settings")
		p.scrollTo("indicator.always")
		p.press("indicator.always", "back", "klondike.new", fmt.Sprint("draw.", *hardDraw), "close")
		page.awaitKept()
		var longest stalls
		for b.Loop() {
			longest.watch(page, func() { action(page, p) })
			p.press("home")
		}
		b.ReportMetric(longest.wall, "stall-ms")
		b.ReportMetric(longest.cpu, "stall-cpu-ms")
	}
	b.Run("solving", func(b *testing.B) {
		measure(b, func(page *tab, p *player) {
			p.paste(*hardDeal)
			page.awaitQuietly(fmt.Sprintf(`[%q, %q].some((verdict) => frame.Texts.join(" ").includes(verdict))`,
				p.words.Error(play.NeverWinnable), play.DescribeOutlook(p.words, analysis.NotSure)))
		})
	})
	b.Run("advising", func(b *testing.B) {
		measure(b, func(page *tab, p *player) {
			p.press("klondike.new", "level.hard")
			page.awaitQuietly(`frame.Controls.some((c) => c.ID === "board")`)
			page.strike("h")
			page.awaitQuietly(fmt.Sprintf(`frame.Texts.includes(%q)`, p.words.T("cards.hint.play")))
		})
	})
	b.Run("generating", func(b *testing.B) {
		measure(b, func(page *tab, p *player) {
			p.press("sudoku.new", "level.extreme")
			page.awaitQuietly(`frame.Controls.some((c) => c.ID === "board")`)
		})
	})
}

// BenchmarkBrowserHome times a reload as far as a home screen that offers to continue.
func BenchmarkBrowserHome(b *testing.B) {
	for _, games := range []int{10, 10_000} {
		b.Run(fmt.Sprint(games, "games"), func(b *testing.B) {
			page := openTab(b, laptop)
			p := page.player()
			p.pastePuzzle(puzzleOf(sudoku.Easy)).fill(1)
			page.awaitKept()
			page.copySave(games - 1)
			p.press("home")
			for b.Loop() {
				page.restart()
				p.labelled("sudoku.play", "home.continue")
			}
		})
	}
}
