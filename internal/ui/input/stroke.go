package input

import (
	"strings"
	"unicode"
)

// Place is where a key lies, whatever the layout, by its name in KeyboardEvent.code: "KeyQ", "Digit1", "ArrowUp".
type Place string

var namedPlaces = map[Place]Key{
	"ArrowLeft": Left, "ArrowRight": Right, "ArrowUp": UpArrow, "ArrowDown": DownArrow,
	"Enter": Enter, "NumpadEnter": Enter, "Escape": Escape, "Tab": Tab, "Backspace": Backspace, "Delete": Delete,
	"Home": Home, "End": End, "PageUp": PageUp, "PageDown": PageDown, "F1": "?", "F2": F2,
}

var punctuation = map[Place]rune{
	"Space": ' ', "Minus": '-', "Equal": '=', "BracketLeft": '[', "BracketRight": ']',
	"Comma": ',', "Period": '.', "NumpadDecimal": '.', "Slash": '/', "NumpadAdd": '+', "NumpadSubtract": '-',
}

// american is what the key types on a US keyboard, or 0.
func (p Place) american() rune {
	for _, prefix := range []string{"Key", "Digit", "Numpad"} {
		if rest, ok := strings.CutPrefix(string(p), prefix); ok && len(rest) == 1 {
			return unicode.ToLower(rune(rest[0]))
		}
	}
	return punctuation[p]
}

// Stroke is a press of one key as the system reports it.
type Stroke struct {
	Place Place
	Char  rune // what the layout makes of it; 0 if an input method took it
	Held  Modifiers
	Alt   bool // Alt, Option or AltGr is held
}

// Key is what a stroke means to the app, or "". Latin letters and punctuation follow the
// layout. The digit row, other scripts and keys that type nothing go by their place.
func (s Stroke) Key() Key {
	if key, named := namedPlaces[s.Place]; named {
		if _, _, isArrow := key.Arrow(); s.Held.Shift && (isArrow || key == Tab) {
			return "shift+" + key
		}
		return key
	}
	typed, place := Typed(s.Char), s.Place.american()
	_, typedDigit := typed.Digit()
	char := place
	switch {
	case typedDigit: // AZERTY's digits need Shift, which then means nothing more
		char = rune(typed[0])
	case unicode.IsDigit(place) && !s.Alt:
		if s.Held.Shift && !s.Held.Ctrl {
			return "shift+" + Typed(place)
		}
	case s.Char != 0 && len(typed) == 1:
		char = rune(typed[0])
	case s.Alt || place == 0:
		return ""
	case place == '/' && s.Held.Shift:
		char = '?'
	}
	if s.Held.Ctrl {
		return Chord(char, s.Held.Shift)
	}
	return Typed(char)
}
