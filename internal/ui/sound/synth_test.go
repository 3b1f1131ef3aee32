package sound

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"testing"
	"time"
)

func peak(wave []float64) float64 { return max(slices.Max(wave), -slices.Min(wave)) }

func TestEffectsAreQuietShortAndSmooth(t *testing.T) {
	const millisecond = sampleRate / 1000
	for e := range effectCount {
		wave := synthesise(e)
		length, longest := time.Duration(len(wave))*time.Second/sampleRate, 500*time.Millisecond
		if e == Win {
			longest = quietSpell / 2
		}
		if length < 50*time.Millisecond || length > longest {
			t.Errorf("effect %d lasts %v", e, length)
		}
		if loudest := peak(wave); loudest < 0.05 || loudest > 0.25 {
			t.Errorf("effect %d peaks at %.3f", e, loudest)
		}
		if first, last := wave[0], wave[len(wave)-1]; first != 0 || last != 0 {
			t.Errorf("effect %d starts at %g and ends at %g", e, first, last)
		}
		if in, out := peak(wave[:millisecond]), peak(wave[len(wave)-millisecond:]); in > peak(wave)/3 || out > peak(wave)/100 {
			t.Errorf("effect %d reaches %.4f in its first millisecond and %.4f in its last", e, in, out)
		}
		for i := 1; i < len(wave); i++ {
			if jump := math.Abs(wave[i] - wave[i-1]); jump > 0.04 {
				t.Fatalf("effect %d jumps by %.3f at sample %d", e, jump, i)
			}
		}
	}
}

func TestToneHasItsPitch(t *testing.T) {
	wave := make([]float64, sampleRate)
	addTone(wave, 440.5, 1, 3)
	rises := 0
	for i := 1; i < len(wave); i++ {
		if wave[i-1] < 0 && wave[i] >= 0 {
			rises++
		}
	}
	if rises != 440 {
		t.Errorf("a second holds %d whole cycles, want 440", rises)
	}
}

func TestEncode(t *testing.T) {
	var got [2]float32
	if err := binary.Read(bytes.NewReader(encode([]float64{0.5, -0.25})), binary.LittleEndian, &got); err != nil || got != [2]float32{0.5, -0.25} {
		t.Errorf("decoded %v, %v", got, err)
	}
}

func BenchmarkSynthesiseLongest(b *testing.B) {
	for b.Loop() {
		encode(synthesise(Win))
	}
}
