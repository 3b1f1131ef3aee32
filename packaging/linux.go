//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"mulligan/internal/cli"
	"mulligan/internal/games"
)

// The game opens its libraries as it runs, so no tool can read this list from the executable.
// It draws with OpenGL ES where there is one and else with OpenGL, whose package brings the drivers.
var (
	depends = []string{
		"libc6", "libegl1", "libgl1", "libgles2",
		"libx11-6", "libxcursor1", "libxext6", "libxi6", "libxinerama1", "libxrandr2", "libxrender1",
	}
	recommends = []string{"xclip | xsel | wl-clipboard", "libasound2"} // for the clipboard, and for sound without PulseAudio
)

const desktopEntry = `[Desktop Entry]
Type=Application
Name=Mulligan
GenericName=Sudoku and solitaire
GenericName[zh_TW]=數獨與接龍
Comment=` + summary + `
Exec=mulligan %f
Icon=mulligan
Terminal=false
Categories=Game;CardGame;LogicGame;
Keywords=sudoku;solitaire;klondike;freecell;spider;patience;
StartupWMClass=Mulligan
`

// desktopFiles put the game in the desktop's menu.
func desktopFiles() []file {
	files := []file{{name: "share/applications/mulligan.desktop", data: []byte(desktopEntry)}}
	for _, size := range []int{16, 24, 32, 48, 64, 128, 256, 512} {
		files = append(files, file{name: fmt.Sprintf("share/icons/hicolor/%[1]dx%[1]d/apps/mulligan.png", size), data: logoPNG(size)})
	}
	return files
}

// packLinux lays out both packages as a prefix, such as /usr or ~/.local.
func packLinux(t target, documents []file) ([]file, error) {
	program, err := t.build("bin/mulligan")
	if err != nil {
		return nil, err
	}
	shared := slices.Concat(desktopFiles(), under("share/doc/mulligan", documents...))
	shared = append(shared, gzipped("share/man/man6/mulligan.6", games.Program.Manual()))
	archive, err := tarred(t.stem(), append(shared, program))
	if err != nil {
		return nil, err
	}
	program.name = "games/mulligan"
	deb, err := debianPackage(t, under("usr", slices.Concat(shared, debianDocuments(), []file{program})...))
	return []file{archive, deb}, err
}

const maintainer = "Mulligan maintainers <mulligan@example.invalid>"

const copyright = `Mulligan: Copyright the Mulligan maintainers.

The program contains software and fonts by others. THIRD-PARTY-NOTICES.txt, in
this folder, has their copyright notices and licences.
`

// debianDocuments are those that Debian's policy asks of every package.
func debianDocuments() []file {
	changelog := fmt.Sprintf("mulligan (%[1]s) unstable; urgency=medium\n\n  * Release %[1]s.\n\n -- %s  %s\n",
		cli.Version, maintainer, time.Now().Format(time.RFC1123Z))
	return under("share/doc/mulligan", file{name: "copyright", data: []byte(copyright)}, gzipped("changelog", changelog))
}

func debianPackage(t target, files []file) (file, error) {
	// Debian keeps games in a folder that is not on the path of root or of cron.
	contents := []map[string]any{{"src": "../games/mulligan", "dst": "/usr/bin/mulligan", "type": "symlink"}}
	for _, f := range files {
		contents = append(contents, map[string]any{"src": f.name, "dst": "/" + f.name, "file_info": map[string]any{"mode": f.mode()}})
	}
	// nfpm reads YAML, of which JSON is a part.
	config, err := json.Marshal(map[string]any{
		"name": "mulligan", "version": cli.Version, "arch": t.arch, "section": "games", "priority": "optional",
		"maintainer": maintainer,
		"description": summary + "\nEach game keeps every step and branch, explains its hints, and plays in a" +
			"\nwindow or a terminal, in English or Traditional Chinese.",
		"depends": depends, "recommends": recommends, "contents": contents,
	})
	if err != nil {
		return file{}, err
	}
	name := fmt.Sprintf("mulligan_%s_%s.deb", cli.Version, t.arch)
	data, err := runTool(append(files, file{name: "nfpm.yaml", data: config}), name, nfpm, "package", "--target", name)
	return file{name: name, data: data}, err
}
