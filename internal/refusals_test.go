package internal_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"strconv"
	"strings"
	"testing"

	"mulligan/internal/locale"
)

// refusals finds the message that each refusal in a file needs: a constant of type Refusal
// is worded by refused.NAME, and one of type Reason in a game's rules by GAME.refused.NAME.
func refusals(t *testing.T, name string, source []byte) []locale.ID {
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	prefixes := map[string]string{"Refusal": "refused."}
	if path.Dir(path.Dir(name)) == "games" {
		prefixes["Reason"] = file.Name.Name + ".refused."
	}
	var ids []locale.ID
	for node := range ast.Preorder(file) {
		spec, isValue := node.(*ast.ValueSpec)
		if !isValue || spec.Type == nil || len(spec.Values) != 1 {
			continue
		}
		typeName := string(source[spec.Type.Pos()-1 : spec.Type.End()-1])
		prefix, isRefusal := prefixes[strings.TrimPrefix(typeName, "play.")]
		if literal, isLiteral := spec.Values[0].(*ast.BasicLit); isRefusal && isLiteral {
			text, _ := strconv.Unquote(literal.Value) // anything else gives an id that no message has
			ids = append(ids, locale.ID(prefix+text))
		}
	}
	return ids
}

func TestEveryRefusalIsWorded(t *testing.T) {
	english, found := catalogue(t, locale.English), map[string]bool{}
	for name, source := range files(t, ".go") {
		for _, id := range refusals(t, name, source) {
			found[path.Dir(name)] = true
			if english[id] == "" {
				t.Errorf("%s has a refusal without the message %s", name, id)
			}
		}
	}
	for _, folder := range []string{"play", "games/sudoku", "games/klondike"} {
		if !found[folder] {
			t.Errorf("no refusal was found in %s", folder)
		}
	}
}
