//go:build !js

package cli

import (
	"io"
	"os"
	"runtime"

	"golang.org/x/term"

	"mulligan/internal/ui/window"
)

// launched reports whether the program seems started from a desktop's menu, where nobody sees standard error.
func launched(stdin io.Reader, stderr io.Writer) bool {
	in, _ := stdin.(*os.File)
	out, isFile := stderr.(*os.File)
	return isFile && window.HasDisplay() && !term.IsTerminal(int(in.Fd())) && !term.IsTerminal(int(out.Fd())) && !captured(out)
}

// captured reports whether a script in a terminal reads the output, and must not be kept waiting by a window.
func captured(out *os.File) bool {
	name := "/dev/tty"
	if runtime.GOOS == "windows" {
		name = "CONIN$"
	}
	terminal, err := os.Open(name)
	if err != nil {
		return false
	}
	defer terminal.Close()
	info, err := out.Stat()
	return err == nil && info.Mode()&os.ModeNamedPipe != 0
}

// nowhere reports whether there is no standard error at all, as in a Windows program without a console.
func nowhere(stderr io.Writer) bool {
	file, isFile := stderr.(*os.File)
	if !isFile {
		return false
	}
	_, err := file.Stat()
	return err != nil
}

// shown is an error that the player has seen on the screen.
type shown struct{ error }

func (s shown) Unwrap() error { return s.error }
