package textfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// jsonBatch is how many bytes of an array or object are held before its items are passed on.
const jsonBatch = 1 << 20

// Node is a JSON value. Unlike a map, it keeps its line and the order of its members.
type Node struct {
	Key               string // in lower case; the items of an array have the array's
	Line              int
	Text              string // of a string, a number, true or false
	IsArray, IsObject bool
	Items             []Node
}

// Get is an object's member, or the zero Node.
func (n Node) Get(key string) Node {
	if i := slices.IndexFunc(n.Items, func(m Node) bool { return m.Key == key }); i >= 0 && n.IsObject {
		return n.Items[i]
	}
	return Node{}
}

// IsEmpty reports whether n holds nothing but null, false and "".
func (n Node) IsEmpty() bool {
	return (n.Text == "" || n.Text == "false") && !slices.ContainsFunc(n.Items, func(m Node) bool { return !m.IsEmpty() })
}

// ReadJSON gives visit the JSON value that starts on the next line, a large one in batches, and reports
// whether there was one. Much else starts with a bracket, so what is not well formed is left to be
// scanned as text, and so is a value that visit does not take.
func (s *Scanner) ReadJSON(visit func(Node) (taken bool, err error)) (bool, error) {
	if s.line < s.textUntil || !s.Begins("{") && !s.Begins("[") {
		return false, nil
	}
	s.mark = new(s.place)
	feed := s.Feed("", ',')
	defer func() { feed.Close(); s.mark = nil }()
	p := jsonParser{json.NewDecoder(feed), feed, visit}
	p.UseNumber()
	root, err := p.value("", 0)
	rest, _ := io.ReadAll(p.Buffered()) // it is in memory
	fault, isFault := errors.AsType[*Error](err)
	illFormed := isFault && fault.Cause == BadJSON || err == nil && strings.Trim(string(rest)+feed.unread, " \t\n,;") != ""
	taken := false
	if err == nil && (!illFormed || s.mark == nil) {
		taken, err = visit(root)
	}
	if taken || s.mark == nil || err != nil && !illFormed {
		return true, err
	}
	if isFault && s.badJSON == nil && (root.IsObject || fault.Line > root.Line) {
		s.badJSON = fault
	}
	s.textUntil, s.place = s.line, *s.mark
	return false, nil
}

type jsonParser struct {
	*json.Decoder
	feed  *Feed
	visit func(Node) (bool, error)
}

func (p *jsonParser) token() (json.Token, error) {
	p.feed.NextToken()
	token, err := p.Token()
	if err != nil {
		return nil, p.feed.Explain(BadJSON)
	}
	return token, nil
}

func (p *jsonParser) value(key string, depth int) (Node, error) {
	token, err := p.token()
	n := Node{Key: key, Line: p.feed.lines.line, IsArray: token == json.Delim('['), IsObject: token == json.Delim('{')}
	switch {
	case token == nil:
		return n, err
	case !n.IsArray && !n.IsObject:
		n.Text = fmt.Sprint(token)
		return n, nil
	case depth == MaxDepth:
		return n, &Error{Line: n.Line, Cause: TooDeep, Count: MaxDepth}
	}
	for start := p.InputOffset(); p.More(); {
		if n.IsObject {
			token, err = p.token()
			if err != nil {
				return n, err
			}
			key = strings.ToLower(fmt.Sprint(token))
		}
		item, err := p.value(key, depth+1)
		if err != nil {
			return n, err
		}
		n.Items = append(n.Items, item)
		if p.InputOffset()-start > jsonBatch {
			if _, err := p.visit(n); err != nil {
				return n, err
			}
			n.Items, start, p.feed.lines.mark = nil, p.InputOffset(), nil
		}
	}
	_, err = p.token()
	return n, err
}
