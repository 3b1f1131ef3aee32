package timeline

// Branch names one way through the tree, from the root to a last step.
// Branches are counted from 0 in the order they forked, and keep their number as they grow.
type Branch int32

// Number is the branch's number as players count, from 1.
func (b Branch) Number() int { return int(b) + 1 }

// Fork describes a branch as seen from the current line.
type Fork struct {
	Branch Branch
	From   int  // the last step that it shares with the current line
	Tip    Node // its last step
}

// Branches counts the branches. A new tree has one.
func (t *Tree) Branches() int { return len(t.tips) }

// Tip is the last step of a branch.
func (t *Tree) Tip(b Branch) Node { return t.tips[b] }

// Current is the branch that the current line follows.
func (t *Tree) Current() Branch {
	line := t.Line()
	return t.BranchOf(line[len(line)-1])
}

// BranchOf is the oldest branch that passes through n.
func (t *Tree) BranchOf(n Node) Branch { return t.nodes[n].branch }

// OnLine reports whether n is a step of the current line.
func (t *Tree) OnLine(n Node) bool {
	t.Line()
	return t.onKnownLine(n)
}

// Forks describes every branch, in order, the current one included. It reads the whole tree.
func (t *Tree) Forks() []Fork {
	t.Line()
	shared := make([]int32, len(t.nodes))
	for n, node := range t.nodes {
		if t.onKnownLine(Node(n)) {
			shared[n] = node.step
		} else {
			shared[n] = shared[node.parent]
		}
	}
	forks := make([]Fork, len(t.tips))
	for b, tip := range t.tips {
		forks[b] = Fork{Branch(b), int(shared[tip]), tip}
	}
	return forks
}
