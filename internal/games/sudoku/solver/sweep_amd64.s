//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This is sweep.go for all three bands at once: a register is a plane, and its 16-bit lanes
// are the boxes. Operands read as Go writes them, the result last.
//
// Two instructions need a word:
//   VPANDN a, b, c    c = a &^ b
//   VPSIGNW a, b, c   c = b in the lanes where a is not empty, and nothing in the others

#define ONE       vectorConstants_one(AX)
#define FULL      vectorConstants_full(AX)
#define PLANE(p)  (32*p)(DI)
#define LAST_SUM  0(SP)

// The triads. Between sweeps Y0 to Y8 hold the planes, and Y15 is always scratch.
#define ROW0 Y9
#define ROW1 Y10
#define ROW2 Y11
#define COL0 Y12
#define COL1 Y13
#define COL2 Y14

#define EACH_PLANE(DO) \
	DO(0, Y0); DO(1, Y1); DO(2, Y2); \
	DO(3, Y3); DO(4, Y4); DO(5, Y5); \
	DO(6, Y6); DO(7, Y7); DO(8, Y8)

#define LOAD(p, cell)  VMOVDQU (32*p)(SI), cell
#define STORE(p, cell) VMOVDQU cell, PLANE(p)

// FOLD3 combines three registers with OP. FOLD9 combines all the planes, and overwrites Y14.
#define FOLD3(OP, a, b, c, out) \
	OP a, b, out; \
	OP c, out, out

#define FOLD9(OP, out) \
	FOLD3(OP, Y0, Y1, Y2, out); \
	FOLD3(OP, Y3, Y4, Y5, Y14); \
	FOLD3(OP, Y6, Y7, Y8, Y15); \
	FOLD3(OP, Y14, out, Y15, out)

// DROP_LOWEST takes the lowest digit out of each set.
#define DROP_LOWEST(set, out) \
	VPSUBW ONE, set, out; \
	VPAND  set, out, out

// KEEP_PLACED empties the cells that have more than one candidate.
#define KEEP_PLACED(p, cell) \
	DROP_LOWEST(cell, Y15);  \
	VPSIGNW Y15, cell, Y15;  \
	VPXOR   Y15, cell, cell

// TRIAD is the candidates of planes p, q and r, less the digits placed in the box's other two triads.
#define TRIAD(p, q, r, placedA, placedB, out) \
	VMOVDQU PLANE(p), out;         \
	VPOR    PLANE(q), out, out;    \
	VPOR    PLANE(r), out, out;    \
	VPOR    placedA, placedB, Y15; \
	VPANDN  out, Y15, out

// ACROSS and DOWN fetch a triad from the two other boxes of the band, or of the stack.
// VPERMQ's operand lists the band that each band fetches, two bits each, the first band last.
#define ACROSS(triad, near, far) \
	VPSHUFB vectorConstants_right(AX), triad, near; \
	VPSHUFB vectorConstants_farRight(AX), triad, far

#define DOWN(triad, near, far) \
	VPERMQ $0b11001001, triad, near; \
	VPERMQ $0b11010010, triad, far

// FIT keeps the digits that the two other boxes can take in the two other lines, A and B,
// one way round or the other.
#define FIT(triad, nearA, farA, nearB, farB) \
	VPAND nearA, farB, Y6; \
	VPAND nearB, farA, Y7; \
	VPOR  Y6, Y7, Y6;      \
	VPAND Y6, triad, triad

#define FIT_TRIADS(FETCH, a, b, c) \
	FETCH(a, Y0, Y1);       \
	FETCH(b, Y2, Y3);       \
	FETCH(c, Y4, Y5);       \
	FIT(a, Y2, Y3, Y4, Y5); \
	FIT(b, Y0, Y1, Y4, Y5); \
	FIT(c, Y0, Y1, Y2, Y3)

// CONFINE reloads a plane, keeping the digits that both of its triads allow.
#define CONFINE(p, row, column, cell) \
	VPAND PLANE(p), row, cell; \
	VPAND column, cell, cell

#define CONFINE_ROW(first, row, left, middle, right) \
	CONFINE((first+0), row, COL0, left);   \
	CONFINE((first+1), row, COL1, middle); \
	CONFINE((first+2), row, COL2, right)

// TALLY finds the digits that are in at least one of three sets, and in at least two.
#define TALLY(a, b, c, once, twice) \
	VPAND a, b, twice;    \
	VPOR  a, b, once;     \
	VPAND c, once, Y15;   \
	VPOR  c, once, once;  \
	VPOR  Y15, twice, twice

