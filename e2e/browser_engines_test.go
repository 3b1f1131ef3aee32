//go:build e2e && linux

package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mulligan/internal/games/freecell"
)

// shortGames play each game a little, and find it again after a reload.
var shortGames = []func(*player){resumeSudoku, resumeKlondike, resumeFreeCell, hintedPuzzle}

const cellDeal freecell.DealNumber = 617

func resumeFreeCell(p *player) {
	t := &cellTable{player: p, position: freecell.NewPosition(cellDeal.Deal())}
	p.paste(fmt.Sprint("FreeCell ", cellDeal))
	for pile := range 2 {
		card, _ := t.position.Tableau[pile].Top()
		best, _ := t.position.BestAction(card)
		t.move(best)
	}
	p.crash()
	t.seesPosition()
}

// hintedPuzzle needs a Web Worker.
func hintedPuzzle(p *player) {
	b := p.pastePuzzle(nearlySolved(1, 3))
	p.explainHint()
	b.win()
}

func TestBrowserOtherEngines(t *testing.T) {
	for name, start := range map[string]func(testing.TB) session{"Firefox": startFirefox, "WebKit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t, openRemote(t, start))
			for _, play := range shortGames {
				play(p)
				p.press("home")
			}
		})
	}
}

// firefoxPreferences leave it no way to any host but one named by its address.
const firefoxPreferences = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("intl.accept_languages", "en-US");
`

// startFirefox speaks Marionette, since Debian has no geckodriver to translate.
func startFirefox(t testing.TB) session {
	profile := t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600); err != nil {
		t.Fatal(err)
	}
	firefox := exec.Command("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)
	firefox.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + profile}
	running := startProcess(t, firefox)
	var port []byte
	if !eventually(func() bool {
		running.requireRunning(t)
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		return len(port) > 0
	}) {
		t.Fatal("Firefox did not start")
	}
	conn := must(net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port))))
	m := marionette{conn, bufio.NewReader(conn)}
	t.Cleanup(func() {
		_, _ = m.call("Marionette:Quit", object{}) // or its children would still be writing to the profile
		conn.Close()
		<-running.ended
	})
	must(m.receive()) // its greeting
	must(m.call("WebDriver:NewSession", object{}))
	return func(c command, parameters object) (json.RawMessage, error) {
		return m.call("WebDriver:"+c.name, parameters)
	}
}

// marionette carries messages as their length, a colon and JSON.
type marionette struct {
	net.Conn
	reader *bufio.Reader
}

func (m marionette) receive() ([]byte, error) {
	_ = m.SetDeadline(time.Now().Add(*patience)) // it fails only where reading does too
	var length int
	if _, err := fmt.Fscanf(m.reader, "%d:", &length); err != nil {
		return nil, err
	}
	message := make([]byte, length)
	_, err := io.ReadFull(m.reader, message)
	return message, err
}

func (m marionette) call(name string, parameters object) (json.RawMessage, error) {
	request := must(json.Marshal([]any{0, 1, name, parameters}))
	if _, err := fmt.Fprintf(m, "%d:%s", len(request), request); err != nil {
		return nil, err
	}
	message, err := m.receive()
	if err != nil {
		return nil, err
	}
	var failure *struct{ Message string }
	var result struct{ Value json.RawMessage }
	if err := json.Unmarshal(message, &[]any{new(int), new(int), &failure, &result}); err != nil || failure == nil {
		return result.Value, err
	}
	return nil, errors.New(failure.Message)
}

// startWebKit runs WebKitGTK, which has Safari's engine, on a display of its own.
func startWebKit(t testing.TB) session {
	spare := must(net.Listen("tcp", "127.0.0.1:0")) // the driver cannot pick a port and tell it
	address := spare.Addr().(*net.TCPAddr)
	server := startDisplay(t).command("WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", address.Port))
	server.Env = append(server.Env, "HOME="+t.TempDir(), "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory")
	server.WaitDelay = time.Second // the browser's processes share its output
	spare.Close()
	running, client := startProcess(t, server), http.Client{Timeout: *patience}
	send := func(method, path string, parameters object) (json.RawMessage, error) {
		var body io.Reader
		if method == http.MethodPost {
			body = bytes.NewReader(must(json.Marshal(parameters)))
		}
		response, err := client.Do(must(http.NewRequest(method, fmt.Sprintf("http://%s/%s", address, path), body)))
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var result struct{ Value json.RawMessage }
		if err := json.NewDecoder(response.Body).Decode(&result); err != nil || response.StatusCode == http.StatusOK {
			return result.Value, err
		}
		return nil, errors.New(string(result.Value))
	}
	eventually(func() bool {
		running.requireRunning(t)
		_, err := send(http.MethodGet, "status", nil)
		return err == nil
	})
	var opened struct{ SessionID string }
	answer, err := send(http.MethodPost, "session", object{"capabilities": object{}})
	if err != nil || json.Unmarshal(answer, &opened) != nil {
		t.Fatalf("WebKit did not start: %v", err)
	}
	t.Cleanup(func() { _, _ = send(http.MethodDelete, "session/"+opened.SessionID, nil) }) // this closes the browser
	return func(c command, parameters object) (json.RawMessage, error) {
		return send(c.method, "session/"+opened.SessionID+"/"+c.path, parameters)
	}
}
