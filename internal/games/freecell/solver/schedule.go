package solver

import "math"

// styles are weights that tune_test.go found, each on the deals that the ones before it failed to win quickly.
var styles = [...]weights{
	{
		cardOut: 110, runBuried: 70, buriedBlocks: 32, buriedPair: 0, blocksSuit: 26, runBlocks: 19,
		coversNext: 41, coversSecond: 17, lowBase: 6, cellRank: 12,
		noCell: 590, oneCell: 270, twoCells: 27, threeCells: 12, noColumn: 290, oneColumn: 25, noRoom: 45, step: 6,
		toHome: -1, toCell: 135, toEmpty: -19, cellToEmpty: 7, cellToColumn: -14,
		splitsRun: 195, sameColumn: -135, showsNext: -350, showsMovable: -175, showsParent: -105,
	},
	{
		cardOut: 65, runBuried: 88, buriedBlocks: -2, buriedPair: 2, blocksSuit: -16, runBlocks: 43,
		coversNext: 32, coversSecond: 0, lowBase: 5, cellRank: 1,
		noCell: 663, oneCell: 265, twoCells: 69, threeCells: 17, noColumn: 331, oneColumn: 19, noRoom: 35, step: 13,
		toHome: -9, toCell: 14, toEmpty: -5, cellToEmpty: 15, cellToColumn: 3,
		splitsRun: 121, sameColumn: -215, showsNext: -151, showsMovable: -43, showsParent: -48,
	},
	{
		cardOut: 13, runBuried: 106, buriedBlocks: 32, buriedPair: 7, blocksSuit: -3, runBlocks: 10,
		coversNext: 13, coversSecond: 7, lowBase: 6, cellRank: 9,
		noCell: 955, oneCell: 434, twoCells: 48, threeCells: 32, noColumn: 452, oneColumn: 51, noRoom: 46, step: 22,
		toHome: 18, toCell: 12, toEmpty: -8, cellToEmpty: 5, cellToColumn: -31,
		splitsRun: 122, sameColumn: -323, showsNext: -167, showsMovable: -229, showsParent: -263,
	},
	{
		cardOut: 73, runBuried: 69, buriedBlocks: 26, buriedPair: 1, blocksSuit: -5, runBlocks: -1,
		coversNext: 51, coversSecond: 5, lowBase: 5, cellRank: 8,
		noCell: 614, oneCell: 414, twoCells: 151, threeCells: 40, noColumn: 369, oneColumn: 16, noRoom: 74, step: 36,
		toHome: -7, toCell: 71, toEmpty: 1, cellToEmpty: 29, cellToColumn: -71,
		splitsRun: 70, sameColumn: -250, showsNext: -96, showsMovable: -278, showsParent: -20,
	},
}

// attempt is one search from the start, given up after so many states.
type attempt struct {
	weights *weights
	states  int32
}

// schedule starts afresh often, because a search that goes astray early stays astray for long,
// and one in another style seldom goes astray on the same deal.
var schedule = []attempt{
	{&styles[0], 180}, {&styles[1], 200}, {&styles[2], 250}, {&styles[3], 400},
	{&styles[2], 1500}, {&styles[1], 1500}, {&styles[0], 1500},
	{&styles[3], math.MaxInt32},
}
