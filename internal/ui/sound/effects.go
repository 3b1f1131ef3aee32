// Package sound synthesises the game's few quiet sounds and plays them where there is a device.
//
// Each sound is a handful of struck notes and brushes of filtered noise. The notes come from one
// pentatonic scale, so sounds that overlap stay in tune with each other.
package sound

// Effect is one of the game's sounds.
type Effect uint8

// The effects.
const (
	Place      Effect = iota // a card or a digit is put down
	Draw                     // a card is turned from the stock
	Undo                     // a step is taken back
	Refuse                   // a move is against the rules
	Foundation               // a card goes home
	Hint                     // a hint appears
	Win                      // the game is won
	effectCount
)

// Pitches, in hertz.
const (
	a3 = 220.00
	c4 = 261.63
	e4 = 329.63
	g4 = 392.00
	c5 = 523.25
	d5 = 587.33
	e5 = 659.26
	g5 = 783.99
	a5 = 880.00
	c6 = 1046.50
)

// scores holds each effect's notes as timbre, pitch, start, length and loudness.
var scores = [effectCount][]note{
	Place:      {{wood, e4, 0, 0.08, 0.16}, {brush, 1800, 0, 0.04, 0.08}},
	Draw:       {{brush, 2600, 0, 0.11, 0.11}, {wood, g4, 0.05, 0.06, 0.06}},
	Undo:       {{wood, d5, 0, 0.10, 0.10}, {wood, g4, 0.06, 0.14, 0.11}},
	Refuse:     {{wood, c4, 0, 0.11, 0.15}, {wood, a3, 0.09, 0.17, 0.16}},
	Foundation: {{brush, 1800, 0, 0.04, 0.05}, {bell, g5, 0, 0.32, 0.11}},
	Hint:       {{bell, e5, 0, 0.28, 0.08}, {bell, a5, 0.09, 0.40, 0.08}},
	Win: {
		{bell, c5, 0, 0.6, 0.10}, {bell, e5, 0.11, 0.6, 0.10}, {bell, g5, 0.22, 0.7, 0.10},
		{bell, c6, 0.36, 1.1, 0.09}, {bell, e5, 0.36, 1.1, 0.05}, {bell, c4, 0.36, 1.1, 0.07},
	},
}
