// Package freecell holds the rules of FreeCell: deals, positions, actions and their
// notation. Positions are small values and moves are pure.
package freecell
