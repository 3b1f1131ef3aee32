package app

import (
	"testing"

	"mulligan/internal/games/sudoku"
)

type evictable struct {
	*browser
	atRisk   bool
	warnings int
}

func (t *evictable) WantsWarning() bool { return t.atRisk }
func (t *evictable) NoteWarning()       { t.warnings++ }

func TestSavesAtRiskAreToldOnceAndNotToANewcomer(t *testing.T) {
	for name, c := range map[string]struct {
		atRisk   bool
		onwards  func(*player)
		warnings int
	}{
		"at home":          {true, func(p *player) { p.press("home") }, 1},
		"in the next game": {true, func(p *player) { p.startSudoku(sudoku.Easy, 2) }, 1},
		"lasting storage":  {false, func(p *player) { p.press("home") }, 0},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			storage := &evictable{browser: p.platform, atRisk: c.atRisk}
			p.App.platform = storage
			p.startSudoku(sudoku.Easy, 1)
			p.press("home")
			p.winSudoku(1)
			<-p.risk.asked.Done()
			p.settle()
			if storage.warnings > 0 {
				t.Fatal("it was told too soon")
			}
			c.onwards(p)
			if c.atRisk {
				p.expect(p.T("risk.warning"))
				p.press("risk.backup")
				p.until("the backup is made", func() bool { return p.transfer.task == nil })
			}
			if backedUp := len(p.platform.exported) > 0; backedUp != c.atRisk {
				t.Errorf("backed up: %t", backedUp)
			}
			p.startSudoku(sudoku.Easy, 3)
			p.press("home")
			if storage.warnings != c.warnings || p.has("risk.backup") {
				t.Errorf("%d warnings; the screen says: %s", storage.warnings, p.text())
			}
		})
	}
}
