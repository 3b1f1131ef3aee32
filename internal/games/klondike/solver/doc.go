// Package solver decides whether a position of Klondike can be won by a player who knows the
// face-down cards. A win comes with a line that the real rules have checked; a loss is a proof.
//
// Package packed explains the words twin, parent, home, talon and anchor.
//
// The search is small because of what it leaves out:
//
//   - Draws. Any card that drawing can reach is played directly (talon.go). With limited passes
//     a state also holds the size of the waste and the turn-overs left.
//   - Which twin a run lies on, and in which column. A state is a few sets of cards (state.go).
//   - Moves that can be undone. Cards go to and from the foundations within one node of the
//     search (packed.Shuffler), and a move takes a card from the talon or lifts an anchor (moves.go).
//     So there are no cycles, and no rule depends on the move before.
//
// A last pass is first tried in a game with no choices (jam.go).
//
// That decides most positions at once. For the rest, three searches take turns (schedule.go):
// the real one restarts in other orders of moves (search.go), a series of relaxed games tries to
// prove the position lost (relaxed.go), and the loosest of all prunes for both (glance.go).
package solver
