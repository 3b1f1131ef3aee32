package pace

import (
	"sync"
	"syscall/js"
	"time"

	"mulligan/internal/browser"
)

// slice is how long work may keep the page waiting.
const slice = 6 * time.Millisecond

var (
	sliceStart time.Time
	turns      = make(chan struct{})
)

// port takes one message for each goroutine that waits for its turn.
var port = sync.OnceValue(func() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	browser.Listen(channel.Get("port1"), func(js.Value) { go func() { turns <- struct{}{} }() }, "message")
	channel.Get("port1").Call("start")
	return channel.Get("port2")
})

// breathe waits for a message to pass through the browser's event loop. runtime.Gosched never
// goes there, and nor does a short sleep while other work or the collector fills the gap.
func breathe() {
	if time.Since(sliceStart) >= slice {
		port().Call("postMessage", nil)
		<-turns
		sliceStart = time.Now()
	}
}
