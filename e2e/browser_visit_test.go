//go:build e2e && linux

package e2e

import (
	"bytes"
	"compress/gzip"
	"mime"
	"net/http"
	"os"
	"path"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// slowLine serves the site gzipped, over one line that all requests share.
type slowLine struct {
	files map[string][]byte
	busy  sync.Mutex
	free  time.Time // when what has been sent will have arrived
	sent  atomic.Int64
}

const (
	bitsPerSecond = 9_000_000
	roundTrip     = 60 * time.Millisecond
)

func newSlowLine() *slowLine {
	line := &slowLine{files: map[string][]byte{}}
	for _, file := range must(os.ReadDir(builtSite())) {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		must(packer.Write(siteFile(file.Name())))
		packer.Close()
		line.files["/"+file.Name()] = packed.Bytes()
	}
	return line
}

func (l *slowLine) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	time.Sleep(roundTrip)
	w.Header().Set("Content-Encoding", "gzip")
	w.Header().Set("Cache-Control", "max-age=600")
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(r.URL.Path)))
	for piece := range slices.Chunk(l.files[r.URL.Path], 16<<10) {
		l.busy.Lock()
		if idle := time.Now().Add(-roundTrip / 4); l.free.Before(idle) { // a late wake-up is made good
			l.free = time.Now()
		}
		l.free = l.free.Add(time.Duration(8*len(piece)) * time.Second / bitsPerSecond)
		arrival := l.free
		l.busy.Unlock()
		time.Sleep(time.Until(arrival))
		if _, err := w.Write(piece); err != nil {
			return
		}
		_ = http.NewResponseController(w).Flush() // the next write fails too
		l.sent.Add(int64(len(piece)))
	}
}

// BenchmarkBrowserFirstVisit times a new profile's way to the finished home screen at 9 Mbit/s.
func BenchmarkBrowserFirstVisit(b *testing.B) {
	for _, language := range []string{"en", "zh-TW"} {
		b.Run(language, func(b *testing.B) {
			var seconds, megabytes []float64
			for b.Loop() {
				page, line := newVisitor(b).newTab(phone), newSlowLine()
				page.host.serve(line)
				page.speak(language)
				page.prepare(`var shown = new Promise((done) => new MutationObserver(() =>
					document.querySelector("#cover[hidden]") && done(performance.now())).observe(document, {attributeFilter: ["hidden"], subtree: true}))`)
				run(page, chromedp.Navigate(page.host.address()+"index.html"))
				seconds = append(seconds, evaluate[float64](page, "shown")/1000)
				megabytes = append(megabytes, float64(line.sent.Load())/1e6)
				page.close()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(seconds), "s")
			b.ReportMetric(median(megabytes), "MB")
		})
	}
}
