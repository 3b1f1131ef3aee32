// Package wording turns Klondike's data into sentences. Importing it adds its messages to package locale.
package wording

import (
	"embed"

	"mulligan/internal/games/klondike"
	"mulligan/internal/locale"
)

//go:embed messages/*.json
var messages embed.FS

func init() {
	locale.AddMessages(messages)
	locale.AddError(func(p *locale.Printer, r klondike.Refusal) string { return In(p).refusal(r) })
}

// Printer is a locale.Printer that also knows Klondike.
type Printer struct{ *locale.Printer }

// In is the printer for p's language.
func In(p *locale.Printer) Printer { return Printer{p} }
