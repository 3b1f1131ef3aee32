package solver

import (
	"context"

	"mulligan/internal/analysis"
	"mulligan/internal/games/freecell"
)

// shorterStates bounds each of Shorter's searches, which together take about 5 ms.
const shorterStates = 2500

// Shorter searches a fixed while for a line that wins from p in fewer actions than line,
// by counting each move made against a state. It returns the shortest that it knows.
func (s *Solver) Shorter(ctx context.Context, p freecell.Position, line []freecell.Action) []freecell.Action {
	x := &s.search
	if !x.start(&p, freecell.CellCount) {
		return line
	}
	defer x.release()
	for _, cost := range []int32{60, 120, 200} {
		for _, style := range styles {
			style[step] = cost
			if x.over || x.run(ctx, &style, shorterStates) != analysis.Winnable {
				continue
			}
			if found := x.line(); len(found) < len(line) && freecell.Wins(p, found) {
				line = found
			}
		}
	}
	return line
}
