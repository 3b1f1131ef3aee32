//go:build !js

package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/xml"
	"image/png"
	"io"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"

	"mulligan/internal/cli"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func unpacked(t *testing.T, name string, mode fs.FileMode, contents io.Reader) file {
	data, err := io.ReadAll(contents)
	check(t, err)
	return file{name, data, mode&0o111 != 0}
}

func unzip(t *testing.T, data []byte) (files []file) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	check(t, err)
	for _, entry := range archive.File {
		contents, err := entry.Open()
		check(t, err)
		files = append(files, unpacked(t, entry.Name, entry.Mode(), contents))
	}
	return files
}

func untar(t *testing.T, data []byte) (files []file) {
	plain, err := gzip.NewReader(bytes.NewReader(data))
	check(t, err)
	for archive := tar.NewReader(plain); ; {
		header, err := archive.Next()
		if err == io.EOF {
			return files
		}
		check(t, err)
		files = append(files, unpacked(t, header.Name, header.FileInfo().Mode(), archive))
	}
}

func TestArchivesKeepNamesContentsAndModes(t *testing.T) {
	files := []file{{"bin/game", []byte("code"), true}, {"notes.txt", []byte("words"), false}}
	want := []file{{"top/bin/game", []byte("code"), true}, {"top/notes.txt", []byte("words"), false}}
	for name, format := range map[string]struct {
		pack   func(string, []file) (file, error)
		unpack func(*testing.T, []byte) []file
	}{"top.zip": {zipped, unzip}, "top.tar.gz": {tarred, untar}} {
		archive, err := format.pack("top", files)
		check(t, err)
		if got := format.unpack(t, archive.data); archive.name != name || !reflect.DeepEqual(got, want) {
			t.Errorf("%s holds %v, want %s with %v", archive.name, got, name, want)
		}
	}
}

func TestChecksums(t *testing.T) {
	const want = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.zip\n"
	if got := string(checksums([]file{{name: "a.zip", data: []byte("abc")}}).data); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestChooseTargets(t *testing.T) {
	chosen, err := chooseTargets([]string{"darwin/arm64", "js/wasm"})
	check(t, err)
	for i, platform := range []string{"macos-arm64", "web"} {
		if got, want := chosen[i].stem(), "mulligan-"+cli.Version+"-"+platform; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if _, err := chooseTargets([]string{"plan9/386"}); err == nil || !strings.Contains(err.Error(), "plan9/386") {
		t.Errorf("an unknown target gives %v", err)
	}
}

func TestSiteMustBeBuiltFirst(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, err := packSite(target{"js", "wasm"}, file{}); err == nil || !strings.Contains(err.Error(), "make web") {
		t.Errorf("got %v, want advice to run make web", err)
	}
}

func TestAppleIconHoldsEachSize(t *testing.T) {
	data := icns()
	if string(data[:4]) != "icns" || int(binary.BigEndian.Uint32(data[4:])) != len(data) {
		t.Fatalf("the header is %q, for %d bytes", data[:8], len(data))
	}
	data = data[8:]
	for _, want := range icnsSizes {
		length := binary.BigEndian.Uint32(data[4:])
		config, err := png.DecodeConfig(bytes.NewReader(data[8:length]))
		check(t, err)
		if kind := string(data[:4]); kind != want.kind || config.Width != want.size {
			t.Errorf("got %s of width %d, want %v", kind, config.Width, want)
		}
		data = data[length:]
	}
}

func TestInfoPlistIsXML(t *testing.T) {
	check(t, xml.Unmarshal([]byte(infoPlist), new(struct{})))
}

func TestNoticesNameWhatIsLinked(t *testing.T) {
	t.Chdir("..")
	const commandLine = "github.com/alecthomas/kong v"
	for platform, onDesktop := range map[target]bool{{"linux", "amd64"}: true, {"js", "wasm"}: false} {
		notices, err := platform.notices()
		check(t, err)
		for text, want := range map[string]bool{
			"Go (the runtime": true, "SIL OPEN FONT LICENSE": true, "github.com/hajimehoshi/ebiten/v2 v": onDesktop, "GLFW": onDesktop,
			commandLine: onDesktop, "chromedp": false,
		} {
			if got := bytes.Contains(notices.data, []byte(text)); got != want {
				t.Errorf("%v: the notices mention %q: %t, want %t", platform, text, got, want)
			}
		}
	}
}

func TestCodeWithoutALicenceIsRefused(t *testing.T) {
	folder := t.TempDir()
	packages := []linked{{Dir: folder, Root: folder}}
	if _, err := credit(packages); err == nil {
		t.Error("no error without a licence")
	}
	check(t, os.WriteFile(folder+"/COPYING", []byte("Free to use."), 0o600))
	if text, err := credit(packages); err != nil || !bytes.Contains(text, []byte("Free to use.")) {
		t.Errorf("got %q and %v, want the licence", text, err)
	}
}
