package format

import (
	"slices"

	"mulligan/internal/textfile"
)

// diagnose says why the first of the waiting rows make no grid.
func diagnose(rows []row) *textfile.Error {
	if err := otherSize(rows); err != nil {
		return err
	}
	block := firstBlock(rows)
	if len(block) >= side && hasSpacer(block, 0) {
		block = withoutBlankRows(block)
	}
	width := usualWidth(block)
	for _, r := range block {
		if err := r.fault(width); err != nil {
			return err
		}
	}
	if i := slices.IndexFunc(block, func(r row) bool { return len(r.slots) != side }); i >= 0 && len(block) == side {
		return &textfile.Error{Line: block[i].line, Cause: textfile.RowLength, Count: len(block[i].slots)}
	}
	return &textfile.Error{Line: block[0].line, Cause: textfile.RowCount, Count: len(block)}
}

// firstBlock is the rows that seem meant as the first grid: up to a blank line that does not end a band.
func firstBlock(rows []row) []row {
	first := firstFirm(rows)
	for first > 0 && !rows[first-1].gapAfter && (!isHeader(rows[first-1].slots) || len(rows) < side) {
		first--
	}
	rows = rows[first:]
	doubleSpaced := len(rows) > 2 && rows[0].gapAfter && rows[1].gapAfter
	for i, r := range rows {
		count := i + 1
		endsBand := (count == 3 || count == 6) && rows[2].gapAfter
		if r.gapAfter && !endsBand && !doubleSpaced {
			return rows[:count]
		}
	}
	return rows
}

// usualWidth is how many slots a sound row of the block has: nine, or a few more if most rows have labels.
func usualWidth(block []row) int {
	for width := side + 1; width <= side+2 && len(block) > 2; width++ {
		if 2*countWidth(block, width) > len(block) {
			return width
		}
	}
	return side
}

func countWidth(rows []row, width int) (count int) {
	for _, r := range rows {
		if len(r.slots) == width {
			count++
		}
	}
	return count
}

// fault is what is wrong with the row itself, or nil.
func (r *row) fault(width int) *textfile.Error {
	inner := r.slots
	if len(inner) > side {
		inner = trimWords(inner)
	}
	if i := slices.IndexFunc(inner, slot.isWord); i >= 0 {
		return textfile.Quoting(r.line, textfile.BadCell, inner[i].text)
	}
	switch count := len(inner); {
	case len(r.slots) == width || r.trimmed:
		return nil
	case count >= 2*side-2:
		return countError(r.line, count)
	default:
		return &textfile.Error{Line: r.line, Cause: textfile.RowLength, Count: len(r.slots) - width + side}
	}
}

// otherSize refuses rows that make a square of another size.
func otherSize(rows []row) *textfile.Error {
	filled := withoutBlankRows(rows)
	for _, size := range sizes {
		count := countWidth(rows, size)
		if size != side && count >= size && (count%size == 0 || len(rows) >= lookahead) && 2*countWidth(filled, size) > size {
			return &textfile.Error{Line: rows[0].line, Cause: textfile.OtherSize, Count: size}
		}
	}
	return nil
}

func withoutBlankRows(rows []row) []row {
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !slices.ContainsFunc(r.slots, slot.isCell) })
}
