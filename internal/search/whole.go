//go:build !lean

package search

// Lean is false in every program but the browser's first download.
const Lean = false
