//go:build e2e && linux

package e2e

import (
	"reflect"
	"syscall"
	"testing"
	"time"
)

// Xvfb has no compositor.
func TestAnUncoveredWindowIsRepainted(t *testing.T) {
	d := openDesktop(t)
	p := newPlayer(t, d)
	for range 6 { // more ticks than Ebitengine goes on presenting for
		p.keys("x")
	}
	p.settle()
	time.Sleep(time.Second)
	before := d.screenshot()
	same := func() bool { return reflect.DeepEqual(d.screenshot(), before) }
	cover := startProcess(t, d.command("xmessage", "-geometry", "300x200+20+20", "cover"))
	if !eventually(func() bool { return !same() }) {
		t.Fatal("the window was not covered")
	}
	cover.end(syscall.SIGTERM)
	if !eventually(same) {
		t.Error("the window was not repainted")
	}
}

func TestAnErrorAtStartIsShownWithoutATerminal(t *testing.T) {
	d := newDesktop(t, laptopSize)
	d.starter = []string{"setsid", program()} // away from the terminal that the tests run in
	d.launch("missing.txt")
	p := newPlayer(t, d)
	p.sees("missing.txt")
	p.reads("error.missing")
}
