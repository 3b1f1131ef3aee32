package textfile

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

const byteOrderMark = "\ufeff"

// withoutUTF16 turns UTF-16 into UTF-8, passes other bytes on, and drops a byte order mark.
func withoutUTF16(r io.Reader) *bufio.Reader {
	source := bufio.NewReader(&stickyReader{source: r})
	head := peekLine(source)
	if order, ok := utf16Order(head); ok {
		decoder := unicode.UTF16(order, unicode.UseBOM).NewDecoder()
		return bufio.NewReader(&stickyReader{source: decoder.Reader(source)})
	}
	if bytes.HasPrefix(head, []byte(byteOrderMark)) {
		_, _ = source.Discard(len(byteOrderMark)) // they are in the buffer
	}
	return source
}

// stickyReader repeats its first error, which a Peek would otherwise use up.
type stickyReader struct {
	source io.Reader
	err    error
}

func (r *stickyReader) Read(p []byte) (n int, err error) {
	if r.err == nil {
		n, r.err = r.source.Read(p)
	}
	return n, r.err
}

// peekLine shows the start of the file, and waits for no more than one line of a pipe.
func peekLine(source *bufio.Reader) []byte {
	const enough = 512
	for {
		_, err := source.Peek(source.Buffered() + 1)
		head, _ := source.Peek(source.Buffered())
		wholeLine := len(head) > 1 && bytes.ContainsAny(head[len(head)-1:], "\r\n") && utf8.Valid(head)
		if err != nil || wholeLine || len(head) >= enough {
			return head
		}
	}
}

// utf16Order goes by the byte order mark, or else by the order that gives more
// of the characters that puzzles are written in.
func utf16Order(head []byte) (order unicode.Endianness, ok bool) {
	little, big := familiarUnits(head, binary.LittleEndian), familiarUnits(head, binary.BigEndian)
	switch {
	case bytes.HasPrefix(head, []byte{0xff, 0xfe}):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(head, []byte{0xfe, 0xff}):
		return unicode.BigEndian, true
	case big > little:
		return unicode.BigEndian, big > len(head)/16
	}
	return unicode.LittleEndian, little > len(head)/16
}

func familiarUnits(head []byte, order binary.ByteOrder) (count int) {
	for ; len(head) >= 2; head = head[2:] {
		r := rune(order.Uint16(head))
		if r > 0 && r < utf8.RuneSelf || r == '\u3000' || r >= '０' && r <= '９' {
			count++
		}
	}
	return count
}

// toUTF8 guesses the encoding line by line, since a legacy title may head a clean file.
func toUTF8(line []byte) string {
	if utf8.Valid(line) {
		return string(line)
	}
	if text, ok := fromDoubleByte(line); ok {
		return text
	}
	return fromWestern(line)
}

// fromWestern decodes Windows-1252, which is Latin-1 but for 32 characters.
func fromWestern(line []byte) string {
	differing := []rune("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ")
	var text strings.Builder
	for _, b := range line {
		if b >= 0x80 && b < 0xa0 {
			text.WriteRune(differing[b-0x80])
		} else {
			text.WriteRune(rune(b))
		}
	}
	return text.String()
}

// fromDoubleByte decodes a line that looks like Big5 or GBK. Their tables are too
// large for the browser build, so only what a grid needs survives; the rest becomes U+FFFD.
func fromDoubleByte(line []byte) (string, bool) {
	isLower := func(i int) bool { return i >= 0 && i < len(line) && line[i] >= 'a' && line[i] <= 'z' }
	var text strings.Builder
	afterLetter := false
	for i := 0; i < len(line); i++ {
		if line[i] < utf8.RuneSelf {
			text.WriteByte(line[i])
			afterLetter = isLower(i)
			continue
		}
		// No Chinese character starts with 0xA0, the Western no-break space, or sits inside a Latin word.
		if i+1 == len(line) || line[i] == 0xa0 || line[i+1] < '@' || afterLetter || isLower(i+2) {
			return "", false
		}
		text.WriteRune(doubleByteRune(rune(binary.BigEndian.Uint16(line[i:]))))
		i++
	}
	return text.String(), true
}

func doubleByteRune(code rune) rune {
	const big5Zero, big5Space, big5Stop, gbkZero, gbkSpace, gbkStop = 0xa2af, 0xa140, 0xa144, 0xa3b0, 0xa1a1, 0xa3ae
	switch {
	case code >= big5Zero && code <= big5Zero+9:
		return '０' + code - big5Zero
	case code >= gbkZero && code <= gbkZero+9:
		return '０' + code - gbkZero
	case code == big5Space || code == gbkSpace:
		return ' '
	case code == big5Stop || code == gbkStop:
		return '．'
	}
	return utf8.RuneError
}
