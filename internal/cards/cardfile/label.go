package cardfile

import (
	"regexp"
	"strconv"
	"strings"
)

// label is what the words before a colon say about the cards after it.
type label struct {
	stock  bool
	inPlay bool // a pile that is empty at the start
	column int  // its number plus 1, as some count from 0
	named  bool // it is called a column, and not only numbered
}

var (
	stockLabel  = regexp.MustCompile(`^(the )?(stock|stockpile|talon|draw pile)\b|^牌[堆庫]`)
	inPlayLabel = regexp.MustCompile(`^(waste|foundations?|founds|free ?cells|cells|fc)( \d)?$`)
	columnLabel = regexp.MustCompile(`^(column|col|pile|tableau|tableau pile|[ct]|第)? ?(\d|10) ?[疊欄]?$`)
	// emptyPiles matches nothing, dashes, or fc-solve's "H-0 C-0 D-0 S-0".
	emptyPiles = regexp.MustCompile(`(?i)^([CDHS]-0|empty|none|[^\pL\d])*$`)
)

func parseLabel(text string) label {
	text = strings.ToLower(strings.Join(words(text), " "))
	l := label{stock: stockLabel.MatchString(text), inPlay: inPlayLabel.MatchString(text)}
	if match := columnLabel.FindStringSubmatch(text); match != nil {
		number, _ := strconv.Atoi(match[2]) // it is digits
		l.column, l.named = number+1, match[1] != ""
	}
	return l
}
