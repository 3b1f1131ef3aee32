package exchange

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/sudoku"
	"mulligan/internal/play"
)

// ErrDamagedLink means that a share link was cut short or changed on its way.
var ErrDamagedLink = errors.New("the link is damaged")

// Fragment is the part of a share link from its '#' on: "#sudoku-GRID-SUM", or
// "#klondike-DRAW-DEAL-SUM" with a deal's number or its cards. The sum is there because
// a link that lost a digit would otherwise open some other game.
func Fragment(h play.Header) string {
	body := fmt.Sprintf("%s-%s", h.Game, strings.ReplaceAll(h.Start, ".", "0"))
	if h.Game == play.KlondikeKind {
		deal := strings.ReplaceAll(h.Start, " ", "")
		if h.Number != nil {
			deal = fmt.Sprint(*h.Number)
		}
		body = fmt.Sprintf("%s-%d-%s", h.Game, h.Draw, deal)
	}
	return "#" + signed(body)
}

func signed(body string) string {
	return fmt.Sprintf("%s-%04x", body, uint16(crc32.ChecksumIEEE([]byte(body))))
}

// linkPattern finds a share link's fragment, whole or damaged: at the end of an address, or by itself.
var linkPattern = regexp.MustCompile(`\S#(?:sudoku|klondike)\b|^#(?:sudoku|klondike)\b\S*\n$`)

// isLink reports whether text is one line that holds a share link.
func isLink(text []byte) bool { return bytes.Count(text, []byte("\n")) == 1 && linkPattern.Match(text) }

// fragmentPattern stops at the words and punctuation that follow a link in a message.
var fragmentPattern = regexp.MustCompile(`#(?:sudoku|klondike)-[\w-]+`)

// ParseLink is the start of the game that a link, or its fragment, carries.
func ParseLink(ctx context.Context, link string) (play.Header, error) {
	fragment := strings.TrimPrefix(fragmentPattern.FindString(link), "#")
	body := fragment[:max(0, strings.LastIndexByte(fragment, '-'))]
	if signed(body) != fragment {
		return play.Header{}, ErrDamagedLink
	}
	switch fields := strings.Split(body, "-"); {
	case len(fields) == 2 && play.Kind(fields[0]) == play.SudokuKind:
		if givens, err := sudoku.ParseGrid(fields[1]); err == nil {
			return play.GivenPuzzle(ctx, sudoku.NewPosition(givens), "")
		}
	case len(fields) == 3 && play.Kind(fields[0]) == play.KlondikeKind && (fields[1] == "1" || fields[1] == "3"):
		return parseDeal(fields[2], klondike.DrawCount(fields[1][0]-'0'))
	}
	return play.Header{}, ErrDamagedLink
}

func parseDeal(text string, draw klondike.DrawCount) (play.Header, error) {
	if number, err := strconv.ParseUint(text, 10, 64); err == nil {
		return play.NumberedDeal(klondike.DealNumber(number), draw), nil
	}
	var names []string
	for ; len(text) > 2; text = text[2:] {
		names = append(names, text[:2])
	}
	deal, err := cards.ParseDeck(strings.Join(append(names, text), " "))
	if err != nil {
		return play.Header{}, ErrDamagedLink
	}
	return play.GivenDeal(deal, draw), nil
}
