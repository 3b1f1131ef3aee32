package textfile

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const byteOrderMark = "\ufeff"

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

// decoder turns a line into UTF-8.
type decoder interface{ String(string) (string, error) }

// legacyDecoder chooses for a file that is not Unicode. It is Chinese if its bytes pair up,
// mostly in the ranges where Big5 or GBK keeps its digits and common characters.
func legacyDecoder(sample []byte) decoder {
	within := func(b, first, last byte) bool { return b >= first && b <= last }
	var pairs, big5, gbk int
	for ; len(sample) > 1; sample = sample[1:] {
		lead, trail := sample[0], sample[1]
		if lead < utf8.RuneSelf {
			continue
		}
		if trail < '@' {
			return charmap.Windows1252.NewDecoder()
		}
		pairs, sample = pairs+1, sample[1:]
		startsWord := within(trail, 'a', 'z') && len(sample) > 1 && within(sample[1], 'a', 'z') // as in "Ärger"
		if within(lead, 0xa1, 0xc6) && lead != 0xa3 && !startsWord {
			big5++
		}
		if trail >= 0xa1 && (within(lead, 0xb0, 0xd7) || lead == 0xa1 || lead == 0xa3 || lead == 0xa9) {
			gbk++
		}
	}
	switch {
	case 2*max(big5, gbk) <= pairs:
		return charmap.Windows1252.NewDecoder()
	case gbk > big5:
		return gbkDecoder()
	}
	return big5Decoder()
}
