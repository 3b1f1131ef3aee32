//go:build e2e && linux

package e2e

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
)

var installed = flag.String("program", "", "test this `executable` instead of building one")

// builds is the folder for executables, which all tests share.
var builds string

func TestMain(m *testing.M) {
	builds = must(os.MkdirTemp("", "mulligan-e2e"))
	defer os.RemoveAll(builds)
	m.Run()
}

func buildOnce(source string) func() string {
	return sync.OnceValue(func() string {
		path := filepath.Join(builds, filepath.Base(source))
		build := exec.Command("go", "build", "-o", path, source)
		build.Env = append(os.Environ(), "CGO_ENABLED=0")
		if output, err := build.CombinedOutput(); err != nil {
			panic(fmt.Sprintf("building %s: %v\n%s", source, err, output))
		}
		return path
	})
}

var builtProgram = buildOnce("../cmd/mulligan")

// program is the path of the executable under test.
func program() string {
	if *installed != "" {
		return *installed
	}
	return builtProgram()
}

// process is a program that runs beside a test, and never outlives it.
type process struct {
	*exec.Cmd
	output bytes.Buffer
	ended  chan struct{}
}

func startProcess(t testing.TB, command *exec.Cmd) *process {
	t.Helper()
	p := &process{Cmd: command, ended: make(chan struct{})}
	p.Stdout, p.Stderr = &p.output, &p.output
	p.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM} // a timeout skips the clean-up
	if err := p.Start(); err != nil {
		t.Fatalf("%v (.ci/run lists the packages that these tests need)", err)
	}
	go func() {
		_ = p.Wait() // being ended by a signal is the usual way out
		close(p.ended)
	}()
	t.Cleanup(func() { p.end(syscall.SIGTERM) })
	return p
}

func (p *process) end(signal syscall.Signal) {
	_ = p.Process.Signal(signal) // it may have ended already
	<-p.ended
}

func (p *process) requireRunning(t testing.TB) {
	t.Helper()
	select {
	case <-p.ended:
		t.Fatalf("%s ended (%v):\n%s", p.Path, p.ProcessState, &p.output)
	default:
	}
}
