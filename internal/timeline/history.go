package timeline

// Position is a game's state: a value that a move turns into the next one, or refuses.
type Position[P any, M comparable] interface {
	Play(M) (P, error)
}

type moment[P any, M comparable] struct {
	move     M
	position P
}

type edge[M comparable] struct {
	from Node
	move M
}

// History is a tree with the move and the resulting position at every node.
type History[P Position[P, M], M comparable] struct {
	Tree
	moments []*moment[P, M]
	forks   map[edge[M]]Node // every child but the first of its parent
}

// New returns a history that holds only its start.
func New[P Position[P, M], M comparable](start P) *History[P, M] {
	return &History[P, M]{newTree(), []*moment[P, M]{{position: start}}, map[edge[M]]Node{}}
}

// At is the position at n. It never changes, so other goroutines may read it; nobody may write to it.
func (h *History[P, M]) At(n Node) *P { return &h.moments[n].position }

// Move is the move that led to n.
func (h *History[P, M]) Move(n Node) M { return h.moments[n].move }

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
	next, err := h.moments[h.here].position.Play(move)
	if err != nil {
		return err
	}
	if first != Root {
		h.forks[edge[M]{h.here, move}] = Node(h.Len())
	}
	h.moments = append(h.moments, &moment[P, M]{move, next})
	h.grow()
	return nil
}
