package exchange

import "mulligan/internal/play"

// IsOurs reports whether an address's fragment is that of a share link, whole or damaged. Apps add fragments of their own.
func IsOurs(games []*play.Definition, fragment string) bool {
	return pattern(games, `^#GAME(-|$)`).MatchString(fragment)
}
