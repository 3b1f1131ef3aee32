package wording

import (
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/locale"
)

func TestSentences(t *testing.T) {
	en, zh := In(locale.New(locale.English)), In(locale.New(locale.Chinese))
	row, box := sudoku.Clash{House: sudoku.Row.House(3), Digit: 5}, sudoku.Clash{House: sudoku.Box.House(4), Digit: 5}
	for _, c := range [][2]string{
		{en.Clashes([]sudoku.Clash{row}), "Row 4 already has a 5."},
		{en.Clashes([]sudoku.Clash{row, box}), "Row 4 and box 5 already have a 5."},
		{en.Clashes([]sudoku.Clash{{House: row.House, Digit: 8}}), "Row 4 already has an 8."},
		{zh.Clashes([]sudoku.Clash{row}), "第 4 列已經有 5 了。"},
		{zh.T("sudoku.remaining") + zh.T("sudoku.errors") + zh.T("ending.title") + zh.T("game.undo"), "剩餘格數錯誤格數恭喜完成！上一步"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
