package timeline

// chains finds where a node's chain of latest children begins, so that a jump visits only the
// forks that it switches and not every step between them. As in a link-cut tree, each chain
// is a splay tree ordered by step, and an operation takes amortised logarithmic time.
type chains []splayNode

type splayNode struct {
	up    Node
	child [2]Node // earlier and later steps
}

const none Node = -1

func alone() splayNode { return splayNode{none, [2]Node{none, none}} }

// top is the first node of n's chain.
func (c chains) top(n Node) Node {
	c.splay(n)
	for c[n].child[0] != none {
		n = c[n].child[0]
	}
	c.splay(n)
	return n
}

// attach cuts parent's chain after it, and continues it with the chain that child begins.
func (c chains) attach(parent, child Node) {
	c.splay(parent)
	c.splay(child)
	if cut := c[parent].child[1]; cut != none {
		c[cut].up = none
	}
	c[parent].child[1], c[child].up = child, parent
}

// side is 0 if n is the earlier child in its splay tree, and 1 if the later.
func (c chains) side(n Node) int {
	if c[c[n].up].child[0] == n {
		return 0
	}
	return 1
}

func (c chains) splay(n Node) {
	for up := c[n].up; up != none; up = c[n].up {
		switch {
		case c[up].up == none:
		case c.side(n) == c.side(up):
			c.rotate(up)
		default:
			c.rotate(n)
		}
		c.rotate(n)
	}
}

// rotate lifts n above its parent in the splay tree.
func (c chains) rotate(n Node) {
	up, side := c[n].up, c.side(n)
	above, inner := c[up].up, c[n].child[1-side]
	if above != none {
		c[above].child[c.side(up)] = n
	}
	if inner != none {
		c[inner].up = up
	}
	c[up].child[side], c[up].up = inner, n
	c[n].child[1-side], c[n].up = up, above
}
