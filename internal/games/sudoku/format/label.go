package format

import (
	"slices"
	"strings"
	"time"
)

// withoutRemark cuts off a comment or an arrow at the end of a line.
func withoutRemark(text string) string {
	for _, start := range []string{" #", "\t# ", " //", "<-", "←"} {
		text, _, _ = strings.Cut(text, start)
	}
	return text
}

// withoutLabels cuts a row's name off either end.
func withoutLabels(text string) string {
	fields := strings.FieldsFunc(text, isSeparator)
	for count := min(3, len(fields)-1); count > 0; count-- { // "Row 1" is two fields
		if (count == 1 || !isCell(firstRune(fields[0]))) && isLabel(strings.Join(fields[:count], "")) {
			fields = fields[count:]
			break
		}
	}
	if last := len(fields) - 1; last > 0 && isLabel(fields[last]) {
		fields = fields[:last]
	}
	return strings.Join(fields, " ")
}

// isLabel reports whether text names a row: "A", "r1", "Row 1", "1.". A bare
// number looks like a cell, so only the whole block can tell (see window).
func isLabel(text string) bool {
	text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if len(text) == 1 {
		return text >= "a" && text <= "k" // some skip I, and J with it
	}
	i := strings.IndexAny(text, decimals)
	return i >= 0 && slices.Contains([]string{"r1", "row1", "1.", "第1列", "第1行"}, text[:i]+"1"+text[i+1:])
}

// isSerialNumber tells a number that titles a puzzle from the start of one, which is mostly zeros.
func isSerialNumber(text string) bool {
	return len(text) < side && only(text, decimals) && strings.Count(text, "0")*2 <= len(text)
}

// isFramed reports whether text is a number between two strokes, such as "--- 12 ---".
func isFramed(text string) bool {
	fields := strings.Fields(text)
	return len(fields) == 3 && fields[0] == fields[2] && only(fields[0], ruleMarks) && only(fields[1], decimals)
}

// hasDate reports whether a short line holds a date of this century: a title, though it is all in cells.
func hasDate(text string) bool {
	return len(text) < gridCells/2 && slices.ContainsFunc(strings.FieldsFunc(strings.ReplaceAll(text, "/", "-"), isSeparator), isDate)
}

func isDate(text string) bool {
	date := strings.ReplaceAll(text, ".", "-")
	if len(date) > len(time.DateOnly) || strings.Count(date, "-") != 2 {
		return false
	}
	return slices.ContainsFunc([]string{"2006-1-2", "2-1-2006", "1-2-2006", "02-01-06", "01-02-06"}, func(layout string) bool {
		day, err := time.Parse(layout, date)
		return err == nil && day.Year()/100 == 20
	})
}
