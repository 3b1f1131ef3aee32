// Package internal_test checks the shape of the whole module.
package internal_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// layers orders the packages under internal, lowest first. A package belongs to the longest
// name that is its own or a parent's. It may import its own tree and lower layers, but nothing beside or above.
var layers = [][]string{
	{"browser", "languages"},
	{"cards", "fields", "fonts", "task", "textfile", "timeline", "wholefile"},
	{"cards/cardfile", "pace", "search"},
	{"analysis", "store"},
	{"learn"},
	{"locale", "settings"},
	{"play"},
	{"backup"},
	{"exchange", "stats", "study"},
	{"textmode"},
	{"solitaire", "ui/art", "ui/sound", "ui/typeset"},
	{"ui/scene"},
	{"ui/input", "ui/theme"},
	{"ui/widget"},
	{"ui/board", "ui/solitaire/table", "ui/timelineview"},
	{"ui/solitaire"},
	{"ui/app"},
	{"ui", "ui/apptest", "ui/page", "ui/window"},
	{"cli"},
	{"games"},
}

const (
	ebitengine = "github.com/hajimehoshi/ebiten"
	window     = "internal/ui/window"
)

// source is what a package's files, for all platforms and without its tests, have to say.
type source struct {
	imports   []string
	commented bool
}

// packages reads the module, by folder.
func packages(t *testing.T) map[string]source {
	t.Helper()
	all := map[string]source{}
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || name == "dist" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../"+name, nil, parser.ImportsOnly|parser.ParseComments)
		if err != nil {
			return err
		}
		s := all[path.Dir(name)]
		for _, spec := range file.Imports {
			s.imports = append(s.imports, strings.Trim(spec.Path.Value, `"`))
		}
		comment := file.Doc.Text()
		s.commented = s.commented || strings.HasPrefix(comment, "Package "+file.Name.Name+" ") || file.Name.Name == "main" && comment != ""
		all[path.Dir(name)] = s
		return nil
	})
	if err != nil || len(all[window].imports) == 0 {
		t.Fatalf("the module was not read: %v", err)
	}
	return all
}

// placeOf gives the tree that a folder is in, and its layer or -1. The programs outside internal are above all layers.
func placeOf(folder string) (tree string, layer int) {
	tree, internal := strings.CutPrefix(folder, "internal/")
	if !internal {
		return tree, len(layers)
	}
	for ; tree != "."; tree = path.Dir(tree) {
		if layer := slices.IndexFunc(layers, func(trees []string) bool { return slices.Contains(trees, tree) }); layer >= 0 {
			return tree, layer
		}
	}
	return "", -1
}

func TestImportsPointDown(t *testing.T) {
	for folder, s := range packages(t) {
		tree, layer := placeOf(folder)
		if layer < 0 {
			t.Errorf("%s has no place in the layers", folder)
		}
		for _, imported := range s.imports {
			target, ours := strings.CutPrefix(imported, "mulligan/")
			if otherTree, otherLayer := placeOf(target); ours && otherTree != tree && otherLayer >= layer {
				t.Errorf("%s imports %s, which is not below it", folder, target)
			}
		}
	}
}

// gameOf is the game whose folder holds a package, or "".
func gameOf(folder string) string {
	rest, inGames := strings.CutPrefix(strings.TrimPrefix(folder, "mulligan/"), "internal/games/")
	if !inGames {
		return ""
	}
	game, _, _ := strings.Cut(rest, "/")
	return game
}

// The layers keep every shared package from importing a game. This keeps the games apart, and their names out of shared code.
func TestAGameIsOneFolder(t *testing.T) {
	var games []string
	for folder, s := range packages(t) {
		if game := gameOf(folder); game != "" {
			games = append(games, game)
			if slices.ContainsFunc(s.imports, func(p string) bool { return gameOf(p) != "" && gameOf(p) != game }) {
				t.Errorf("%s imports another game", folder)
			}
		}
	}
	named := regexp.MustCompile(`"(` + strings.Join(games, "|") + `)["./]`)
	for name, source := range files(t, ".go") {
		if match := named.Find(source); match != nil && !strings.HasPrefix(name, "games/") {
			t.Errorf("%s names a game: %s", name, match)
		}
	}
}

// roles orders the packages inside a game, lowest first. The game's own folder is "", and a longer name that is not listed goes by its first part.
var roles = [][]string{
	{""},
	{"outline", "printing", "solver/plan"},
	{"packed", "plans"},
	{"solver"},
	{"coach", "dealer", "hints", "picture"},
	{"estimator", "format", "generator", "proofread", "themes"},
	{"practice"},
	{"wording"},
	{"booklet", "game", "gridview"},
	{"course", "GAMEtest"},
	{"learnview"},
	{"command", "view"},
}

func roleOf(folder string) (name string, level int) {
	game := gameOf(folder)
	_, name, _ = strings.Cut(folder, "games/"+game)
	name = strings.Replace(strings.TrimPrefix(name, "/"), game, "GAME", 1)
	first, _, _ := strings.Cut(name, "/")
	for _, name := range []string{name, first} {
		if level := slices.IndexFunc(roles, func(names []string) bool { return slices.Contains(names, name) }); level >= 0 {
			return name, level
		}
	}
	return name, -1
}

func TestImportsPointDownInsideAGame(t *testing.T) {
	for folder, s := range packages(t) {
		if gameOf(folder) == "" {
			continue
		}
		role, level := roleOf(folder)
		if level < 0 {
			t.Errorf("%s has no place among the roles", folder)
		}
		for _, imported := range s.imports {
			if other, otherLevel := roleOf(imported); gameOf(imported) != "" && other != role && otherLevel >= level {
				t.Errorf("%s imports %s, which is not below it", folder, imported)
			}
		}
	}
}

func TestOnlyTheWindowImportsEbitengine(t *testing.T) {
	for folder, s := range packages(t) {
		if uses := slices.ContainsFunc(s.imports, func(p string) bool { return strings.HasPrefix(p, ebitengine) }); uses != (folder == window) {
			t.Errorf("%s imports Ebitengine: %v", folder, uses)
		}
	}
}

// A game's long work is a search, which a browser runs off the page's thread.
func TestNoGameYields(t *testing.T) {
	for folder, s := range packages(t) {
		if strings.HasPrefix(folder, "internal/games/") && slices.Contains(s.imports, "mulligan/internal/pace") {
			t.Errorf("%s imports pace", folder)
		}
	}
}

func TestEveryPackageSaysWhatItIsFor(t *testing.T) {
	for folder, s := range packages(t) {
		if !s.commented {
			t.Errorf("%s has no package comment", folder)
		}
	}
}
