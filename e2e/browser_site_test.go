//go:build e2e && linux

package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
)

var webTool = buildOnce("../web")

// builtSite is the folder that make web would give.
var builtSite = sync.OnceValue(func() string {
	folder := filepath.Join(builds, "site")
	if output, err := exec.Command(webTool(), "build", folder).CombinedOutput(); err != nil {
		panic(string(output))
	}
	return folder
})

// subFolder is where every test finds the site, so each one shows that it needs no root of its own.
const subFolder = "/some/games/"

// host is a static host on loopback. Its port is new, so its storage in a browser is empty.
type host struct {
	*httptest.Server
	files atomic.Pointer[http.Handler]
}

func startHost(t testing.TB) *host {
	h := &host{}
	h.serve(siteFiles())
	h.Server = httptest.NewServer(http.StripPrefix(subFolder[:len(subFolder)-1], http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		(*h.files.Load()).ServeHTTP(w, r)
	})))
	t.Cleanup(h.Close)
	return h
}

func siteFiles() http.Handler { return http.FileServerFS(os.DirFS(builtSite())) }

func (h *host) serve(files http.Handler) { h.files.Store(&files) }

// intercept answers for one file of the site, and serves the rest as they are.
func (h *host) intercept(name string, answer http.HandlerFunc) {
	files := http.NewServeMux()
	files.Handle("/", siteFiles())
	files.Handle("/"+name, answer)
	h.serve(files)
}

func (h *host) address() string { return h.URL + subFolder }