// ONCE and TWICE are the digits with at least one, and at least two, cells in the box.
#define ONCE  Y12
#define TWICE Y13

// SETTLE leaves only the hidden single in a cell that has one.
#define SETTLE(p, cell) \
	VPANDN  cell, TWICE, Y15; \
	VPSIGNW Y15, TWICE, Y15;  \
	VPANDN  cell, Y15, cell

// COMPARE sets the flags for JEQ if two planes are the same.
#define COMPARE(a, b) \
	VPCMPEQW  a, b, Y15; \
	VPMOVMSKB Y15, CX;   \
	CMPL      CX, $-1

#define OPEN    Y9
#define CROWDED Y10
#define BIT     Y11

// COUNT enters a plane in the census under BIT, and moves BIT on.
#define COUNT(p, cell) \
	DROP_LOWEST(cell, Y14);        \
	DROP_LOWEST(Y14, Y15);         \
	VPSIGNW Y14, BIT, Y14;         \
	VPSIGNW Y15, BIT, Y15;         \
	VPOR    Y14, OPEN, OPEN;       \
	VPOR    Y15, CROWDED, CROWDED; \
	VPADDW  BIT, BIT, BIT

// func sweepAVX2(from, to *board, cells *census, k *vectorConstants) bool
TEXT ·sweepAVX2(SB), NOSPLIT, $32-33
	MOVQ from+0(FP), SI
	MOVQ to+8(FP), DI
	MOVQ cells+16(FP), DX
	MOVQ k+24(FP), AX
	EACH_PLANE(LOAD)
	FOLD9(VPADDW, Y9)

sweep:
	VMOVDQU Y9, LAST_SUM
	EACH_PLANE(STORE)

	// 1. A placed digit leaves the other triads of its box.
	EACH_PLANE(KEEP_PLACED)
	FOLD3(VPOR, Y0, Y3, Y6, Y9)
	FOLD3(VPOR, Y1, Y4, Y7, Y10)
	FOLD3(VPOR, Y2, Y5, Y8, Y11)
	TRIAD(0, 3, 6, Y10, Y11, COL0)
	TRIAD(1, 4, 7, Y9, Y11, COL1)
	TRIAD(2, 5, 8, Y9, Y10, COL2)
	FOLD3(VPOR, Y0, Y1, Y2, Y0)
	FOLD3(VPOR, Y3, Y4, Y5, Y3)
	FOLD3(VPOR, Y6, Y7, Y8, Y6)
	TRIAD(0, 1, 2, Y3, Y6, ROW0)
	TRIAD(3, 4, 5, Y0, Y6, ROW1)
	TRIAD(6, 7, 8, Y0, Y3, ROW2)

	// 2. A digit stays in a triad only if the other boxes can take it in the other lines.
	FIT_TRIADS(DOWN, COL0, COL1, COL2)
	FIT_TRIADS(ACROSS, ROW0, ROW1, ROW2)

	// 3. A cell keeps the digits that both of its triads allow.
	CONFINE_ROW(0, ROW0, Y0, Y1, Y2)
	CONFINE_ROW(3, ROW1, Y3, Y4, Y5)
	CONFINE_ROW(6, ROW2, Y6, Y7, Y8)

	// Every box needs every digit, and no empty cell.
	TALLY(Y0, Y1, Y2, Y9, Y12)
	TALLY(Y3, Y4, Y5, Y10, Y13)
	TALLY(Y6, Y7, Y8, Y11, Y14)
	FOLD3(VPOR, Y12, Y14, Y13, Y14)
	TALLY(Y9, Y10, Y11, ONCE, TWICE)
	VPOR Y14, TWICE, TWICE
	FOLD9(VPMINUW, Y9)
	VPSIGNW Y9, ONCE, Y9
	COMPARE(FULL, Y9)
	JNE     dead

	// 4. A digit with one cell left in its box takes that cell.
	EACH_PLANE(SETTLE)

	// Candidates only ever go, so the sum of a box's sets falls with any change.
	FOLD9(VPADDW, Y9)
	COMPARE(LAST_SUM, Y9)
	JNE sweep

	// Nothing changed, so the planes stored at the top are the result. Take their census.
	VPXOR   OPEN, OPEN, OPEN
	VPXOR   CROWDED, CROWDED, CROWDED
	VMOVDQU ONE, BIT
	EACH_PLANE(COUNT)
	VMOVDQU OPEN, census_open(DX)
	VMOVDQU CROWDED, census_crowded(DX)
	VZEROUPPER
	MOVB    $1, ret+32(FP)
	RET

dead:
	VZEROUPPER
	MOVB $0, ret+32(FP)
	RET
