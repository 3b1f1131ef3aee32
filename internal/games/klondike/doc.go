// Package klondike holds the rules of Klondike solitaire: cards, deals, positions,
// actions and their notation. Positions are small values and moves are pure.
package klondike
