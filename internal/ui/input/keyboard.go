package input

import (
	"slices"
	"time"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 60 * time.Millisecond
	echoTime       = time.Second // how long an input method may hold a character back
)

// Tick is what a keyboard that is polled has done since the last poll.
type Tick struct {
	Now     time.Time
	Pressed []Pressed // in no order
	Down    []Place
	Typed   []rune // in order, but with no word of which key typed them
	Held    Modifiers
	Alt     bool
}

// Pressed is a key that went down during a tick.
type Pressed struct {
	Place    Place
	Label    rune // its character in the layout, without Shift, or 0
	Released bool // it is up again
}

// Keyboard turns ticks into keys. A key that types no character, as under an input method, counts
// by its label, and its character is dropped if that comes after all. The zero value is ready.
type Keyboard struct {
	unechoed []Key // counted by their labels
	echoEnd  time.Time

	last     Place // the key pressed last, while it is down
	repeated Key
	repeatAt time.Time
}

// Read gives a tick's keys. If repeatIn is not 0, another tick is due after that time.
func (k *Keyboard) Read(t Tick) (keys []Key, repeatIn time.Duration) {
	for _, s := range k.strokes(t) {
		if key := s.Key(); key != "" {
			keys = append(keys, key)
			k.last, k.repeated, k.repeatAt = s.Place, key, t.Now.Add(repeatDelay)
		}
	}
	switch {
	case !slices.Contains(t.Down, k.last):
		k.last = ""
	case !k.repeated.Repeats():
	case len(keys) > 0:
		return keys, repeatDelay
	case !t.Now.Before(k.repeatAt):
		k.repeatAt = t.Now.Add(repeatInterval)
		return []Key{k.repeated}, repeatInterval
	}
	return keys, 0
}

func (k *Keyboard) strokes(t Tick) []Stroke {
	stroke := func(place Place, char rune) Stroke { return Stroke{place, char, t.Held, t.Alt} }
	// The order of keys within a tick is lost, but one that is up again came before one that is still down.
	someReleased := slices.ContainsFunc(t.Pressed, func(p Pressed) bool { return p.Released })
	var early, late []Stroke
	var typists []Pressed
	for _, p := range t.Pressed {
		_, named := namedPlaces[p.Place]
		switch {
		case !named && !t.Held.Ctrl:
			if p.Label != 0 || p.Place.american() != 0 {
				typists = append(typists, p)
			}
		case p.Released || !someReleased:
			early = append(early, stroke(p.Place, p.unshifted(t.Held)))
		default:
			late = append(late, stroke(p.Place, p.unshifted(t.Held)))
		}
	}
	chars := k.withoutEchoes(t)
	if t.Held.Ctrl || len(typists) == 0 && k.last != "" { // the system's own repeats
		chars = nil
	}
	for _, char := range chars {
		var place Place
		if i := typistOf(char, typists, chars); i >= 0 {
			place = typists[i].Place
			typists = slices.Delete(typists, i, i+1)
		}
		early = append(early, stroke(place, char))
	}
	for _, p := range typists {
		if s := stroke(p.Place, p.unshifted(t.Held)); !t.Alt {
			early = append(early, s)
			k.unechoed, k.echoEnd = append(k.unechoed, s.Key()), t.Now.Add(echoTime)
		}
	}
	return append(early, late...)
}

// unshifted is the label, unless Shift would have changed it.
func (p Pressed) unshifted(held Modifiers) rune {
	if label := Typed(p.Label); held.Shift && (label < "a" || label > "z") {
		return 0
	}
	return p.Label
}

// typistOf finds the key with a character for its label, or else one whose label was not typed.
func typistOf(char rune, typists []Pressed, typed []rune) int {
	labels := func(p Pressed, char rune) bool { return Typed(p.Label) == Typed(char) }
	if i := slices.IndexFunc(typists, func(p Pressed) bool { return labels(p, char) }); i >= 0 {
		return i
	}
	return slices.IndexFunc(typists, func(p Pressed) bool {
		return !slices.ContainsFunc(typed, func(other rune) bool { return labels(p, other) })
	})
}

func (k *Keyboard) withoutEchoes(t Tick) (chars []rune) {
	if t.Now.After(k.echoEnd) {
		k.unechoed = nil
	}
	for _, char := range t.Typed {
		if i := slices.Index(k.unechoed, Typed(char)); i >= 0 {
			k.unechoed = slices.Delete(k.unechoed, i, i+1)
		} else {
			chars = append(chars, char)
		}
	}
	return chars
}
