package view

import (
	"mulligan/internal/games/sudoku/gridview"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

const (
	keyGap      = 6.0
	leastBoard  = 9*30 + gridview.Frame // nothing that opens may leave cells under 30 px
	leastStatus = 52.0
	row         = widget.Target + widget.Gap // what a row of buttons takes
	column      = 60 + keyGap                // and the least that a column of them does
	threeKeys   = 3*widget.Target + 2*keyGap // the least that three keys take, in a row or a column
)

// layout is where everything goes. The digits are three rows of three, like the notes in a cell.
// The modes, the aids and the tools are three rows beside them or under them.
type layout struct {
	board.Areas
	counters            scene.Rect
	digits, modes, aids scene.Rect // empty if a message has their place
}

// arrange puts the controls beside the board in a wide room and under it in a tall one.
func arrange(room board.Room, leftHanded bool) layout {
	l := arrangeTall(room)
	if room.Body.W >= room.Body.H*1.1 {
		l = arrangeWide(room)
	}
	for _, r := range []*scene.Rect{&l.Board, &l.Status, &l.Tools, &l.Timeline, &l.Ending, &l.digits, &l.modes, &l.aids, &l.counters} {
		if leftHanded && r.Y >= room.Body.Y {
			*r = r.Mirror(room.Body)
		}
	}
	return l
}

// isReplay reports whether the toolbar is that of a replay, which needs a whole row and has no use for the pad.
func isReplay(room board.Room) bool { return room.Tools > 3 }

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

// cutKeys takes three rows from the bottom, with the digits on the right and the other keys on the left.
func (l *layout) cutKeys(from *scene.Rect, room board.Room, key, digitsWidth float64) {
	if isReplay(room) {
		l.Tools = from.CutBottom(key, widget.Gap)
		l.Timeline = cutTimeline(from, room, leastStatus)
		return
	}
	keys := from.CutBottom(3*key+2*keyGap, widget.Gap)
	l.digits = keys.CutRight(digitsWidth, min(12, keys.W-digitsWidth-threeKeys))
	l.modes, l.aids, l.Tools = keys.Tile(0, 1, 3, keyGap), keys.Tile(1, 1, 3, keyGap), keys.Tile(2, 1, 3, keyGap)
}

func arrangeTall(room board.Room) layout {
	var l layout
	rest := room.Body.Inset(10, 0)
	rest.CutBottom(widget.Gap, 0)
	key := scene.Clamp(rest.H/14, widget.Target, 64)
	keys := 3*key + 2*keyGap
	// A larger message takes what the board can spare.
	below := leastStatus + keys + 2*widget.Gap
	below += scene.Clamp(rest.H-row-below-leastBoard-30, 0, 3*room.Line)
	side := min(rest.W, rest.H-row-below)
	if timeline := room.Timeline(min(rest.W, 500)); timeline > 0 {
		beside := func(height float64) float64 { return min(rest.W, rest.H-row-below-height) }
		side = beside(timeline + widget.Gap)
		if side < min(rest.W, 500) {
			side = beside(row)
		}
	}
	if narrowed := min(rest.W-column, rest.H-below); side < leastBoard && narrowed > side {
		return arrangeCramped(room, rest, narrowed)
	}
	rest = rest.Centred(max(side, 370), side+row+below+230)
	side = max(0, side)

	l.counters = rest.CutTop(widget.Target, widget.Gap)
	l.Board = rest.CutTop(side, widget.Gap).Centred(side, side)
	l.Ending = rest
	if !isReplay(room) {
		l.Timeline = cutTimeline(&rest, room, keys+widget.Gap+leastStatus-0.5)
	}
	l.cutKeys(&rest, room, key, (rest.W-12)/2)
	l.Status = rest
	return l
}

// arrangeCramped is for a small phone. A column beside the board has the counters and, when the timeline takes their row, the tools.
func arrangeCramped(room board.Room, rest scene.Rect, side float64) layout {
	var l layout
	if side >= leastBoard+4 { // room for a hint's column numbers
		side -= 4
		rest.CutTop(4, 0)
	}
	l.counters = rest.CutTop(side, widget.Gap)
	l.Board = l.counters.CutLeft(side, keyGap)
	l.Ending = rest
	if room.Timeline(rest.W) > 0 && !isReplay(room) {
		l.cutKeys(&rest, room, widget.Target, threeKeys)
		l.Timeline, l.Tools = l.Tools, l.counters.CutBottom(threeKeys, keyGap)
	} else {
		l.cutKeys(&rest, room, widget.Target, (rest.W-12)/2)
	}
	l.counters = l.counters.Centred(l.counters.W, 2*l.counters.W)
	l.Status = rest
	return l
}

func arrangeWide(room board.Room) layout {
	var l layout
	short := room.Body.H < 470
	margin := scene.Clamp(room.Body.H/30-4, 8, 40)
	rest := room.Body.Inset(margin, 0)
	rest.CutBottom(scene.Clamp(rest.H-leastBoard, 4, margin), 0)
	panelWidth := scene.Clamp(rest.H*0.48, 300, 440)
	if short {
		panelWidth = scene.Clamp(rest.W-rest.H-margin, 300, 520)
	}
	side := min(rest.H, rest.W-panelWidth-margin)
	if !short {
		timeline := room.Timeline(side + margin + panelWidth)
		side = min(side, rest.H-timeline-min(timeline, widget.Gap))
		rest = rest.Centred(side+margin+panelWidth, max(side, 464)+timeline+min(timeline, widget.Gap))
		l.Timeline = cutTimeline(&rest, room, 0)
		room.Timeline = board.Folded
	}
	side = max(0, side)
	rest = rest.Centred(side+margin+panelWidth, rest.H)
	l.Board = rest.CutLeft(side, margin).Centred(side, side)
	l.Board.Y = max(l.Board.Y, room.Body.Y+2) // a hint's column numbers clear the title
	rest = rest.Inset(0, 2)

	key := scene.Clamp((rest.H-230)/6, widget.Target, 84)
	switch {
	case short && room.Bar.W >= 260:
		l.counters = room.Bar.Centred(300, 36)
	case rest.H >= 5*widget.Target: // in less, the keys need it all
		l.counters = rest.CutTop(min(key, 56), widget.Gap)
	}
	l.Ending = rest
	if rest.H >= 2*threeKeys+2*widget.Gap+96 && !short && !isReplay(room) {
		l.Tools = rest.CutBottom(min(key, 60), keyGap)
		l.aids = rest.CutBottom(min(key, 60), keyGap)
		l.modes = rest.CutBottom(min(key, 60), widget.Gap)
		l.digits = rest.CutBottom(3*key+2*keyGap, widget.Gap)
	} else {
		timeline := l.Timeline
		if !isReplay(room) {
			timeline = timeline.Union(cutTimeline(&rest, room, threeKeys+widget.Gap+leastStatus))
		}
		l.cutKeys(&rest, room, widget.Target, (rest.W-12)/2)
		l.Timeline = l.Timeline.Union(timeline)
	}
	l.Status = rest
	return l
}

// givePadToStatus makes room for a long sentence. The tools keep their place, so it gains all but the last row of the pad.
func (l *layout) givePadToStatus() {
	l.Status = l.Status.Union(l.aids).Union(l.modes)
	l.digits, l.modes, l.aids = scene.Rect{}, scene.Rect{}, scene.Rect{}
}
