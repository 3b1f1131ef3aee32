//go:build !purego

package solver

import "golang.org/x/sys/cpu"

var hasVector = cpu.X86.HasAVX2

// vectorConstants are the operands that the assembly reads from memory.
type vectorConstants struct {
	one      plane    // 1 in every box
	full     plane    // every digit in every box
	right    [32]byte // byte shuffles that fetch the box one to the right,
	farRight [32]byte // and two to the right, wrapping round
}

var constants = vectorConstants{
	one:      plane{eachLane, eachLane, eachLane},
	full:     plane{fullBand, fullBand, fullBand},
	right:    shuffleRight(1),
	farRight: shuffleRight(2),
}

// shuffleRight says, for each byte of a plane, which byte to fetch. The empty lanes stay put.
func shuffleRight(boxes int) (source [32]byte) {
	const bandBytes, usedBytes = 8, 6
	for i := range source {
		source[i] = byte(i)
		if offset := i % bandBytes; offset < usedBytes {
			source[i] = byte(i - offset + (offset+2*boxes)%usedBytes)
		}
	}
	return source
}

func sweepVector(from, to *board, cells *census) bool {
	return sweepAVX2(from, to, cells, &constants)
}

//go:noescape
func sweepAVX2(from, to *board, cells *census, k *vectorConstants) bool
