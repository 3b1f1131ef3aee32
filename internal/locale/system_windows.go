package locale

import (
	"errors"
	"io/fs"
	"strings"
	"syscall"

	"golang.org/x/sys/windows"
)

// System lists the display languages that the system prefers, for Match.
func System() string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // with none, Match falls back
	return strings.Join(tags, ",")
}

// sameAs gives the errors that Windows numbers in its own way.
var sameAs = map[syscall.Errno]error{
	windows.ERROR_DISK_FULL:           syscall.ENOSPC,
	windows.ERROR_HANDLE_DISK_FULL:    syscall.ENOSPC,
	windows.ERROR_DISK_QUOTA_EXCEEDED: syscall.ENOSPC,
	windows.ERROR_WRITE_PROTECT:       fs.ErrPermission,
	windows.ERROR_INVALID_FUNCTION:    syscall.EISDIR, // from reading a folder
}

func init() {
	errorWordings = append(errorWordings, func(p *Printer, err error) (string, bool) {
		errno, _ := errors.AsType[syscall.Errno](err)
		if same := sameAs[errno]; same != nil {
			return p.Error(same), true
		}
		return "", false
	})
}
