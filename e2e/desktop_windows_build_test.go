//go:build e2e && linux

package e2e

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/locale"
)

// Go's runtime needs a function that Wine 8 lacks. This library forwards it to its older equal.
const randomLibrary = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"

// underWine is a desktop that runs the Windows build.
func underWine(t *testing.T) *desktop {
	d := newDesktop(t, laptopSize)
	build := exec.Command("go", "build", "-trimpath", "-o", d.path("mulligan.exe"), "../cmd/mulligan")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS=windows", "GOARCH=amd64")
	d.succeeds(build)
	d.env = []string{"WINEPREFIX=" + d.path(".wine"), "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=", "MULLIGAN_HOME="}
	wine := func(args ...string) *exec.Cmd {
		d.starter = args
		return d.program()
	}
	t.Cleanup(func() { _ = wine("wineserver", "--kill").Run(); _ = wine("wineserver", "--wait").Run() }) // this prefix's own; it may have ended
	if err := wine("wine", "wineboot", "--init").Run(); err != nil {
		t.Fatalf("wineboot: %v (.ci/run lists the packages that these tests need)", err)
	}
	if err := os.WriteFile(d.path("random.def"), []byte(randomLibrary), 0o600); err != nil {
		t.Fatal(err)
	}
	d.succeeds(wine("x86_64-w64-mingw32-ld", "--shared", "--entry=0", "random.def", "-o", ".wine/drive_c/windows/system32/bcryptprimitives.dll"))
	d.starter = []string{"wine", d.path("mulligan.exe")}
	return d
}

func TestWindowsBuild(t *testing.T) {
	d, givens := underWine(t), puzzleOf(sudoku.Easy)
	c := sudoku.Cell(slices.Index(givens[:], sudoku.Empty))
	text := d.program(append(easyPuzzle, "--text")...)
	text.Stdin = strings.NewReader(c.String() + "=5\r\n")
	d.succeeds(text)

	for tag, language := range map[string]locale.Language{"en_US": locale.English, "zh_TW": locale.Chinese} {
		command := d.program("sudoku", "solve", ".")
		command.Env = append(command.Env, "LC_ALL="+tag+".UTF-8") // Wine takes its display language from it
		if output, _ := command.CombinedOutput(); !strings.Contains(string(output), locale.New(language).T("error.folder")) {
			t.Errorf("for a folder in %s, got %q", tag, output)
		}
	}

	d.launch()
	b := &board{player: newPlayer(t, d), layout: sudoku.Classic, givens: givens}
	b.retraces([]sudoku.Grid{givens, with(givens, c, 5)})
}
