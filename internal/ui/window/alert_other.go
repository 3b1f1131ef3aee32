//go:build !js && !windows

package window

import (
	"os/exec"
	"runtime"
)

// Alert tells the player why there is no window, by the system's own means if it has any.
func Alert(text string) {
	command := exec.Command("notify-send", "--icon=mulligan", "--", "Mulligan", text)
	if runtime.GOOS == "darwin" {
		command = exec.Command("osascript", "-e", "on run argv", "-e", `display alert "Mulligan" message (item 1 of argv)`, "-e", "end run", "--", text)
	}
	_ = command.Run() // the text has gone to standard error too
}
