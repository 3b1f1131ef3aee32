package sound

import "github.com/ebitengine/purego"

// muteDriverMessages stops ALSA from filling the terminal with complaints on a machine with no sound card.
// Its error handler becomes a C function that ignores its arguments and changes nothing.
func muteDriverMessages() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	if harmless, err := purego.Dlsym(alsa, "snd_asoundlib_version"); err == nil {
		purego.SyscallN(setHandler, harmless)
	}
}
