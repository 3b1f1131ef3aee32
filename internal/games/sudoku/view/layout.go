package view

import (
	"mulligan/internal/games/sudoku/gridview"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

const (
	padKeys     = 12 // nine digits and three aids
	keyGap      = 6.0
	leastBoard  = 9*30 + gridview.Frame // nothing that opens may leave cells under 30 px
	leastStatus = 52.0
	row         = widget.Target + widget.Gap // what a row of buttons takes
	column      = 60 + keyGap                // and the least that a column of them does
)

// layout is where everything goes.
type layout struct {
	board.Areas
	counters scene.Rect
	modes    scene.Rect // a row or a column; empty if not wanted, or if a message has its place
	pad      scene.Rect
	padRows  int // 4 rows of three keys, or 2 rows of six
}

// key is the place of a digit, for 0 to 8, or of an aid.
func (l layout) key(index int) scene.Rect {
	return l.pad.Tile(index, padKeys/l.padRows, l.padRows, keyGap)
}

// arrange puts the controls beside the board in a wide room and under it in a tall one.
// Showing the modes moves neither the board nor the pad. With no place of their own, they take that of an idle status line.
func arrange(room board.Room, modes, leftHanded bool) layout {
	l := arrangeTall(room, modes)
	if room.Body.W >= room.Body.H*1.1 {
		l = arrangeWide(room, modes)
	}
	if modes && l.modes.Empty() && room.Idle() {
		l.modes, l.Status = l.Status.CutBottom(widget.Target, 0), scene.Rect{}
	}
	for _, r := range []*scene.Rect{&l.Board, &l.Status, &l.Tools, &l.Timeline, &l.Ending, &l.pad, &l.modes, &l.counters} {
		if leftHanded && r.Y >= room.Body.Y {
			*r = r.Mirror(room.Body)
		}
	}
	return l
}

// cutTimeline cuts the whole timeline if that leaves keep, and otherwise its one-row form.
func cutTimeline(from *scene.Rect, room board.Room, keep float64) scene.Rect {
	height := room.Timeline(from.W)
	if height == 0 {
		return scene.Rect{}
	}
	if from.H-height-widget.Gap < keep {
		height = widget.Target
	}
	return from.CutBottom(height, widget.Gap)
}

// cutModes takes a row from the status line's room, if it has one to spare.
func (l *layout) cutModes() bool {
	spare := l.Status.H >= leastStatus+row
	if spare {
		l.modes = l.Status.CutBottom(widget.Target, widget.Gap)
	}
	return spare
}

func arrangeTall(room board.Room, modes bool) layout {
	l := layout{padRows: 2}
	rest := room.Body.Inset(10, 0)
	rest.CutBottom(widget.Gap, 0)
	key := scene.Clamp(rest.H/14, widget.Target, 64)
	padHeight := 2*key + keyGap
	below := leastStatus + padHeight + key + 3*widget.Gap
	side := min(rest.W, rest.H-row-below)
	if timeline := room.Timeline(min(rest.W, 500)); timeline > 0 {
		beside := func(height float64) float64 { return min(rest.W, rest.H-row-below-height) }
		side = beside(timeline + widget.Gap)
		if side < min(rest.W, 500) {
			side = beside(row)
		}
	}
	if narrowed := min(rest.W-column, rest.H-below); side < leastBoard && narrowed > side {
		return arrangeCramped(room, rest, narrowed, modes)
	}
	rest = rest.Centred(max(side, 370), side+row+below+230)
	side = max(0, side)

	l.counters = rest.CutTop(widget.Target, widget.Gap)
	l.Board = rest.CutTop(side, widget.Gap).Centred(side, side)
	l.Ending = rest
	l.Tools = rest.CutBottom(key, widget.Gap)
	l.Timeline = cutTimeline(&rest, room, padHeight+widget.Gap+leastStatus-0.5)
	l.pad = rest.CutBottom(padHeight, widget.Gap)
	l.Status = rest
	if modes && !l.cutModes() {
		l.modes = l.counters.CutRight(max(l.counters.W*0.62, 4*(widget.Target+2)), keyGap)
	}
	return l
}

// arrangeCramped is for a small phone. A column beside the board has the counters, and the modes or,
// when the timeline takes their row, the tools.
func arrangeCramped(room board.Room, rest scene.Rect, side float64, modes bool) layout {
	l := layout{padRows: 2}
	const buttons, leastCounters = 4*widget.Target + 3*keyGap, 2 * (32 + keyGap)
	var above scene.Rect // for the counters, if a column of them and the buttons would be taller than the board
	if side < buttons+leastCounters && rest.H >= side+leastStatus+4*row+widget.Gap {
		above = rest.CutTop(widget.Target, widget.Gap)
	}
	l.counters = rest.CutTop(side, widget.Gap)
	l.Board = l.counters.CutLeft(side, keyGap)
	l.Ending = rest
	l.Tools = rest.CutBottom(widget.Target, widget.Gap)
	l.pad = rest.CutBottom(2*widget.Target+keyGap, widget.Gap)
	l.Status = rest
	switch {
	case room.Tools > 4: // a replay has too many for the column, and no use for the pad
		l.Status, l.pad = l.Status.Union(l.pad), scene.Rect{}
		l.Timeline = l.Status.CutBottom(widget.Target, widget.Gap)
		l.counters = l.counters.Centred(l.counters.W, 2*l.counters.W)
	case room.Timeline(rest.W) > 0:
		l.Timeline, l.Tools = l.Tools, l.counters.CutBottom(buttons, keyGap)
	case modes:
		l.modes = l.counters.CutBottom(buttons, keyGap)
	default:
		l.counters = l.counters.Centred(l.counters.W, 2*l.counters.W)
	}
	if !above.Empty() {
		l.counters = above
	}
	return l
}

func arrangeWide(room board.Room, modes bool) layout {
	l := layout{padRows: 4}
	short := room.Body.H < 470
	margin := scene.Clamp(room.Body.H/30-4, 8, 40)
	rest := room.Body.Inset(margin, 0)
	rest.CutBottom(scene.Clamp(rest.H-leastBoard, 4, margin), 0)
	panelWidth := scene.Clamp(rest.H*0.48, 290, 440)
	if short {
		panelWidth = scene.Clamp(rest.W-rest.H-margin, 300, 520)
	}
	side := min(rest.H, rest.W-panelWidth-margin)
	if !short {
		timeline := room.Timeline(side + margin + panelWidth)
		side = min(side, rest.H-timeline-min(timeline, widget.Gap))
		rest = rest.Centred(side+margin+panelWidth, max(side, 464)+timeline+min(timeline, widget.Gap))
		l.Timeline = cutTimeline(&rest, room, 0)
	}
	side = max(0, side)
	rest = rest.Centred(side+margin+panelWidth, rest.H)
	l.Board = rest.CutLeft(side, margin).Centred(side, side)
	rest = rest.Inset(0, 2)

	key := scene.Clamp((rest.H-270)/5, widget.Target, 100)
	switch {
	case short && room.Bar.W >= 260:
		l.counters = room.Bar.Centred(300, 36)
	case rest.H >= 5*widget.Target: // in less, the keys need it all
		l.counters = rest.CutTop(min(key, 56), widget.Gap)
	}
	l.Ending = rest
	l.Tools = rest.CutBottom(min(key, 68), widget.Gap)
	if short {
		l.padRows, l.Timeline = 2, cutTimeline(&rest, room, 2*key+keyGap+widget.Gap+leastStatus)
	}
	l.pad = rest.CutBottom(float64(l.padRows)*(key+keyGap)-keyGap, widget.Gap)
	l.Status = rest
	if modes {
		l.cutModes()
	}
	return l
}

// givePadToStatus makes room for a long sentence.
func (l *layout) givePadToStatus() {
	if !l.modes.Intersect(l.Status.Union(l.pad)).Empty() {
		l.modes = scene.Rect{}
	}
	l.Status, l.pad = l.Status.Union(l.pad), scene.Rect{}
}
