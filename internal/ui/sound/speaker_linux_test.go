package sound

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// The test runs itself again, to hear what C libraries print, in a process whose
// PulseAudio socket is missing and whose ALSA configuration has no device.
func TestMissingDeviceIsReportedWithoutPrinting(t *testing.T) {
	const child = "MULLIGAN_TEST_NO_DEVICE"
	if os.Getenv(child) != "" {
		if _, err := openSpeaker(); err == nil {
			os.Exit(1)
		}
		os.Exit(0)
	}
	folder := t.TempDir()
	config := filepath.Join(folder, "alsa.conf")
	if err := os.WriteFile(config, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = []string{
		child + "=1", "HOME=" + folder, "GOCOVERDIR=" + folder,
		"ALSA_CONFIG_PATH=" + config, "PULSE_SERVER=unix:" + filepath.Join(folder, "missing"),
	}
	if output, err := cmd.CombinedOutput(); err != nil || len(output) > 0 {
		t.Errorf("the process ended with %v and printed %q", err, output)
	}
}
