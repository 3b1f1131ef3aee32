//go:build !js

package fonts

import _ "embed"

// Chinese is Noto Sans CJK TC: Latin letters, suit symbols, 5,401 common characters and all of the game's text.
//
//go:embed NotoSansTC-Regular.ttf
var Chinese []byte

// ChineseBold is its bold weight, with only the characters of the game's text.
//
//go:embed NotoSansTC-Bold.ttf
var ChineseBold []byte
