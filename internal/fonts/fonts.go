// Package fonts embeds the typefaces for the window and for print.
// cut.py makes them, and OFL.txt is their licence.
package fonts

import _ "embed"

// Regular is Inter, for Latin text.
//
//go:embed Inter-Regular.ttf
var Regular []byte

// Bold is Inter SemiBold.
//
//go:embed Inter-SemiBold.ttf
var Bold []byte

// Chinese is Noto Sans CJK TC: Latin letters, suit symbols, 5,401 common characters and all of the game's text.
//
//go:embed NotoSansTC-Regular.ttf
var Chinese []byte

// ChineseBold is its bold weight, with only the characters of the game's text.
//
//go:embed NotoSansTC-Bold.ttf
var ChineseBold []byte
