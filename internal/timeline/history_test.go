package timeline

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// word is a game whose position is the moves that led to it.
type word string

var errRefused = errors.New("refused")

func (w word) Play(letter rune) (word, error) {
	if letter == 'x' {
		return w, errRefused
	}
	return w + word(letter), nil
}

// model is a history kept as plainly as can be.
type model struct {
	here   word
	latest map[word]word // for every position reached; "" where nothing follows
}

func (m *model) walkTo(to word) {
	for i := range len(to) {
		m.latest[to[:i]] = to[:i+1]
	}
	if _, reached := m.latest[to]; !reached {
		m.latest[to] = ""
	}
	m.here = to
}

func (m *model) end() word {
	end := m.here
	for m.latest[end] != "" {
		end = m.latest[end]
	}
	return end
}

func TestHistoryAgreesWithAPlainModel(t *testing.T) {
	for seed := range uint64(20) {
		r := rand.New(rand.NewPCG(seed, 0))
		h, m := New(word("")), &model{latest: map[word]word{"": ""}}
		for range 400 {
			stepBoth(t, r, h, m)
			if *h.At(h.Here()) != m.here || h.Len() != len(m.latest) || len(h.Path()) != len(m.here)+1 {
				t.Fatalf("seed %d: at %q of %d nodes, want %q of %d", seed, *h.At(h.Here()), h.Len(), m.here, len(m.latest))
			}
			// The line is worked out lazily, so it must be right however seldom it is asked for.
			if r.IntN(8) == 0 {
				checkShape(t, h, m)
			}
		}
	}
}

func stepBoth(t *testing.T, r *rand.Rand, h *History[word, rune], m *model) {
	t.Helper()
	switch roll := r.IntN(10); {
	case roll < 4:
		letter := rune("abcx"[r.IntN(4)])
		if err := h.Play(letter); errors.Is(err, errRefused) != (letter == 'x') {
			t.Fatalf("%c: %v", letter, err)
		} else if err == nil {
			m.walkTo(m.here + word(letter))
		}
	case roll < 7:
		if h.Undo() != (m.here != "") {
			t.Fatalf("undo at %q", m.here)
		}
		m.here = m.here[:max(0, len(m.here)-1)]
	case roll < 9:
		next := m.latest[m.here]
		if h.Redo() != (next != "") {
			t.Fatalf("redo at %q", m.here)
		}
		m.here = max(m.here, next)
	default:
		to := Node(r.IntN(h.Len()))
		if forward := h.Jump(to); forward != strings.HasPrefix(string(*h.At(to)), string(m.here)) {
			t.Fatalf("from %q to %q is forward: %v", m.here, *h.At(to), forward)
		}
		m.walkTo(*h.At(to))
	}
}

func checkShape(t *testing.T, h *History[word, rune], m *model) {
	t.Helper()
	end := m.end()
	if line := h.Line(); len(line) != len(end)+1 || *h.At(h.Tip(h.Current())) != end {
		t.Fatalf("the line has %d steps, want %q", len(line), end)
	}
	for n := range Node(h.Len()) {
		if at := *h.At(n); h.OnLine(n) != strings.HasPrefix(string(end), string(at)) || h.OnLine(n) && h.Line()[len(at)] != n {
			t.Fatalf("%q is misplaced on the line to %q", at, end)
		}
	}
	var tips []word
	for _, fork := range h.Forks() {
		tip, shared := *h.At(fork.Tip), 0
		for shared < min(len(tip), len(end)) && tip[shared] == end[shared] {
			shared++
		}
		if tips = append(tips, tip); fork.From != shared {
			t.Fatalf("%q leaves %q at %d", tip, end, fork.From)
		}
	}
	leaves := slices.DeleteFunc(slices.Sorted(maps.Keys(m.latest)), func(w word) bool { return m.latest[w] != "" })
	if slices.Sort(tips); !slices.Equal(tips, leaves) {
		t.Fatalf("the branches end at %q, want %q", tips, leaves)
	}
}

func TestBranchesKeepTheirNumbersAsTheyGrow(t *testing.T) {
	h := New(word(""))
	for _, key := range "ab<c<bd<<ce" {
		if key == '<' {
			h.Undo()
		} else if err := h.Play(key); err != nil {
			t.Fatal(err)
		}
	}
	if first, second := *h.At(h.Tip(0)), *h.At(h.Tip(1)); h.Branches() != 2 || first != "abd" || second != "ace" || h.Current().Number() != 2 {
		t.Errorf("%d branches, ending at %q and %q; on number %d", h.Branches(), first, second, h.Current().Number())
	}
}

type counter int

func (c counter) Play(int) (counter, error) { return c + 1, nil }

// BenchmarkSwitch should cost the same at each length. Every step of both lines is a fork.
func BenchmarkSwitch(b *testing.B) {
	for _, steps := range []int{100, 100_000} {
		b.Run(fmt.Sprint(steps), func(b *testing.B) {
			h := New(counter(0))
			var ends [2]Node
			for side := range ends {
				h.Jump(Root)
				for range steps {
					_ = h.Play(-1) // none is refused
					h.Undo()
					_ = h.Play(side)
				}
				ends[side] = h.Here()
			}
			for i := 0; b.Loop(); i++ {
				h.Jump(ends[i%2])
			}
		})
	}
}
