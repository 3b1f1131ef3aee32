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
