package format

import (
	"math/bits"
	"strings"
	"unicode/utf16"
)

// MaxUnpacked is the most bytes that a link may unpack to.
const MaxUnpacked = 256 << 10

// packedBits reads Base64 as a stream of bits, each character's highest first.
type packedBits struct {
	text   string
	at     int
	failed bool // it ran out, or met another character
}

// read takes a number, lowest bit first.
func (b *packedBits) read(width int) (n int) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	for i := range width {
		value := -1
		if b.at/6 < len(b.text) {
			value = strings.IndexByte(alphabet, b.text[b.at/6])
		}
		b.failed = b.failed || value < 0
		n |= value >> (5 - b.at%6) & 1 << i
		b.at++
	}
	return n
}

// unpack undoes lz-string's compressToBase64, an LZW over UTF-16 units whose dictionary starts empty.
// It stops early once the text is longer than MaxUnpacked.
func unpack(packed string) (text string, complete bool) {
	const narrowUnit, wideUnit, end = 0, 1, 2 // the codes that are no phrase
	type phrase struct{ start, end int }      // in units
	var (
		in       = packedBits{text: strings.ReplaceAll(packed, "-", "/")} // the alphabet for addresses differs in that
		units    []uint16
		phrases  = make([]phrase, end+1)
		previous phrase
	)
	for len(units) <= MaxUnpacked {
		code, start := in.read(bits.Len(uint(len(phrases)))), len(units)
		switch {
		case in.failed || code > len(phrases) || code > end && start == 0:
			return "", false
		case code == end:
			return string(utf16.Decode(units)), true
		case code == narrowUnit || code == wideUnit:
			units, phrases = append(units, uint16(in.read(8<<code))), append(phrases, phrase{start, start + 1})
		case code == len(phrases): // the phrase about to be defined
			units = append(append(units, units[previous.start:previous.end]...), units[previous.start])
		default:
			units = append(units, units[phrases[code].start:phrases[code].end]...)
		}
		if start > 0 {
			phrases = append(phrases, phrase{previous.start, start + 1})
		}
		previous = phrase{start, len(units)}
	}
	return string(utf16.Decode(units)), false
}
