package pace

import "time"

const slice = 8 * time.Millisecond

var sliceStart = time.Now()

// breathe sleeps because runtime.Gosched does not return to the browser's event loop.
func breathe() {
	if time.Since(sliceStart) >= slice {
		time.Sleep(time.Millisecond)
		sliceStart = time.Now()
	}
}
