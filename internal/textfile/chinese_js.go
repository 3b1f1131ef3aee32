package textfile

import (
	"syscall/js"

	"mulligan/internal/browser"
)

// native is the browser's own decoder, which spares the first download the same tables.
type native struct{ decoder js.Value }

func (n native) String(text string) (string, error) {
	return n.decoder.Call("decode", browser.Array([]byte(text))).String(), nil
}

func gbkDecoder() decoder  { return native{js.Global().Get("TextDecoder").New("gbk")} }
func big5Decoder() decoder { return native{js.Global().Get("TextDecoder").New("big5")} }
