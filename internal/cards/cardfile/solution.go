package cardfile

import (
	"regexp"
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/textfile"
)

var (
	// oneMove is a move in FreeCell's standard notation, as "3h" or "56v6", or in Mulligan's, as "7H>3".
	oneMove = regexp.MustCompile(`^([1-9][1-9a-dhH]|[a-d][1-9h]|[1-9][1-9]v[0-9a-f]|(?i:(\d+:)?[2-9ATJQK][CDHS]>(\d+|[CF])|draw))$`)
	// movesLabel may stand before a list of moves.
	movesLabel = regexp.MustCompile(`^(?i:moves?|solution|winnable)\b:?`)
	// moveInWords is how fc-solve tells a move.
	moveInWords = regexp.MustCompile(`^Move( (a card|\d+ cards|the sequence) |: )`)
	// positionLine is part of a position as fc-solve writes it for other programs.
	positionLine = regexp.MustCompile(`^(Foundations:|Freecells:|Talon:|:)`)
	// positionPicture is the line of a position that fc-solve draws for people.
	positionPicture = regexp.MustCompile(`^([CDHS]-(10|[02-9ATJQK]) *){4}$`)
)

// solution follows the moves and later positions that solvers write after a board, so that they are not taken for deals.
type solution struct {
	framed      bool // between fc-solve's opening rule and its verdict
	hasBoard    bool // the frame's first position has been read
	inPositions bool
	inMoves     bool
}

// takes reports whether a trimmed line is part of a solution, and whether it is a move.
func (s *solution) takes(text string) (taken, isMove bool) {
	switch {
	case text == "":
		return false, false
	case strings.HasPrefix(text, "-=-=-"):
		*s = solution{framed: true}
		return true, false
	case s.framed && strings.HasPrefix(text, "===="):
		s.inPositions, s.hasBoard = true, true
		return true, false
	case strings.HasPrefix(text, "This game is ") || strings.HasPrefix(text, "Total number of states"):
		*s = solution{}
		return true, false
	case s.framed && !s.hasBoard && (positionPicture.MatchString(text) || strings.Trim(text, "- ") == ""):
		return true, false
	case strings.HasPrefix(text, "Move") && moveInWords.MatchString(text):
		s.inPositions = true
		return true, true
	case s.inPositions && (positionLine.MatchString(text) || s.framed && s.hasBoard && !strings.HasPrefix(text, "#") && isDrawn(text)):
		return true, false
	}
	s.inPositions, s.inMoves = false, isMoves(text) && (s.inMoves || !couldBeDeal(text))
	return s.inMoves, s.inMoves
}

// isDrawn reports whether a line could be part of a drawn position: a rule, the foundations, or a row of cards.
func isDrawn(text string) bool {
	list, unknown := cardsIn(strings.ReplaceAll(text, "-", ""))
	return len(list) < int(cards.Count)/2 && (len(unknown) == 0 || strings.Contains(text, "-"))
}

func isMoves(text string) bool {
	if strings.ContainsAny(text, "KQ") && !strings.Contains(text, ">") {
		return false // the fast path, for most lines of cards
	}
	moves := strings.FieldsFunc(movesLabel.ReplaceAllString(text, ""), func(r rune) bool { return r == ' ' || r == ',' || r == '\t' })
	for _, move := range moves {
		if !oneMove.MatchString(move) {
			return false
		}
	}
	return len(moves) > 0
}

// couldBeDeal reports whether a line of moves is also a deal number, or different cards: "3h" is the three of hearts too.
func couldBeDeal(text string) bool {
	if strings.Trim(text, "0123456789") == "" {
		return true
	}
	list, unknown := cardsIn(text)
	seen := Layout{}.noCards()
	return len(unknown) == 0 && !strings.Contains(text, ">") && seen.add(list, 0) == nil
}

// passSolution passes over a line of a solution. After a number of two digits the moves are reported, since
// that number may have been the first of them.
func (d *dealer) passSolution(isMove bool, at int) error {
	d.afterGap, d.lost = true, false
	if !isMove {
		return nil
	}
	fault := &textfile.Error{Line: at, Cause: textfile.OnlyMoves}
	d.sink.Suspect(fault)
	if d.allMoves { // what seemed the start of another deal
		d.lines, d.seen = d.lines[:0], seenCards{}
	}
	if d.afterShortNumber {
		d.afterShortNumber = false
		return d.sink.Skip(fault)
	}
	return nil
}
