// Package locale turns the games' data into sentences in English or Traditional Chinese.
// The text is in messages/AREA.LANGUAGE.json.
package locale

import (
	"embed"
	"io/fs"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// Language is a BCP 47 tag that the game has text for.
type Language string

// The languages.
const (
	English Language = "en"
	Chinese Language = "zh-TW"
)

// Languages lists them all, the fallback first.
var Languages = []Language{English, Chinese}

// ID names a message.
type ID string

// Args fills a message's {{.Name}} fields. Count also picks the plural form.
type Args map[string]any

//go:embed messages/*.json
var messages embed.FS

var bundle = sync.OnceValue(func() *i18n.Bundle {
	b := i18n.NewBundle(language.English)
	files, _ := fs.Glob(messages, "messages/*.json") // the pattern is well formed
	for _, file := range files {
		if _, err := b.LoadMessageFileFS(messages, file); err != nil {
			panic(err) // embedded, so any test of this package finds it
		}
	}
	return b
})

// Printer speaks one language.
type Printer struct {
	Language  Language
	localizer *i18n.Localizer
}

// New returns the printer for a language.
func New(l Language) *Printer { return &Printer{l, i18n.NewLocalizer(bundle(), string(l))} }

// T is the message without fields that id names.
func (p *Printer) T(id ID) string { return p.F(id, nil) }

// F is the message that id names, with its fields filled in. A missing message
// comes out as its id between ⟦ and ⟧, which tests look for.
func (p *Printer) F(id ID, args Args) string {
	text, err := p.localizer.Localize(&i18n.LocalizeConfig{MessageID: string(id), TemplateData: args, PluralCount: args["Count"]})
	if err != nil && text == "" {
		return "⟦" + string(id) + "⟧"
	}
	return text
}

// List joins items as a sentence would: "1, 2 and 3".
func (p *Printer) List(items []string) string {
	if len(items) == 0 {
		return ""
	}
	text := items[0]
	for i, item := range items[1:] {
		id := ID("list.next")
		if i == len(items)-2 {
			id = "list.last"
		}
		text = p.F(id, Args{"Head": text, "Item": item})
	}
	return text
}
