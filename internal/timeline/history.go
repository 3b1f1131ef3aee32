package timeline

// Position is a game's state: a value that a move turns into the next one, or refuses.
type Position[P any, M comparable] interface {
	Play(M) (P, error)
}

type moment[P any, M comparable] struct {
	move     M
	position P
}

// blockSize is how many moments are allocated at once.
const blockSize = 32

type edge[M comparable] struct {
	from Node
	move M
}

// History is a tree with the move and the resulting position at every node.
type History[P Position[P, M], M comparable] struct {
	Tree
	moments [][]moment[P, M] // in blocks, which never move
	forks   map[edge[M]]Node // every child but the first of its parent
}

// New returns a history that holds only its start.
func New[P Position[P, M], M comparable](start P) *History[P, M] {
	return &History[P, M]{newTree(), [][]moment[P, M]{append(make([]moment[P, M], 0, blockSize), moment[P, M]{position: start})}, map[edge[M]]Node{}}
}

func (h *History[P, M]) moment(n Node) *moment[P, M] { return &h.moments[n/blockSize][n%blockSize] }

// At is the position at n. It never changes, so other goroutines may read it; nobody may write to it.
func (h *History[P, M]) At(n Node) *P { return &h.moment(n).position }

// Move is the move that led to n.
func (h *History[P, M]) Move(n Node) M { return h.moment(n).move }

// Play makes a step, or re-enters the branch that this move began here before.
func (h *History[P, M]) Play(move M) error {
	first := h.nodes[h.here].firstChild
	if first != Root {
		known := first
		if h.Move(first) != move {
			known = h.forks[edge[M]{h.here, move}]
		}
		if known != Root {
			h.enter(known)
			return nil
		}
	}
	next, err := h.moment(h.here).position.Play(move)
	if err != nil {
		return err
	}
	if first != Root {
		h.forks[edge[M]{h.here, move}] = Node(h.Len())
	}
	if h.Len()%blockSize == 0 {
		h.moments = append(h.moments, make([]moment[P, M], 0, blockSize))
	}
	last := &h.moments[len(h.moments)-1]
	*last = append(*last, moment[P, M]{move, next})
	h.grow()
	return nil
}
