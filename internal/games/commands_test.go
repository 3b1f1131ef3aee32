//go:build !js

package games

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/rogpeppe/go-internal/testscript"

	"mulligan/internal/settings"
	"mulligan/internal/store"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"mulligan": func() { os.Exit(Program.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("MULLIGAN_HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			// The system's language must not matter.
			return settings.Save(store.Disk(env.Getenv("MULLIGAN_HOME")), settings.Language.To("en"))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"fails": fails, "type": typeLines},
	})
}

// fails STATUS PATTERN ARGS... runs mulligan, and expects that status and a message that matches.
func fails(ts *testscript.TestScript, _ bool, args []string) {
	exited, _ := errors.AsType[*exec.ExitError](ts.Exec("mulligan", args[2:]...))
	if exited == nil || strconv.Itoa(exited.ExitCode()) != args[0] || !regexp.MustCompile("^mulligan: .*"+args[1]).MatchString(ts.ReadFile("stderr")) {
		ts.Fatalf("it ended with %v", exited)
	}
}

// type LINES... writes the file keys, for stdin.
func typeLines(ts *testscript.TestScript, _ bool, lines []string) {
	ts.Check(os.WriteFile(ts.MkAbs("keys"), []byte(strings.Join(lines, "\n")+"\n"), 0o600))
}

func TestEveryCommandHasExamplesThatParse(t *testing.T) {
	example := regexp.MustCompile(`(?m)(?:^ +|\| )mulligan([^|>\n]*)`)
	var check func(path []string, node *kong.Node)
	check = func(path []string, node *kong.Node) {
		var help, complaints strings.Builder
		status := Program.Main(slices.Concat(path, []string{"--help"}), nil, &help, &complaints)
		_, shown, _ := strings.Cut(help.String(), "Examples:")
		if status != 0 || complaints.Len() > 0 || !strings.Contains(shown, strings.Join(append([]string{"mulligan"}, path...), " ")) {
			t.Errorf("%v: status %d, %s%s", path, status, &complaints, &help)
		}
		for _, match := range example.FindAllStringSubmatch(shown, -1) {
			if _, err := Program.Parser().Parse(strings.Fields(match[1])); err != nil {
				t.Errorf("%v: mulligan%s: %v", path, match[1], err)
			}
		}
		for _, child := range node.Children {
			check(slices.Concat(path, []string{child.Name}), child)
		}
	}
	check(nil, Program.Parser().Model.Node)
}

func TestTheManualNamesEveryCommandAndFlag(t *testing.T) {
	manual, err := os.ReadFile("../../docs/command-line.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range Program.Parser().Model.Leaves(false) {
		names := []string{"mulligan " + command.Path()}
		for _, flag := range slices.Concat(command.AllFlags(false)...) {
			names = append(names, "--"+flag.Name)
		}
		for _, name := range names {
			if !strings.Contains(string(manual), "`"+name) {
				t.Errorf("it lacks %s", name)
			}
		}
	}
}

// If an answer waited for more input, this would hang.
func TestAProgramCanHoldAConversationWithABatchCommand(t *testing.T) {
	t.Setenv("MULLIGAN_HOME", t.TempDir())
	in, questions := io.Pipe()
	answers, out := io.Pipe()
	status := make(chan int)
	go func() { status <- Program.Main([]string{"klondike", "solve"}, in, out, io.Discard) }()
	lines := bufio.NewScanner(answers)
	for _, c := range []struct{ deal, want string }{{"1", "unwinnable"}, {"2", "winnable "}} {
		fmt.Fprintf(questions, "%8s\n", c.deal)
		if !lines.Scan() || !strings.HasPrefix(lines.Text(), c.want) {
			t.Errorf("deal %s: %q", c.deal, lines.Text())
		}
	}
	if err := questions.Close(); err != nil || <-status != 0 {
		t.Errorf("it did not end well: %v", err)
	}
}

func TestConvertAnswersWhileItsPipeIsIdle(t *testing.T) {
	t.Setenv("MULLIGAN_HOME", t.TempDir())
	const grid = "...92....9.5.4.28..4.5.6.3.8....5..2..1...4..5..8....9.5.4.8.9..76.5.8.4....13..."
	in, puzzles := io.Pipe()
	converted, out := io.Pipe()
	status := make(chan int)
	go func() { status <- Program.Main([]string{"sudoku", "convert"}, in, out, io.Discard) }()
	fmt.Fprintln(puzzles, grid)
	if line, err := bufio.NewReader(converted).ReadString('\n'); line != grid+"\n" {
		t.Errorf("got %q, %v", line, err)
	}
	if err := puzzles.Close(); err != nil || <-status != 0 {
		t.Errorf("it did not end well: %v", err)
	}
}
