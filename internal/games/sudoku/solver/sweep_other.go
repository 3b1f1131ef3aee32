//go:build !amd64 || purego

package solver

const hasVector = false

func sweepVector(from, to *board, cells *census) bool { return sweepPortable(from, to, cells) }
