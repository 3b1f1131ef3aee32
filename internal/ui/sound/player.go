package sound

import (
	"sync"
	"time"
)

const (
	// quietSpell is how long the device stays awake after a sound begins. It outlasts every effect.
	quietSpell = 4 * time.Second
	// tooLate is the delay after which a sound would no longer seem to belong to its cause.
	tooLate = 400 * time.Millisecond
	// tooSoon is the least time between two plays of one effect. Closer ones would only add up to a louder one.
	tooSoon = 45 * time.Millisecond
)

// Player plays effects. The zero value is ready, and is safe for concurrent use.
// A program should have only one, because the device can be opened only once.
type Player struct {
	start    sync.Once
	requests chan request
	open     func() (device, error) // nil for the system's device
}

type request struct {
	effect Effect
	made   time.Time
}

// device is somewhere for sound to go.
type device interface {
	play(pcm []byte)
	Suspend() error
	Resume() error
}

// Play starts an effect and returns at once. The first call opens the device in the background;
// where there is none, the player stays silent.
func (p *Player) Play(e Effect) {
	if e >= effectCount {
		return
	}
	p.start.Do(func() {
		p.requests = make(chan request, 16)
		if p.open == nil {
			p.open = openSpeaker
		}
		go p.serve()
	})
	select {
	case p.requests <- request{e, time.Now()}:
	default:
	}
}

// serve plays what is asked for until the device fails. An open device asks for silence
// many times a second, so it is suspended whenever the game goes quiet.
func (p *Player) serve() {
	out, err := p.open()
	var (
		pcm    [effectCount][]byte
		played [effectCount]time.Time
		quiet  = time.After(quietSpell) // nil while suspended
	)
	for err == nil {
		select {
		case <-quiet:
			err, quiet = out.Suspend(), nil
		case r := <-p.requests:
			if time.Since(r.made) > tooLate || time.Since(played[r.effect]) < tooSoon {
				continue
			}
			if quiet == nil && out.Resume() != nil {
				return
			}
			if pcm[r.effect] == nil {
				pcm[r.effect] = encode(synthesise(r.effect))
			}
			out.play(pcm[r.effect])
			played[r.effect], quiet = time.Now(), time.After(quietSpell)
		}
	}
}
