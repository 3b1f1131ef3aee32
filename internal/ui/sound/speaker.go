package sound

import (
	"bytes"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"
)

// speaker is the system's sound device.
type speaker struct {
	*oto.Context
	voices []*oto.Player // oto stops a player that nothing refers to
}

// openSpeaker waits until the device is ready, which in a browser is after the next click or key.
// On Linux, oto tries PulseAudio's local socket, or the server that the user's PULSE_SERVER names, and then ALSA.
func openSpeaker() (device, error) {
	muteDriverMessages()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sampleRate,
		ChannelCount:    1,
		Format:          oto.FormatFloat32LE,
		BufferSize:      bufferSize,
		ApplicationName: "Mulligan",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return &speaker{Context: context}, context.Err()
}

// bufferSize is prompt, and yet enough to ride out a slow frame. oto rounds it down
// to 2,048 samples, and a browser without audio worklets accepts only a power of two.
const bufferSize = 2048*time.Second/sampleRate + time.Microsecond

func (s *speaker) play(pcm []byte) {
	voice := s.NewPlayer(bytes.NewReader(pcm))
	voice.Play()
	s.voices = append(slices.DeleteFunc(s.voices, func(v *oto.Player) bool { return !v.IsPlaying() }), voice)
}
