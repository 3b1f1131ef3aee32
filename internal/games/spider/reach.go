package spider

import (
	"context"
	"slices"
)

// Reach finds a shortest line to a position that is wanted, by trying every action. It looks at no more than some
// positions. Finding none is a proof only if complete.
func (p Position) Reach(ctx context.Context, positions int, wanted func(*Position) bool) (line []Action, complete bool) {
	type step struct {
		from   int32
		action Action
	}
	met, steps, waiting := map[string]bool{string(p.key(nil)): true}, []step{{}}, []*Position{&p}
	var key []byte
	for at := 0; at < len(waiting); at++ {
		if len(met) > positions || at%256 == 0 && ctx.Err() != nil {
			return nil, false
		}
		for _, a := range waiting[at].Legal() {
			next := *waiting[at]
			_ = next.Apply(a) // it is legal
			if key = next.key(key[:0]); met[string(key)] {
				continue
			}
			met[string(key)], steps, waiting = true, append(steps, step{int32(at), a}), append(waiting, new(next))
			if wanted(waiting[len(waiting)-1]) {
				for i := int32(len(steps) - 1); i > 0; i = steps[i].from {
					line = append(line, steps[i].action)
				}
				slices.Reverse(line)
				return line, true
			}
		}
		waiting[at] = nil
	}
	return nil, true
}

// key tells apart the positions of one deal. Once the stock is empty, the order of the columns makes no difference.
func (p *Position) key(key []byte) []byte {
	const columnMark = 0x80
	var row [Size + Columns]byte
	var columns [Columns][]byte
	rest := row[:0]
	for pile := range Columns {
		rest = append(rest[len(rest):], columnMark+p.FaceDown[pile])
		for _, piece := range p.Cards(pile) {
			rest = append(rest, byte(piece.Face()))
		}
		columns[pile] = rest
	}
	if p.Deals() == 0 {
		slices.SortFunc(columns[:], slices.Compare)
	}
	for _, column := range columns {
		key = append(key, column...)
	}
	return append(key, byte(p.Deals()))
}

// Progress finds a shortest line that shows a card or finishes a run. Where the unseen cards lie makes no difference to it.
func (p Position) Progress(ctx context.Context, positions int) (line []Action, complete bool) {
	unseen, runs := p.CountUnseen(), p.Runs()
	return p.Masked().Reach(ctx, positions, func(next *Position) bool { return next.CountUnseen() < unseen || next.Runs() > runs })
}

// IsStuck reports a proof, among few positions, that no card can turn up and no run be finished.
func (p Position) IsStuck() bool {
	const positions = 300
	if p.Deals() > 0 || p.Won() {
		return false
	}
	line, complete := p.Progress(context.Background(), positions)
	return line == nil && complete
}

// Shorten leaves out of a legal line every stretch that comes back to where it began.
func (p Position) Shorten(line []Action) []Action {
	p.Score = 0
	short, passed := make([]Action, 0, len(line)), []Position{p}
	for _, a := range line {
		_ = p.Apply(a) // it is legal
		p.Score = 0
		if at := slices.Index(passed, p); at >= 0 {
			short, passed = short[:at], passed[:at+1]
		} else {
			short, passed = append(short, a), append(passed, p)
		}
	}
	return short
}
