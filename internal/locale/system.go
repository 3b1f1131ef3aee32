//go:build !js && !windows

package locale

import (
	"strings"

	system "github.com/jeandeaual/go-locale"
)

// System lists the languages that the system prefers, for Match.
func System() string {
	tags, _ := system.GetLocales() // with none, Match falls back
	return strings.Join(tags, ",")
}
