package solitaire

import (
	"slices"
	"strconv"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/play"
	cardgame "mulligan/internal/solitaire"
	"mulligan/internal/solitaire/fair"
	"mulligan/internal/task"
	"mulligan/internal/timeline"
)

// review is the page that goes through a game, won or not: its odds, its luck and its slips.
// A move is judged at the step before it, where the player chose.
type review[P cardgame.Position[P, A], A cards.Action[A]] struct {
	stage[P, A]
	job     task.Job
	line    []timeline.Node
	found   *cardgame.Review[A] // nil until it is known
	failure error
	settled bool // the search for a move that lost the game has ended

	moments map[int]*lesson[P, A] // by the index where the move was chosen
	at      int                   // the index shown
}

func newReview[P cardgame.Position[P, A], A cards.Action[A]](s stage[P, A]) *review[P, A] {
	line := s.game.ReviewedLine()
	return &review[P, A]{stage: s, line: line, at: len(line) - 1}
}

// Title implements board.Page.
func (r *review[P, A]) Title() string { return r.printer().T("review.name") }

// Close implements board.Closer. If the page is shown again, Update goes on.
func (r *review[P, A]) Close() {
	r.job.Suspend()
	r.game.Judge.Stop()
}

// Update implements board.Updater. It takes in the odds, looks for a move that lost the game, and has each such move judged.
func (r *review[P, A]) Update() {
	r.job.Finish()
	switch {
	case r.job.Busy(), r.settled, r.failure != nil:
	case r.found == nil:
		r.game.AskReview(&r.job, func(found *cardgame.Review[A], err error) {
			r.found, r.failure = found, err
			r.host.Wake()
		})
	case !r.game.Judge.Think(r.line[len(r.line)-1], analysis.ForReview):
		r.judgeFatal(r.fatalMoves())
	}
}

// fatalMoves are those of the line that lost the game, and those off it that a rescue took back.
func (r *review[P, A]) fatalMoves() (all []timeline.Node) {
	for n := range timeline.Node(r.game.Tree().Len()) {
		if marks := r.game.Marks(n); marks.Has(play.Blamed) || marks.Has(play.Fatal) && slices.Contains(r.line, n) {
			all = append(all, n)
		}
	}
	return all
}

func (r *review[P, A]) judgeFatal(moves []timeline.Node) {
	if len(moves) > 0 {
		r.game.JudgeFatal(&r.job, moves[0], func() { r.judgeFatal(moves[1:]) })
		return
	}
	r.settled, r.moments = true, map[int]*lesson[P, A]{}
	for _, n := range slices.Concat(r.line[1:], r.fatalMoves()) {
		j, known := r.game.Judgement(n)
		if i := slices.Index(r.line, r.game.Tree().Parent(n)); known && i >= 0 {
			r.moments[i] = newLesson(r.game, n, j)
		}
	}
}

func (r *review[P, A]) step(i int) fair.Step[A] { return r.found.Steps[i] }

func (r *review[P, A]) isFatal(l *lesson[P, A]) bool { return r.game.Marks(l.node).Has(play.Fatal) }

// worst is the index of the slip that mattered most, or -1: the last one that lost the game, or else the one that cost most.
func (r *review[P, A]) worst() int {
	at, most := -1, fair.Odds(0)
	for i := range r.line {
		l := r.moments[i]
		if l == nil || !l.Grade.IsSlip() {
			continue
		}
		cost := l.Best - l.Played
		if r.isFatal(l) {
			cost = fair.Certain
		}
		if cost >= most {
			at, most = i, cost
		}
	}
	return at
}

// turningPoint is the nearest index in a direction that has something to say, or -1.
func (r *review[P, A]) turningPoint(direction int) int {
	for i := r.at + direction; r.settled && i >= 0 && i < len(r.line); i += direction {
		if r.isMarked(i) || i == len(r.line)-1 {
			return i
		}
	}
	return -1
}

func (r *review[P, A]) isMarked(i int) bool {
	return r.settled && (r.moments[i] != nil || r.step(i).Luck != 0)
}

func (r *review[P, A]) show(i int) {
	if l := r.moments[r.at]; l != nil {
		l.stop()
	}
	r.at = max(0, min(i, len(r.line)-1))
}

// retryFrom is the latest index, up to the one shown, where the game is known to be winnable and not yet won. It is -1 if there is none.
func (r *review[P, A]) retryFrom() int {
	if r.game.WonAt(r.line[r.at]) {
		return -1
	}
	last, _ := analysis.TurningPoint(r.game.Judge, r.line[:r.at+1])
	return last
}

// Kept implements board.Keeper.
func (r *review[P, A]) Kept() string { return strconv.Itoa(r.at) }

// Restore implements board.Keeper.
func (r *review[P, A]) Restore(kept string) {
	if index, err := strconv.Atoi(kept); err == nil {
		r.show(index)
	}
}
