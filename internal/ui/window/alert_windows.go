package window

import "golang.org/x/sys/windows"

// Alert tells the player why there is no window, by the system's own means.
func Alert(text string) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr("Mulligan"), windows.MB_ICONERROR)
}
