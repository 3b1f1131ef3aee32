//go:build e2e && linux

package e2e

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var displaySize = image.Pt(1400, 1000)

// display is an X server of one test's own, with no window manager.
type display struct {
	t      testing.TB
	name   string
	pixels string // the file in which Xvfb keeps the screen, as an X window dump
}

func startDisplay(t testing.TB) *display {
	t.Helper()
	folder := t.TempDir()
	number, announce, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer number.Close()
	command := exec.Command("Xvfb", "-displayfd", "3", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", folder,
		"-screen", "0", fmt.Sprintf("%dx%dx24", displaySize.X, displaySize.Y))
	command.ExtraFiles = []*os.File{announce}
	server := startProcess(t, command)
	announce.Close()
	line, err := bufio.NewReader(number).ReadString('\n')
	if err != nil {
		<-server.ended
		server.requireRunning(t)
	}
	return &display{t, ":" + strings.TrimSpace(line), filepath.Join(folder, "Xvfb_screen0")}
}

// command runs on this display, and sees nothing else of the session that started the tests.
func (d *display) command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env = []string{"DISPLAY=" + d.name, "PATH=" + os.Getenv("PATH"), "LANG=en_US.UTF-8"}
	return command
}

// xdotool runs a chain of its commands, given as one line.
func (d *display) xdotool(format string, args ...any) {
	d.t.Helper()
	line := fmt.Sprintf(format, args...)
	if output, err := d.command("xdotool", strings.Fields(line)...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %s: %v\n%s", line, err, output)
	}
}

// clipboard is empty if nobody has copied anything.
func (d *display) clipboard() string {
	text, _ := d.command("xclip", "-selection", "clipboard", "-out").Output()
	return string(text)
}

func (d *display) copy(text string) {
	d.t.Helper()
	command := d.command("xclip", "-selection", "clipboard", "-quiet") // which keeps it in the foreground
	command.Stdin = strings.NewReader(text)
	startProcess(d.t, command)
	if !eventually(func() bool { return d.clipboard() == text }) {
		d.t.Fatal("xclip did not take the text")
	}
}

// capture reads a part of the screen.
func (d *display) capture(area image.Rectangle) *image.RGBA {
	dump := must(os.Open(d.pixels))
	defer dump.Close()
	var header [25]uint32
	if err := binary.Read(dump, binary.BigEndian, &header); err != nil {
		d.t.Fatal(err)
	}
	const headerSize, bytesPerLine, colours, bytesPerColour = 0, 12, 19, 12
	start, stride := int(header[headerSize]+header[colours]*bytesPerColour), int(header[bytesPerLine])
	picture, row := image.NewRGBA(area), make([]byte, stride)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		must(dump.ReadAt(row, int64(start+y*stride)))
		for x := area.Min.X; x < area.Max.X; x++ {
			picture.SetRGBA(x, y, color.RGBA{R: row[4*x+2], G: row[4*x+1], B: row[4*x], A: 255})
		}
	}
	return picture
}
