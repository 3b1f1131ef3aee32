package input

import (
	"slices"
	"testing"
	"time"
)

var shift, ctrl = Modifiers{Shift: true}, Modifiers{Ctrl: true}

func TestStrokes(t *testing.T) {
	for name, test := range map[string]struct {
		Stroke
		want Key
	}{
		"a letter":            {Stroke{Place: "KeyU", Char: 'U', Held: shift}, "u"},
		"Dvorak":              {Stroke{Place: "KeyF", Char: 'u'}, "u"},
		"input method digit":  {Stroke{Place: "Digit5"}, "5"},
		"input method letter": {Stroke{Place: "KeyH"}, "h"},
		"input method ?":      {Stroke{Place: "Slash", Held: shift}, "?"},
		"Zhuyin":              {Stroke{Place: "Digit1", Char: 'ㄅ'}, "1"},
		"full width":          {Stroke{Char: '７'}, "7"},
		"a committed word":    {Stroke{Char: '數'}, ""},
		"AZERTY":              {Stroke{Place: "Digit5", Char: '('}, "5"},
		"AZERTY with Shift":   {Stroke{Place: "Digit5", Char: '5', Held: shift}, "5"},
		"AZERTY with AltGr":   {Stroke{Place: "Digit5", Char: '[', Alt: true}, "["},
		"AZERTY undo":         {Stroke{Place: "KeyW", Char: 'z', Held: ctrl}, "ctrl+z"},
		"Russian":             {Stroke{Place: "KeyU", Char: 'г'}, "u"},
		"Russian redo":        {Stroke{Place: "KeyZ", Char: 'Я', Held: Modifiers{true, true}}, "ctrl+shift+z"},
		"Shift and a digit":   {Stroke{Place: "Digit2", Char: '@', Held: shift}, "shift+2"},
		"Shift and the pad":   {Stroke{Place: "Numpad2", Held: shift}, "shift+2"},
		"Ctrl and a digit":    {Stroke{Place: "Digit2", Char: 'é', Held: ctrl}, "ctrl+2"},
		"Shift and an arrow":  {Stroke{Place: "ArrowUp", Held: shift}, "shift+up"},
		"Shift and Tab":       {Stroke{Place: "Tab", Held: shift}, BackTab},
		"Shift and Enter":     {Stroke{Place: "Enter", Held: shift}, Enter},
		"Alt and a letter":    {Stroke{Place: "KeyU", Alt: true}, ""},
		"Ctrl alone":          {Stroke{Place: "ControlLeft", Held: ctrl}, ""},
	} {
		if got := test.Key(); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestKeyboard(t *testing.T) {
	five, three, u := Pressed{"Digit5", '5', true}, Pressed{"Digit3", '3', true}, Pressed{"KeyU", 'u', false}
	tick := func(typed string, pressed ...Pressed) Tick { return Tick{Typed: []rune(typed), Pressed: pressed} }
	holding := func(place Place, t Tick) Tick { t.Down = []Place{place}; return t }
	shifted := func(t Tick) Tick { t.Held = shift; return t }
	for name, test := range map[string]struct {
		ticks []Tick // a quarter of a second apart
		want  []Key
	}{
		"in the order typed":     {[]Tick{tick("535", three, five)}, []Key{"5", "3", "5"}},
		"an input method is on":  {[]Tick{tick("", five), tick("", five), tick("ㄓ")}, []Key{"5", "5"}},
		"it passes keys on late": {[]Tick{tick("", five), tick("5", three), tick("3")}, []Key{"5", "3"}},
		"it is turned off":       {[]Tick{tick("", five), tick("5", five), tick("5", five)}, []Key{"5", "5", "5"}},
		"it takes Shift+5":       {[]Tick{shifted(tick("", five))}, []Key{"shift+5"}},
		"Shift+5, then 3":        {[]Tick{shifted(tick("%3", three, five))}, []Key{"shift+5", "3"}},
		"AZERTY":                 {[]Tick{tick("(\"", Pressed{"Digit3", '"', true}, Pressed{"Digit5", '(', true})}, []Key{"5", "3"}},
		"a keyboard on screen":   {[]Tick{tick("5")}, []Key{"5"}},
		"a held digit":           {[]Tick{holding("Digit5", tick("5", five)), holding("Digit5", tick("55")), tick("5")}, []Key{"5"}},
		"a held undo": {
			[]Tick{holding("KeyU", tick("", u)), holding("KeyU", tick("")), holding("KeyU", tick("")), tick("")}, []Key{"u", "u"},
		},
	} {
		var keyboard Keyboard
		var got []Key
		for i, tick := range test.ticks {
			tick.Now = time.Unix(0, 0).Add(time.Duration(i) * time.Second / 4)
			keys, _ := keyboard.Read(tick)
			got = append(got, keys...)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
