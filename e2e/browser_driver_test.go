//go:build e2e && linux

package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"image/png"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"mulligan/internal/ui/app"
	"mulligan/internal/ui/scene"
)

var chromiumPath = flag.String("chromium", "", "the browser's `executable`, if it is not on the PATH")

// gadget is what a browser runs on.
type gadget struct {
	size    scene.Point
	density float64
	touch   bool
}

var (
	laptop = gadget{laptopSize, 1, false}
	phone  = gadget{phoneSize, 2, true}
)

// visitor is a headless Chromium with a new profile, and a host for it to visit.
type visitor struct {
	t       testing.TB
	browser context.Context
	host    *host
}

func newVisitor(t testing.TB, options ...chromedp.ExecAllocatorOption) *visitor {
	t.Helper()
	v := &visitor{t: t, host: startHost(t)}
	options = append(append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU, chromedp.Flag("disable-3d-apis", true), // software GL is many times slower
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("accept-lang", "en-US"), chromedp.StartTimeout(*patience),
	), options...)
	if *chromiumPath != "" {
		options = append(options, chromedp.ExecPath(*chromiumPath))
	}
	// The test's own context ends before its clean-up, which still takes a screenshot.
	allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stop)
	v.browser, stop = chromedp.NewContext(allocator)
	t.Cleanup(stop)
	if err := chromedp.Do(v.browser); err != nil {
		t.Fatalf("%v (.ci/run lists the packages that these tests need)", err)
	}
	return v
}

// tab drives one page. Its test fails if the page throws, or asks for anything outside the site's folder.
type tab struct {
	*visitor
	gadget
	ctx   context.Context
	close func()

	mu     sync.Mutex
	faults []string
}

// newTab is blank until visit.
func (v *visitor) newTab(g gadget) *tab {
	v.t.Helper()
	b := &tab{visitor: v}
	b.ctx, b.close = chromedp.NewContext(v.browser, chromedp.WithListener(b.watch), chromedp.WithNewWindow(true))
	if err := chromedp.Do(b.ctx); err != nil {
		v.t.Fatal(err)
	}
	v.t.Cleanup(func() {
		b.close()
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, fault := range b.faults {
			v.t.Error(fault)
		}
	})
	b.runOn(g)
	b.setFocus(true)
	b.permit(&browser.PermissionDescriptor{Name: "persistent-storage"}, "granted")
	return b
}

// openTab is a first visit.
func openTab(t testing.TB, g gadget) *tab { return newVisitor(t).newTab(g).open("") }

func (b *tab) watch(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		if url := e.Request.URL; !strings.HasPrefix(url, b.host.address()) && !strings.HasPrefix(url, "blob:"+b.host.URL) {
			b.faults = append(b.faults, "the page asked for "+url)
		}
	case *runtime.EventExceptionThrown:
		b.faults = append(b.faults, "the page threw "+string(must(json.Marshal(e.ExceptionDetails))))
	case *runtime.EventConsoleAPICalled:
		if len(e.Args) > 0 && e.Type == "log" { // this is where a Go panic goes
			b.faults = append(b.faults, "the page printed "+string(e.Args[0].Value))
		}
	}
}

// patiently is the tab's context, with a deadline for one wait.
func (b *tab) patiently() context.Context {
	ctx, cancel := context.WithTimeout(b.ctx, *patience)
	b.t.Cleanup(cancel)
	return ctx
}

// call sends a command of the DevTools protocol.
func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	result, err := chromedp.Call(b.patiently(), command, params)
	if err != nil {
		b.t.Fatalf("%s: %v", command.Method, err)
	}
	return result
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	result, err := chromedp.Run(b.patiently(), action)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

// evaluate is the value of some JavaScript, once that has settled if it is a promise.
func evaluate[T any](b *tab, script string) T {
	b.t.Helper()
	return run(b, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// awaitScript waits until some JavaScript is true.
func (b *tab) awaitScript(format string, args ...any) {
	b.t.Helper()
	condition := fmt.Sprintf(format, args...)
	if !eventually(func() bool { return evaluate[bool](b, "(async () => Boolean("+condition+"))()") }) {
		b.t.Fatalf("waited in vain for %s", condition)
	}
}

// prepare runs a script at the start of each page from now on.
func (b *tab) prepare(script string) {
	b.t.Helper()
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (b *tab) runOn(g gadget) {
	b.t.Helper()
	b.gadget = g
	call(b, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(g.size.X), Height: int64(g.size.Y), DeviceScaleFactor: g.density, Mobile: g.touch,
	})
	call(b, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: g.touch})
}

func (b *tab) setFocus(focused bool) {
	b.t.Helper()
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: focused})
}

// visit goes to the site, with something after its address.
func (b *tab) visit(suffix string) {
	b.t.Helper()
	run(b, chromedp.Navigate(b.host.address()+suffix))
}

// open is visit, and waits for the game.
func (b *tab) open(suffix string) *tab {
	b.t.Helper()
	b.visit(suffix)
	b.awaitStart()
	return b
}

func (b *tab) awaitStart() {
	b.t.Helper()
	awaitFrame(b.t, b, "the first frame", func(f app.Inspection) bool { return f.Size == b.size && f.Focused })
}

func (b *tab) player() *player { return newPlayer(b.t, b) }

func (b *tab) restart() {
	b.t.Helper()
	run(b, chromedp.Reload())
	b.awaitStart()
}

func (b *tab) inspect() (frame app.Inspection) {
	b.t.Helper()
	if text := evaluate[string](b, `window.mulligan?.inspect?.() ?? ""`); text != "" {
		if err := json.Unmarshal([]byte(text), &frame); err != nil {
			b.t.Fatal(err)
		}
	}
	return frame
}

func (b *tab) screenshot() image.Image {
	b.t.Helper()
	if b.ctx.Err() != nil {
		return image.NewGray(image.Rect(0, 0, 1, 1)) // a closed tab shows nothing
	}
	return must(png.Decode(bytes.NewReader(run(b, chromedp.CaptureScreenshot()))))
}
