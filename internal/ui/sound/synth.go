package sound

import (
	"context"
	"encoding/binary"
	"math"
	"math/cmplx"
	"math/rand/v2"

	"mulligan/internal/pace"
)

const sampleRate = 44100

// note is one stroke of a sound. Times are in seconds, and a loudness of 1 is full scale.
type note struct {
	timbre                         timbre
	pitch, start, length, loudness float64
}

// timbre fills a wave with a sound that dies away.
type timbre func(wave []float64, pitch float64)

// wood is a soft mallet on a wooden bar, whose overtone is two octaves up and brief.
func wood(wave []float64, pitch float64) {
	addTone(wave, pitch, 0.85, 5)
	addTone(wave, 4*pitch, 0.15, 16)
}

// bell is a small chime.
func bell(wave []float64, pitch float64) {
	addTone(wave, pitch, 0.78, 4.5)
	addTone(wave, 2*pitch, 0.16, 7)
	addTone(wave, 3*pitch, 0.06, 12)
}

// brush is card sliding over card: noise in a band around the pitch, which swells and fades.
func brush(wave []float64, pitch float64) {
	noise := rand.New(rand.NewPCG(1, 2))
	rate := 1 - math.Exp(-2*math.Pi*pitch/sampleRate)
	var once, twice, rumble float64
	for i := range wave {
		once += rate * (2*noise.Float64() - 1 - once)
		twice += rate * (once - twice)
		rumble += rate / 3 * (twice - rumble)
		t := float64(i) / float64(len(wave))
		wave[i] = 16 * t * (1 - t) * (1 - t) * (twice - rumble)
	}
}

// addTone adds a sine whose level falls by the factor e^decay over the wave.
func addTone(wave []float64, pitch, level, decay float64) {
	phasor, step := complex(level, 0), cmplx.Exp(complex(-decay/float64(len(wave)), 2*math.Pi*pitch/sampleRate))
	for i := range wave {
		wave[i] += imag(phasor)
		phasor *= step
	}
}

func samplesIn(seconds float64) int { return int(seconds * sampleRate) }

// synthesise mixes an effect's notes. Each fades in and out, so that none clicks.
func synthesise(e Effect) []float64 {
	const attack, release = 0.004 * sampleRate, 0.02 * sampleRate
	var mix []float64
	for _, n := range scores[e] {
		start, wave := samplesIn(n.start), make([]float64, samplesIn(n.length))
		n.timbre(wave, n.pitch)
		mix = append(mix, make([]float64, max(0, start+len(wave)-len(mix)))...)
		for i, sample := range wave {
			mix[start+i] += n.loudness * sample * min(1, float64(i)/attack, float64(len(wave)-1-i)/release)
		}
		_ = pace.Yield(context.Background()) // a browser draws its frames on this thread; nothing cancels this
	}
	return mix
}

// encode writes a wave as little-endian 32-bit floats.
func encode(wave []float64) []byte {
	pcm := make([]byte, 0, 4*len(wave))
	for _, sample := range wave {
		pcm = binary.LittleEndian.AppendUint32(pcm, math.Float32bits(float32(sample)))
	}
	return pcm
}
