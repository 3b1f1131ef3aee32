//go:build !js

package batch

import (
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress is a bar on standard error, which is invisible unless that is a terminal. It is also
// invisible when the output is piped, since the next command would print into the middle of it.
func (c *Console) progress(count func() int) *progressbar.ProgressBar {
	total := 0
	if isTerminal(c.Stderr) && !isPipe(c.Stdout) {
		total = count()
	}
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(c.Stderr), progressbar.OptionSetVisibility(total != 0), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(), progressbar.OptionSetSpinnerChangeInterval(0),
	)
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func isPipe(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&fs.ModeNamedPipe != 0
}
