//go:build !js

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"mulligan/internal/cli"
)

const (
	mainPackage = "./cmd/mulligan"
	summary     = "Sudoku, Klondike, FreeCell and Spider in which any slip can be taken back"
)

// The tools are pinned here, and not in go.mod, so that installing the game does not fetch them.
const (
	nfpm     = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0"
	goWinres = "github.com/tc-hib/go-winres@v0.3.3"
)

// target is a platform, as Go names it. The zero value is the machine that this runs on.
type target struct{ os, arch string }

var targets = []target{
	{"js", "wasm"},
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

func (t target) String() string { return t.os + "/" + t.arch }

// stem names the target's archive and the folder in it, in the words that players use.
func (t target) stem() string {
	platform := strings.NewReplacer("js/wasm", "web", "darwin", "macos", "/", "-").Replace(t.String())
	return "mulligan-" + cli.Version + "-" + platform
}

func (t target) pack() ([]file, error) {
	notices, err := t.notices()
	if err != nil {
		return nil, err
	}
	if t.os == "js" {
		return packSite(t, notices)
	}
	documents, err := readFiles(".", "README*.md", "docs")
	if err != nil {
		return nil, err
	}
	documents = append(documents, notices)
	switch t.os {
	case "linux":
		return packLinux(t, documents)
	case "darwin":
		return packMacOS(t, documents)
	default:
		return packWindows(t, documents)
	}
}

func packSite(t target, notices file) ([]file, error) {
	folder := filepath.Join(distFolder, "web")
	site, err := readFiles(folder, "*")
	if err != nil {
		return nil, err
	} else if len(site) == 0 {
		return nil, fmt.Errorf("%s is empty: run `make web` first", folder)
	}
	archive, err := zipped(t.stem(), append(site, notices))
	return []file{archive}, err
}

// goCommand runs the go command for the target, and returns what it printed.
func (t target) goCommand(args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.os, "GOARCH="+t.arch), os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return output, nil
}

// build compiles the program, to be packed under a name.
func (t target) build(name string, linkerFlags ...string) (file, error) {
	data, err := inScratchFolder(nil, "program", func(folder string) error {
		flags := strings.Join(append([]string{"-s", "-w"}, linkerFlags...), " ")
		_, err := t.goCommand("build", "-trimpath", "-ldflags", flags, "-o", filepath.Join(folder, "program"), mainPackage)
		return err
	})
	return file{name, data, true}, err
}

// runTool runs a pinned tool among some files, and returns the file that it leaves as its result.
func runTool(inputs []file, result, tool string, args ...string) ([]byte, error) {
	return inScratchFolder(inputs, result, func(folder string) error {
		_, err := target{}.goCommand(append([]string{"-C", folder, "run", tool}, args...)...)
		return err
	})
}

func inScratchFolder(inputs []file, result string, work func(folder string) error) ([]byte, error) {
	folder, err := os.MkdirTemp("", "mulligan-packaging")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	if err := writeFiles(folder, inputs); err != nil {
		return nil, err
	}
	if err := work(folder); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(folder, result))
}
