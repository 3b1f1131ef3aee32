package input

import (
	"strings"
	"unicode"
)

// Key is a key press or its repeat: a typed character in lower case, one of the constants,
// a letter or a digit after "ctrl+" or "ctrl+shift+", or a digit or an arrow after "shift+".
type Key string

// The keys that type nothing.
const (
	Left      Key = "left"
	Right     Key = "right"
	UpArrow   Key = "up"
	DownArrow Key = "down"
	Enter     Key = "enter"
	Space     Key = " "
	Escape    Key = "escape"
	Tab       Key = "tab"
	BackTab   Key = "shift+tab"
	Backspace Key = "backspace"
	Delete    Key = "delete"
	Home      Key = "home"
	End       Key = "end"
	PageUp    Key = "pageup"
	PageDown  Key = "pagedown"
	F2        Key = "f2"
)

// Modifiers are the keys held during a press. Cmd counts as Ctrl.
type Modifiers struct{ Ctrl, Shift bool }

// Split takes "ctrl+" and "shift+" off a key.
func (k Key) Split() (Modifiers, Key) {
	rest, ctrl := strings.CutPrefix(string(k), "ctrl+")
	rest, shift := strings.CutPrefix(rest, "shift+")
	return Modifiers{ctrl, shift}, Key(rest)
}

// Typed is the key for a character. The full-width forms of a Chinese keyboard count as the plain ones.
func Typed(char rune) Key {
	if char >= '！' && char <= '～' {
		char += '!' - '！'
	}
	return Key(unicode.ToLower(char))
}

// Chord is the key for a letter or a digit pressed with Ctrl or Cmd.
func Chord(letter rune, shift bool) Key {
	if shift {
		return "ctrl+shift+" + Typed(letter)
	}
	return "ctrl+" + Typed(letter)
}

// Digit is the value of a digit key.
func (k Key) Digit() (int, bool) {
	if len(k) != 1 || k[0] < '0' || k[0] > '9' {
		return 0, false
	}
	return int(k[0] - '0'), true
}

// Arrow is the direction of an arrow key.
func (k Key) Arrow() (dx, dy int, ok bool) {
	switch k {
	case Left:
		return -1, 0, true
	case Right:
		return 1, 0, true
	case UpArrow:
		return 0, -1, true
	case DownArrow:
		return 0, 1, true
	}
	return 0, 0, false
}

// Repeats reports whether a key should repeat while it is held.
func (k Key) Repeats() bool {
	switch k {
	case Tab, BackTab, Backspace, PageUp, PageDown, "u", "r", "ctrl+z", "ctrl+y", "ctrl+shift+z":
		return true
	}
	_, plain := k.Split()
	_, _, isArrow := plain.Arrow()
	return isArrow
}
