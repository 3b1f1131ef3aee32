//go:build !amd64 || purego

package solver

const hasVector = false

func narrowVector(from, to *board, cells *census) bool { return narrowPortable(from, to, cells) }
