package app

import (
	"strings"
	"testing"

	"mulligan/internal/backup"
	"mulligan/internal/games/sudoku"
	"mulligan/internal/locale"
	"mulligan/internal/settings"
	"mulligan/internal/ui/input"
)

func TestABackupGoesToAnotherDevice(t *testing.T) {
	p := newPlayer(t)
	game := p.startSudoku(sudoku.Easy, 1)
	p.enter(slip(game, true))
	p.prefs.change(settings.Language.To(string(locale.Chinese)))
	p.press("menu", "settings")
	p.keys(input.End)
	p.press("backup.make")
	p.until("the backup", func() bool { return p.transfer.task == nil })
	name := backup.Name(p.library.Now())
	p.expect(name)

	other := newPlayer(t)
	other.send(input.File{Name: name, Data: p.platform.exported[:len(p.platform.exported)-1]})
	other.until("the refusal", func() bool { return other.says("damaged") })
	other.send(input.File{Name: name, Data: p.platform.exported})
	other.until("the restore", func() bool { return other.says("新增 1 局") })
	other.settle()
	other.press("sudoku.play")
	other.expectStep(1)
}

func TestADamagedLineLeavesTheOthersOnOffer(t *testing.T) {
	p := newPlayer(t)
	line := p.puzzle(sudoku.Easy, 1).Start + "\n"
	p.paste(strings.Repeat(line, 7) + line[1:] + strings.Repeat(line, 292))
	p.expect("299", "line 8")
	p.press("pick.0")
	p.expectStep(0)
}

func TestTheMenuCopiesPencilMarks(t *testing.T) {
	p := newPlayer(t)
	game := p.startSudoku(sudoku.Easy, 1)
	p.enter(slip(game, false))
	p.press("menu", "send", "transcript")
	if text := p.platform.copied; !strings.HasPrefix(text, game.Header.Start+"\n+--") {
		t.Errorf("copied\n%s", text)
	}
}
