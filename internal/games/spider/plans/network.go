package plans

import (
	"encoding/binary"
	"fmt"
	"math"
	"sync"

	"mulligan/internal/games/spider"
)

const (
	units = 32
	// A row's weights are in 512ths, and a head's in 256ths.
	rowScale, headScale = 512, 256
	// There is a head for each number of deals left, before a card turns up and before a deal.
	heads = stocks * 2
)

// LogOdds is the natural logarithm of wins to losses, in parts of One.
type LogOdds int32

// One is the unit of LogOdds. Won is above every estimate.
const (
	One LogOdds = rowScale * headScale
	Won         = 1000 * One
)

// Chance is a probability, in parts of Certain.
type Chance int64

// Certain is the chance of a won game.
const Certain Chance = 1 << 24

const chanceRange, chanceSteps = 12, 16

var chances = func() (list [2*chanceRange*chanceSteps + 2]Chance) {
	for i := range list {
		list[i] = Chance(math.Round(float64(Certain) / (1 + math.Exp(chanceRange-float64(i)/chanceSteps))))
	}
	return list
}()

// Chance is the probability that the odds stand for.
func (l LogOdds) Chance() Chance {
	if l >= Won/2 {
		return Certain
	}
	const step = One / chanceSteps
	l = min(max(l, -chanceRange*One), chanceRange*One) + chanceRange*One
	low, high := chances[l/step], chances[l/step+1]
	return low + (high-low)*Chance(l%step)/Chance(step)
}

// sums is a signed 16-bit number for each unit, four to a word, so that one addition serves four.
type sums [units / 4]uint64

func (s *sums) add(t *sums) {
	s[0], s[1], s[2], s[3] = s[0]+t[0], s[1]+t[1], s[2]+t[2], s[3]+t[3]
	s[4], s[5], s[6], s[7] = s[4]+t[4], s[5]+t[5], s[6]+t[6], s[7]+t[7]
}

func (s *sums) subtract(t *sums) {
	s[0], s[1], s[2], s[3] = s[0]-t[0], s[1]-t[1], s[2]-t[2], s[3]-t[3]
	s[4], s[5], s[6], s[7] = s[4]-t[4], s[5]-t[5], s[6]-t[6], s[7]-t[7]
}

// network adds up a row of weights for each feature. The first sum counts as it is. Of the others, a head weighs those
// that are positive; its own first weight is its bias, on the scale of a row.
type network struct {
	rows  [allFeatures]sums
	heads [heads][units]int32
}

func headFor(deals int, dealing bool) int {
	if dealing {
		return 2*deals + 1
	}
	return 2 * deals
}

func (n *network) total(features []feature) (s sums) {
	for _, f := range features {
		s.add(&n.rows[f])
	}
	return s
}

func (n *network) weigh(s *sums, head int) LogOdds {
	const signs = 0x8000_8000_8000_8000
	h := &n.heads[head]
	total := (int32(int16(s[0])) + h[0]) * headScale
	for i, word := range s {
		word += signs // each lane is now its sum plus 2¹⁵
		positive := word & signs
		word &= positive - positive>>15
		if i == 0 {
			word &^= 0xffff
		}
		w := (*[4]int32)(h[4*i:])
		total += int32(uint16(word))*w[0] + int32(uint16(word>>16))*w[1] + int32(uint16(word>>32))*w[2] + int32(word>>48)*w[3]
	}
	return LogOdds(total)
}

// load reads a file of weights: the rows and then the heads, each weight a little-endian int16.
func (n *network) load(file []byte) {
	weight := func(i int) int16 { return int16(binary.LittleEndian.Uint16(file[2*i:])) }
	*n = network{}
	for i := range allFeatures * units {
		n.rows[i/units][i%units/4] += uint64(weight(i)) << (i % 4 * 16)
	}
	for i := range heads * units {
		n.heads[i/units][i%units] = int32(weight(allFeatures*units + i))
	}
}

// File names the weights of a game, within this package's folder.
func File(suits spider.Suits) string { return fmt.Sprintf("weights/spider%d.bin", suits) }

var networks = map[spider.Suits]func() *network{}

func init() {
	for _, suits := range spider.AllSuits {
		networks[suits] = sync.OnceValue(func() *network {
			file, err := weightFiles.ReadFile(File(suits))
			if err != nil {
				panic(err) // only a Web Worker has to fetch them, and its page starts another
			}
			n := new(network)
			n.load(file)
			return n
		})
	}
}
