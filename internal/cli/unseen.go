//go:build !js

package cli

import (
	"io"
	"os"

	"golang.org/x/term"

	"mulligan/internal/ui/window"
)

// launched reports whether the program seems started from a desktop's menu, where nobody sees standard error.
func launched(stdin io.Reader, stderr io.Writer) bool {
	in, _ := stdin.(*os.File)
	out, isFile := stderr.(*os.File)
	return isFile && window.HasDisplay() && !term.IsTerminal(int(in.Fd())) && !term.IsTerminal(int(out.Fd()))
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
