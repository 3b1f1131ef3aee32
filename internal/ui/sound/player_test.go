package sound

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

var errUnplugged = errors.New("unplugged")

// recorder is a device that notes what is done to it.
type recorder struct {
	mutex     sync.Mutex
	events    []string
	unplugged bool
}

func (r *recorder) note(event string) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.events = append(r.events, event)
	if r.unplugged {
		return errUnplugged
	}
	return nil
}

func (r *recorder) play([]byte)    { _ = r.note("play") }
func (r *recorder) Suspend() error { return r.note("suspend") }
func (r *recorder) Resume() error  { return r.note("resume") }

func TestPlayer(t *testing.T) {
	type step struct {
		effect Effect
		pause  time.Duration
	}
	for _, test := range []struct {
		name    string
		opening time.Duration
		steps   []step
		want    []string
	}{
		{"sleeps when quiet", 0, []step{{Place, time.Minute}, {Draw, time.Second}}, []string{"play", "suspend", "resume", "play"}},
		{"stays awake in play", 0, []step{{Place, quietSpell - 1}, {Place, quietSpell - 1}}, []string{"play", "play"}},
		{"merges a burst", 0, []step{{Place, 0}, {Place, 0}, {Win, tooSoon}, {Place, 0}}, []string{"play", "play", "play"}},
		{"waits for a quick device", tooLate / 2, []step{{Hint, time.Second}}, []string{"play"}},
		{"drops what a slow device missed", 2 * tooLate, []step{{Hint, time.Second}, {Undo, 0}}, []string{"play"}},
		{"ignores unknown effects", 0, []step{{effectCount, 0}, {Refuse, 0}}, []string{"play"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				out := new(recorder)
				player := Player{open: func() (device, error) { time.Sleep(test.opening); return out, nil }}
				for _, s := range test.steps {
					player.Play(s.effect)
					time.Sleep(s.pause)
				}
				synctest.Wait()
				out.mutex.Lock()
				if !slices.Equal(out.events, test.want) {
					t.Errorf("the device saw %v, want %v", out.events, test.want)
				}
				out.unplugged = true
				out.mutex.Unlock()
				time.Sleep(2 * quietSpell) // synctest fails unless the failure ends the player's goroutine
			})
		})
	}
}

func TestPlayNeverBlocksWithoutADevice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		attempts := 0
		player := Player{open: func() (device, error) { attempts++; return nil, errUnplugged }}
		for range 1000 {
			player.Play(Place)
		}
		synctest.Wait()
		if attempts != 1 {
			t.Errorf("the device was tried %d times", attempts)
		}
	})
}
