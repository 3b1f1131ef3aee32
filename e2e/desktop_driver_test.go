//go:build e2e && linux

package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"mulligan/internal/ui/app"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

var (
	laptopSize = scene.Point{X: 1280, Y: 800}
	phoneSize  = scene.Point{X: 390, Y: 844}
)

// account is a user's home folder, which holds the saves, the settings and the exports.
type account string

func (a account) path(name string) string { return filepath.Join(string(a), name) }

// runs makes a command run as this user, outside the checkout.
func (a account) runs(command *exec.Cmd) *exec.Cmd {
	command.Dir = string(a)
	command.Env = append(command.Env, "HOME="+string(a), "XDG_RUNTIME_DIR="+string(a), "MULLIGAN_HOME="+string(a))
	return command
}

// desktop drives the real window with the X server's mouse and keyboard.
type desktop struct {
	*display
	account
	size    scene.Point
	running *process
	starter []string // the command that runs the program, if it is not this machine's build
	env     []string
}

// newDesktop is a new user at a new display. Nothing runs until launch.
func newDesktop(t testing.TB, size scene.Point) *desktop {
	home := account(t.TempDir())
	return &desktop{display: startDisplay(t), account: home, size: size}
}

func openDesktop(t testing.TB, args ...string) *desktop {
	d := newDesktop(t, laptopSize)
	d.launch(args...)
	return d
}

const inspectionFile = "frame.json"

func (d *desktop) program(args ...string) *exec.Cmd {
	if d.starter == nil {
		d.starter = []string{program()}
	}
	command := d.runs(d.command(d.starter[0], slices.Concat(d.starter[1:], args)...))
	command.Env = slices.Concat(command.Env, d.env, []string{"MULLIGAN_INSPECT=" + d.path(inspectionFile)})
	return command
}

// succeeds runs a command to its end, and returns what it printed.
func (d *desktop) succeeds(command *exec.Cmd) string {
	d.t.Helper()
	output, err := command.CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s: %v (.ci/run lists the packages that these tests need)\n%s", command, err, output)
	}
	return string(output)
}

// launch puts the window in the screen's corner, so that the two share their coordinates.
func (d *desktop) launch(args ...string) {
	d.t.Helper()
	d.running = startProcess(d.t, d.program(args...))
	// Ebitengine sets the size once more after showing the window, and only then reports the focus.
	awaitFrame(d.t, d, "the window to open", func(f app.Inspection) bool { return f.Focused })
	awaitFrame(d.t, d, "the window to take its size", func(f app.Inspection) bool {
		ready := f.Size == d.size
		if !ready {
			line := fmt.Sprintf("search --onlyvisible --name Mulligan windowmove 0 0 windowsize %.0f %.0f", d.size.X, d.size.Y)
			_ = d.command("xdotool", strings.Fields(line)...).Run() // the wait reports a failure
		}
		return ready
	})
}

func (d *desktop) restart() {
	d.t.Helper()
	d.running.end(syscall.SIGKILL)
	if err := os.Remove(d.path(inspectionFile)); err != nil {
		d.t.Fatal(err)
	}
	d.launch()
}

func (d *desktop) inspect() (frame app.Inspection) {
	d.t.Helper()
	d.running.requireRunning(d.t)
	if data, err := os.ReadFile(d.path(inspectionFile)); err == nil {
		if err := json.Unmarshal(data, &frame); err != nil {
			d.t.Fatal(err)
		}
	}
	return frame
}

func (d *desktop) tap(at scene.Point) {
	d.t.Helper()
	deliver(d.t, d, func() { d.xdotool("mousemove %.0f %.0f click --delay 0 1", at.X, at.Y) })
}

func (d *desktop) drag(from, to scene.Point) {
	d.t.Helper()
	deliver(d.t, d, func() {
		// The program reads the pointer's place once a frame, so it must see the press before the motion.
		d.xdotool("mousemove %.0f %.0f mousedown 1", from.X, from.Y)
		awaitFrame(d.t, d, "the press to arrive", func(f app.Inspection) bool { return f.Pressed != "" })
		midway := from.Towards(to, 0.5)
		d.xdotool("mousemove %.0f %.0f", midway.X, midway.Y)
		d.xdotool("mousemove %.0f %.0f mouseup 1", to.X, to.Y)
	})
}

// hold cannot wait, because a right click does not count as a press: a scenario waits for its effect.
func (d *desktop) hold(at scene.Point) {
	d.t.Helper()
	d.xdotool("mousemove %.0f %.0f click --delay 0 3", at.X, at.Y)
}

// keysyms are X's names for those keys that it calls something else.
var keysyms = map[input.Key]string{
	input.Left: "Left", input.Right: "Right", input.UpArrow: "Up", input.DownArrow: "Down",
	input.Enter: "Return", input.Space: "space", input.Escape: "Escape", input.Tab: "Tab", input.Backspace: "BackSpace", input.BackTab: "shift+Tab",
}

func keysym(key input.Key) string {
	_, plain := key.Split()
	return strings.TrimSuffix(string(key), string(plain)) + cmp.Or(keysyms[plain], string(plain))
}

func (d *desktop) keys(keys ...input.Key) {
	d.t.Helper()
	for _, key := range keys {
		deliver(d.t, d, func() { d.xdotool("key --delay 0 %s", keysym(key)) })
	}
}

// holdKey keeps a key down for as long as meanwhile takes.
func (d *desktop) holdKey(key input.Key, meanwhile func()) {
	d.t.Helper()
	d.xdotool("keydown %s", keysym(key))
	meanwhile()
	d.xdotool("keyup %s", keysym(key))
}

func (d *desktop) paste(text string) {
	d.t.Helper()
	d.copy(text)
	d.keys("ctrl+v")
}

func (d *desktop) screenshot() image.Image {
	return d.capture(image.Rect(0, 0, int(d.size.X), int(d.size.Y)))
}
