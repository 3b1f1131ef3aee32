package main

import (
	"bytes"
	"compress/gzip"
	"maps"
	"regexp"
	"strings"
	"testing"
)

const mostGzipped = 7_000_000

func TestSiteIsSmallAndWhole(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles the game")
	}
	s, err := newSite()
	if err != nil {
		t.Fatal(err)
	}
	var packed bytes.Buffer
	for _, data := range s {
		packer := gzip.NewWriter(&packed)
		_, _ = packer.Write(data) // a buffer takes everything
		packer.Close()
	}
	t.Logf("the site is %d bytes gzipped; the program is %d bytes plain", packed.Len(), len(s[program]))
	if packed.Len() > mostGzipped {
		t.Errorf("that is over %d", mostGzipped)
	}
	reference := regexp.MustCompile(`(?:src|href|data-program)"?(?:=|: )"([^"?]+)`)
	for _, name := range []string{page, "manifest.json"} {
		for _, match := range reference.FindAllStringSubmatch(string(s[name]), -1) {
			if len(s[match[1]]) == 0 || !bytes.Contains(s[worker], []byte(`"`+match[1]+`"`)) {
				t.Errorf("%s needs %s, which is not in the site or not kept for offline play", name, match[1])
			}
		}
	}
}

func TestProgramHasNoCommandLineOrPDFCode(t *testing.T) {
	packages, err := goForWasm("list", "-deps", mainPackage)
	if err != nil || !strings.Contains(packages, "mulligan/internal/ui/app") {
		t.Fatalf("the game is not among its own packages: %v", err)
	}
	unwanted := regexp.MustCompile(`(?m)^.*(internal/(cli|textmode|booklet)|kong|progressbar|fpdf|x/term).*$`)
	for _, name := range unwanted.FindAllString(packages, -1) {
		t.Errorf("the browser's program imports %s", name)
	}
}

func TestAnyChangeChangesTheWorker(t *testing.T) {
	files := site{program: []byte("a program")}
	if err := files.addStatic(); err != nil {
		t.Fatal(err)
	}
	workerAfterChanging := func(name string) string {
		s := maps.Clone(files)
		if name != "" {
			s[name] = append([]byte("\n"), s[name]...)
		}
		if err := s.stamp(); err != nil {
			t.Fatal(err)
		}
		return string(s[worker])
	}
	unchanged := workerAfterChanging("")
	if workerAfterChanging("") != unchanged {
		t.Error("the same files gave another version")
	}
	for name := range files {
		if workerAfterChanging(name) == unchanged {
			t.Errorf("browsers would not learn of a change to %s", name)
		}
	}
}
