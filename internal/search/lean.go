//go:build lean

package search

// Lean is set in the browser's first download. Code behind `if !Lean` is left out of it, and web/extras serves its searches.
const Lean = true
