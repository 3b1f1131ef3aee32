//go:build e2e && linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/ui/input"
)

// X's codes for the keys in the places of a US keyboard's.
const (
	keyW input.Key = "25"
	keyR input.Key = "27"
	keyU input.Key = "30"
	keyZ input.Key = "52"
)

func digitKey(d sudoku.Digit) input.Key { return input.Key(fmt.Sprint(9 + int(d))) }

// playsByPlace enters two digits, undoes one by a letter and one by a chord, and redoes one.
// A key that counted twice would show as a step too far.
func (d *desktop) playsByPlace(z input.Key) {
	b := newPlayer(d.t, d).atBoard(puzzleOf(sudoku.Easy))
	grids := []sudoku.Grid{b.grid}
	for _, c := range b.empty()[:2] {
		b.tap(b.cell(c).Centre())
		b.keys(digitKey(b.solution[c]))
		b.seesGrid(with(b.grid, c, b.solution[c]))
		grids = append(grids, b.grid)
	}
	for i, key := range []input.Key{keyU, "ctrl+" + z, keyR} {
		b.keys(key)
		b.settle()
		b.seesGrid(grids[1-i%2])
	}
}

var easyPuzzle = []string{"sudoku", "--level", "easy", "--seed", "1"}

func TestKeyboardLayouts(t *testing.T) {
	for layout, z := range map[string]input.Key{"fr": keyW, "ru": keyZ} {
		t.Run(layout, func(t *testing.T) {
			d := newDesktop(t, laptopSize)
			d.succeeds(d.command("setxkbmap", layout))
			d.launch(easyPuzzle...)
			d.playsByPlace(z)
		})
	}
}

func TestInputMethod(t *testing.T) {
	for _, method := range []string{"chewing", "keyboard-us"} { // one keeps the keys, and one passes them on late
		t.Run(method, func(t *testing.T) {
			d := newDesktop(t, laptopSize)
			d.env = []string{"XMODIFIERS=@im=fcitx", "LANG=C.UTF-8", "DBUS_SESSION_BUS_ADDRESS=disabled:"}
			for name, text := range map[string]string{
				"profile": fmt.Sprintf("[Groups/0]\nName=A\nDefault Layout=us\nDefaultIM=%[1]s\n[Groups/0/Items/0]\nName=%[1]s\n[GroupOrder]\n0=A\n", method),
				"config":  "[Behavior]\nActiveByDefault=True\n",
			} {
				path := d.path(".config/fcitx5/" + name)
				if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(text), 0o600) != nil {
					t.Fatal("cannot write", path)
				}
			}
			command := d.runs(d.command("fcitx5", "--disable=all", "--enable=xcb,xim,keyboard,chewing"))
			command.Env = append(command.Env, d.env...)
			startProcess(t, command)
			serving := func() *exec.Cmd { return d.command("xprop", "-root", "XIM_SERVERS") }
			if !eventually(func() bool { return strings.Contains(d.succeeds(serving()), "fcitx") }) {
				t.Fatal("fcitx5 did not start")
			}
			d.launch(easyPuzzle...)
			d.playsByPlace(keyZ)
		})
	}
}
