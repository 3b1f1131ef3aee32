package browser

import (
	"fmt"
	"path"
	"syscall/js"
)

// Site stands in for an embed.FS whose files would weigh on the first download. The site's build copies them.
type Site struct{}

// ReadFile fetches a file by its base name, in the version that started this worker.
func (Site) ReadFile(name string) ([]byte, error) {
	response, err := Await(js.Global().Call("fetch", path.Base(name)+js.Global().Get("location").Get("search").String()))
	if err != nil {
		return nil, err
	}
	if !response.Get("ok").Bool() {
		return nil, fmt.Errorf("%s: status %d", name, response.Get("status").Int())
	}
	buffer, err := Await(response.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	return Bytes(js.Global().Get("Uint8Array").New(buffer)), nil
}
