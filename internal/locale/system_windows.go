package locale

import (
	"strings"

	"golang.org/x/sys/windows"
)

// System lists the display languages that the system prefers, for Match.
func System() string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // with none, Match falls back
	return strings.Join(tags, ",")
}

// Windows numbers these errors in its own way.
func init() {
	AddCause(windows.ERROR_DISK_FULL, "error.full", nil)
	AddCause(windows.ERROR_HANDLE_DISK_FULL, "error.full", nil)
	AddCause(windows.ERROR_DISK_QUOTA_EXCEEDED, "error.full", nil)
	AddCause(windows.ERROR_WRITE_PROTECT, "error.denied", nil)
	AddCause(windows.ERROR_INVALID_FUNCTION, "error.folder", nil) // from reading one
}
