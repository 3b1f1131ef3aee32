// Package solver decides whether a position of FreeCell can be won. A win comes with a line that
// the real rules have checked; a loss is a proof, by visiting every position that can be reached.
//
// Some words: home is the foundations; a run is cards that build down in alternating colours;
// twins share a rank and a colour.
//
// The search is best-first (search.go). It leaves out only this:
//
//   - The order of the cells and of columns that hold nothing but a run, and which twin is which
//     for as long as that changes nothing (likeness.go).
//   - The choice of keeping a card back that nothing can need (set.go).
//   - Some moves of several cards at once, which moves of single cards make up for (moves.go).
//
// A guess at how far a position is from the win orders the search (score.go), and has no bearing on
// the verdict. Most deals fall to the first short search; the others get more, each with other
// weights, and last one with no end but its limits (solver.go).
package solver
