package plans

import (
	"encoding/binary"
	"math"
	"math/rand/v2"

	"mulligan/internal/games/spider"
)

// Learner is a network in training. It plays games with the Quick effort, and learns the odds of each plan that it chose
// from those of the plans that followed.
type Learner struct {
	weights
	mean   weights              // over the last batches, which steadies the network that plays
	uses   [allFeatures]float32 // rare features learn in larger steps
	steps  float32
	random *rand.Rand
	memory []example
}

type weights struct {
	rows   [allFeatures][units]float32
	heads  [heads][units]float32 // each adds to shared
	shared [units]float32
}

// approach moves a share of the way to other weights.
func (w *weights) approach(other *weights, share float32) {
	move := func(row, to *[units]float32) {
		addScaled(row, row, -share)
		addScaled(row, to, share)
	}
	for f := range w.rows {
		move(&w.rows[f], &other.rows[f])
	}
	for head := range w.heads {
		move(&w.heads[head], &other.heads[head])
	}
	move(&w.shared, &other.shared)
}

type example struct {
	features []feature
	head     int
	target   float32
}

const (
	batch      = 100 // games between two changes to the network that plays
	remembered = 400_000
	replays    = 2   // how often an example is learnt from, on average
	foresight  = 0.5 // the weight of what followed the next plan, against that plan's own odds
)

// NewLearner starts from a rule of thumb: few face-down cards, groups and runs are good, and so are empty columns.
func NewLearner(seed uint64) *Learner {
	l := &Learner{random: rand.New(rand.NewPCG(seed, 0))}
	for unit := 1; unit < units; unit++ {
		for f := range l.rows {
			l.rows[f][unit] = float32(l.random.NormFloat64() * 0.03)
		}
		l.shared[unit] = 0.15 * float32(unit%2*2-1)
	}
	for hidden := range mostHidden + 1 {
		for count := range 8 {
			l.rows[hiddenAndGroups+hidden*8+count][0] = 0.6 - 0.1*float32(hidden) - 0.1*float32(count)
		}
		for count := range 12 {
			l.rows[hiddenAndRuns+hidden*12+count][0] = -0.06 * float32(count)
		}
	}
	l.rows[hiddenAndGroups][0] += 0.1
	for deals := range stocks {
		l.heads[headFor(deals, true)][0] = -0.4
	}
	l.mean = l.weights
	return l
}

// Copy is a learner that goes on from here, with nothing in its memory.
func (l *Learner) Copy(seed uint64) *Learner {
	c := *l
	c.random, c.memory = rand.New(rand.NewPCG(seed, 0)), nil
	return &c
}

// Train plays some games, with steps that shrink from one rate to another. It reports the share won in each tenth of them.
func (l *Learner) Train(suits spider.Suits, games int, from, to float64, report func(games int, won float64)) {
	x, won, since := &Planner{network: new(network)}, 0, 0
	for played := batch; played <= games; played += batch {
		x.network.load(l.File())
		fresh := 0
		for range batch {
			examples, wins := play(x, spider.NewPosition(spider.DealNumber(l.random.Uint64()).Deal(suits)))
			if l.memory, fresh = append(l.memory, examples...), fresh+len(examples); wins {
				won++
			}
		}
		l.memory = l.memory[max(0, len(l.memory)-min(remembered, 20*fresh+played*10)):]
		rate := float32(from * math.Pow(to/from, float64(played)/float64(games)))
		for range replays * fresh {
			l.learn(l.memory[l.random.IntN(len(l.memory))], rate)
		}
		l.mean.approach(&l.weights, max(0.05, 1000/float32(played+4000)))
		if since += batch; since >= games/10 {
			report(played, float64(won)/float64(since))
			won, since = 0, 0
		}
	}
}

func play(x *Planner, p spider.Position) (examples []example, won bool) {
	for {
		ends := x.search(&p, Quick)
		if len(ends) == 0 {
			break
		}
		plan := x.plan(ends[0])
		if plan.Wins() {
			won = true
			break
		}
		own := float32(plan.Odds.Chance()) / float32(Certain)
		examples = append(examples, example{x.features(ends[0]), headFor(p.Deals(), plan.Shows == spider.Stock), own})
		if _, p = plan.Play(p); p.Won() {
			won = true
			break
		}
	}
	var later float32
	if won {
		later = 1
	}
	for i := len(examples) - 1; i >= 0; i-- {
		examples[i].target, later = later, foresight*later+(1-foresight)*examples[i].target
	}
	return examples, won
}

func (l *Learner) learn(e example, rate float32) {
	var sum, slope [units]float32
	for _, f := range e.features {
		addScaled(&sum, &l.rows[f], 1)
	}
	head := &l.heads[e.head]
	odds := sum[0] + head[0] + l.shared[0]
	for unit := 1; unit < units; unit++ {
		odds += max(sum[unit], 0) * (head[unit] + l.shared[unit])
	}
	step := rate * (e.target - float32(1/(1+math.Exp(float64(-odds)))))
	slope[0], head[0], l.shared[0] = 0.5, head[0]+4*step, l.shared[0]+step
	for unit := 1; unit < units; unit++ {
		if sum[unit] > 0 {
			slope[unit] = head[unit] + l.shared[unit]
			head[unit], l.shared[unit] = head[unit]+step*sum[unit], l.shared[unit]+step*sum[unit]
		}
	}
	l.steps++
	for _, f := range e.features {
		l.uses[f]++
		addScaled(&l.rows[f], &slope, step*min(4, float32(math.Sqrt(float64(l.steps/l.uses[f])))))
	}
	if l.steps > 1e5 {
		l.steps /= 2
		for f := range l.uses {
			l.uses[f] /= 2
		}
	}
}

func addScaled(sum, row *[units]float32, factor float32) {
	for i := 0; i < units; i += 4 {
		sum[i], sum[i+1], sum[i+2], sum[i+3] = sum[i]+factor*row[i], sum[i+1]+factor*row[i+1], sum[i+2]+factor*row[i+2], sum[i+3]+factor*row[i+3]
	}
}

// File is the network as a file of weights holds it.
func (l *Learner) File() []byte { return l.mean.file() }

func (w *weights) file() (file []byte) {
	add := func(weight float32, scale float64) {
		file = binary.LittleEndian.AppendUint16(file, uint16(int16(math.Round(float64(weight)*scale))))
	}
	for f := range w.rows {
		for _, weight := range w.rows[f] {
			add(weight, rowScale)
		}
	}
	for _, head := range w.heads {
		add(head[0]+w.shared[0], rowScale)
		for unit := 1; unit < units; unit++ {
			add(head[unit]+w.shared[unit], headScale)
		}
	}
	return file
}
