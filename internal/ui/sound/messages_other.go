//go:build !linux

package sound

func muteDriverMessages() {}
