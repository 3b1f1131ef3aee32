//go:build e2e && linux

package e2e

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
)

// spoken is a node of the accessibility tree.
type spoken struct {
	role, name string
	states     []string // those that are true
	element    cdp.BackendNodeID
	children   []*spoken
}

// all lists the nodes of a role, in reading order.
func (s *spoken) all(role string) (found []*spoken) {
	if s.role == role {
		found = append(found, s)
	}
	for _, child := range s.children {
		found = append(found, child.all(role)...)
	}
	return found
}

// text is what a node shows, as opposed to its name.
func (s *spoken) text() string {
	var words []string
	for _, node := range s.all("StaticText") {
		words = append(words, node.name)
	}
	return strings.Join(words, " | ")
}

// reader uses a page as a screen reader does: it knows only the accessibility tree, and can only press what is in it.
type reader struct{ page *tab }

func (r reader) tree() *spoken {
	nodes := call(r.page, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes
	valueOf := func(v *accessibility.Value) string {
		var value any
		if v != nil && json.Unmarshal(v.Value, &value) == nil {
			return fmt.Sprint(value)
		}
		return ""
	}
	byID := map[accessibility.NodeID]*spoken{}
	for _, n := range nodes {
		s := &spoken{role: valueOf(n.Role), name: valueOf(n.Name), element: n.BackendDOMNodeID}
		for _, property := range n.Properties {
			if valueOf(property.Value) == "true" {
				s.states = append(s.states, string(property.Name))
			}
		}
		byID[n.NodeID] = s
	}
	for _, n := range nodes {
		for _, id := range n.ChildIDs {
			if child := byID[id]; child != nil {
				byID[n.NodeID].children = append(byID[n.NodeID].children, child)
			}
		}
	}
	return byID[nodes[0].NodeID]
}

// find waits for an enabled node whose whole name matches a pattern, and that has some states.
func (r reader) find(role, pattern string, states ...string) (found *spoken) {
	r.page.t.Helper()
	name := regexp.MustCompile("^(?:" + pattern + ")$")
	var tree *spoken
	if !eventually(func() bool {
		tree = r.tree()
		for _, s := range tree.all(role) {
			lacks := func(state string) bool { return !slices.Contains(s.states, state) }
			if name.MatchString(s.name) && lacks("disabled") && !slices.ContainsFunc(states, lacks) {
				found = s
				return true
			}
		}
		return false
	}) {
		r.page.t.Fatalf("found no %s %q %v in: %s", role, pattern, states, tree.text())
	}
	return found
}

func (r reader) activate(s *spoken) {
	r.page.t.Helper()
	element := call(r.page, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: s.element}).Object
	call(r.page, runtime.CallFunctionOn, runtime.CallFunctionOnParams{ObjectID: element.ObjectID, FunctionDeclaration: "function () { this.click() }"})
}

func (r reader) press(pattern string) {
	r.page.t.Helper()
	r.activate(r.find("button", pattern))
}

// pressAndWait is press for a button that changes what can be read.
func (r reader) pressAndWait(pattern string) {
	r.page.t.Helper()
	button, before := r.find("button", pattern), r.piles()
	r.activate(button)
	if !eventually(func() bool { return r.piles() != before }) {
		r.page.t.Fatalf("%s changed nothing in %s", button.name, before)
	}
}

func (r reader) piles() (text string) {
	for _, list := range r.tree().all("list") {
		text += list.name + ": " + list.text() + "\n"
	}
	return text
}
