package sudoku

import (
	"iter"
	"math/bits"
)

// Digit is 1 to 9, or Empty.
type Digit uint8

// Empty stands in a cell that has no digit.
const Empty Digit = 0

func (d Digit) String() string { return ".123456789"[d : d+1] }

// Set is the set of d alone. It is empty for Empty.
func (d Digit) Set() DigitSet { return DigitSet(1) << d >> 1 }

// DigitSet is a set of digits, with digit d at bit d-1.
type DigitSet uint16

// AllDigits holds 1 to 9.
const AllDigits DigitSet = 1<<9 - 1

// Has reports whether d is in the set.
func (s DigitSet) Has(d Digit) bool { return s&d.Set() != 0 }

// Len counts the digits.
func (s DigitSet) Len() int { return bits.OnesCount16(uint16(s)) }

// First is the lowest digit of a set that is not empty.
func (s DigitSet) First() Digit { return Digit(bits.TrailingZeros16(uint16(s)) + 1) }

// All yields the digits in rising order.
func (s DigitSet) All() iter.Seq[Digit] {
	return func(yield func(Digit) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// String lists the digits with nothing between them: "159".
func (s DigitSet) String() string {
	text := make([]byte, 0, 9)
	for d := range s.All() {
		text = append(text, '0'+byte(d))
	}
	return string(text)
}
