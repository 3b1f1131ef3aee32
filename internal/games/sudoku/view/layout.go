package view

import (
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// padKeys is nine digits and three aids.
const padKeys = 12

// layout is where everything goes.
type layout struct {
	board.Areas
	counters scene.Rect
	pad      scene.Rect
	padRows  int // 4 rows of three keys, or 2 rows of six
}

// key is the place of a digit, for 0 to 8, or of an aid.
func (l layout) key(index int) scene.Rect {
	return l.pad.Tile(index, padKeys/l.padRows, l.padRows, 6)
}

// arrange puts the controls beside the board in a wide room and under it in a tall one.
func arrange(room board.Room, leftHanded bool) layout {
	if room.Body.W < room.Body.H*1.1 {
		return arrangeTall(room)
	}
	l := arrangeWide(room)
	if leftHanded {
		for _, r := range []*scene.Rect{&l.Board, &l.Status, &l.Tools, &l.Timeline, &l.Ending, &l.pad} {
			*r = r.Mirror(room.Body)
		}
		if l.counters.Y >= room.Body.Y {
			l.counters = l.counters.Mirror(room.Body)
		}
	}
	return l
}

func cutTimeline(from *scene.Rect, room board.Room) scene.Rect {
	if height := room.Timeline(from.W); height > 0 {
		return from.CutBottom(height, widget.Gap)
	}
	return scene.Rect{}
}

func arrangeTall(room board.Room) layout {
	l := layout{padRows: 2}
	rest := room.Body.Inset(10, 0)
	rest.CutBottom(10, 0)
	key := scene.Clamp(rest.H/14, widget.Target, 64)
	const counters, leastStatus = 34, 52
	controls := counters + leastStatus + 3*key + 6 + 4*widget.Gap
	side := min(rest.W, rest.H-controls-room.Timeline(min(rest.W, 500)))
	rest = rest.Centred(max(side, 370), side+controls+230)

	l.Tools = rest.CutBottom(key, widget.Gap)
	l.Timeline = cutTimeline(&rest, room)
	l.pad = rest.CutBottom(2*key+6, widget.Gap)
	l.counters = rest.CutTop(counters, widget.Gap)
	side = max(0, min(side, rest.H-leastStatus-widget.Gap))
	l.Board = rest.CutTop(side, widget.Gap).Centred(side, side)
	l.Status = rest
	l.Ending = l.Status.Union(l.Tools)
	return l
}

func arrangeWide(room board.Room) layout {
	l := layout{padRows: 4}
	short := room.Body.H < 470
	margin := scene.Clamp(room.Body.H/30-4, 8, 40)
	rest := room.Body.Inset(margin, 0)
	rest.CutBottom(margin, 0)
	panelWidth := scene.Clamp(rest.H*0.48, 290, 440)
	if short {
		panelWidth = scene.Clamp(rest.W-rest.H-margin, 300, 520)
	}
	side := min(rest.H, rest.W-panelWidth-margin)
	if !short {
		timeline := room.Timeline(side + margin + panelWidth)
		side = min(side, rest.H-timeline-min(timeline, widget.Gap))
		rest = rest.Centred(side+margin+panelWidth, max(side, 464)+timeline+min(timeline, widget.Gap))
		l.Timeline = cutTimeline(&rest, room)
	}
	side = max(0, side)
	rest = rest.Centred(side+margin+panelWidth, rest.H)
	l.Board = rest.CutLeft(side, margin).Centred(side, side)
	rest = rest.Inset(0, 2)

	key := scene.Clamp((rest.H-270)/5, widget.Target, 100)
	if short && room.Bar.W >= 260 {
		l.counters = room.Bar.Centred(300, 36)
	} else {
		l.counters = rest.CutTop(min(key, 56), widget.Gap)
	}
	l.Ending = rest
	l.Tools = rest.CutBottom(min(key, 68), widget.Gap)
	if short {
		l.padRows, l.Timeline = 2, cutTimeline(&rest, room)
	}
	l.pad = rest.CutBottom(float64(l.padRows)*(key+6)-6, widget.Gap)
	l.Status = rest
	return l
}
