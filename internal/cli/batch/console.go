//go:build !js

package batch

import (
	"fmt"
	"io"

	"mulligan/internal/locale"
)

// Console is what a command runs in.
type Console struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	*locale.Printer
}

// Complain tells the player of an error.
func (c *Console) Complain(err error) { fmt.Fprintln(c.Stderr, "mulligan:", c.Error(err)) }

// Worded is an error that is a sentence for the player already.
type Worded string

func (w Worded) Error() string { return string(w) }

func init() { locale.AddError(func(_ *locale.Printer, w Worded) string { return string(w) }) }

// Examples is the end of a command's help. The indent keeps the lines from being rewrapped.
func Examples(lines ...string) string {
	text := "Examples:\n"
	for _, line := range lines {
		text += "\n    " + line
	}
	return text
}
