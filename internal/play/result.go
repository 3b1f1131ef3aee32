package play

import "time"

// Tally is a game in numbers.
type Tally struct {
	Time     time.Duration
	Steps    int
	Undos    int
	Hints    int // hints, verdicts and rescues
	Mistakes int
}

// Credit says whose work a win is.
type Credit uint8

// The credits.
const (
	Own       Credit = iota
	HeadStart        // the start had some of the work done already
	Imported         // it was won before it came in as an export
)

// Result is an attempt's first win. Nothing done afterwards changes it.
type Result struct {
	Tally
	Credit Credit
}

// Unaided reports whether the player won alone, with no undo and no help.
func (r *Result) Unaided() bool { return r.Credit == Own && r.Undos == 0 && r.Hints == 0 }

// Result is nil until the game has been won.
func (s *Session) Result() *Result { return s.result }

// Tally is the game so far, or its result.
func (s *Session) Tally() Tally {
	if s.result != nil {
		return s.result.Tally
	}
	tally := s.tally
	tally.Time, tally.Steps = s.Elapsed(), s.Step()
	return tally
}

// Finished reports whether the attempt has been won, or given up for a restart.
func (s *Session) Finished() bool { return s.result != nil || s.retired || s.Won() }

func (s *Session) settleResult() {
	s.clock.run(false)
	result := &Result{Tally: s.Tally()}
	switch headStart := s.Definition.HeadStart; {
	case s.importing:
		result.Credit = Imported
	case headStart != nil && headStart(s.Header):
		result.Credit = HeadStart
	}
	s.result = result
}
