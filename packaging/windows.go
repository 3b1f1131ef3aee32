//go:build !js

package main

import (
	"encoding/json"
	"fmt"

	"mulligan/internal/cli"
)

// packWindows links the program twice: an executable either has a console or has none.
// The two are in different folders because Windows would take their names for the same.
func packWindows(t target, documents []file) ([]file, error) {
	game, err := t.buildWithIcon("Mulligan.exe", "-H=windowsgui")
	if err != nil {
		return nil, err
	}
	commands, err := t.buildWithIcon("console/mulligan.exe")
	if err != nil {
		return nil, err
	}
	archive, err := zipped(t.stem(), append(documents, game, commands))
	return []file{archive}, err
}

func (t target) buildWithIcon(name string, linkerFlags ...string) (file, error) {
	program, err := t.build(name, linkerFlags...)
	if err != nil {
		return file{}, err
	}
	inputs := []file{program}
	var icons []string
	for _, size := range []int{256, 64, 48, 32, 16} {
		icon := file{name: fmt.Sprint(size, ".png"), data: logoPNG(size)}
		inputs, icons = append(inputs, icon), append(icons, icon.name)
	}
	names, _ := json.Marshal(icons) // strings always can be
	inputs = append(inputs, file{name: "winres.json", data: fmt.Appendf(nil, resources, names)})
	program.data, err = runTool(inputs, name, goWinres, "patch", "--in", "winres.json", "--no-backup",
		"--product-version", cli.Version, "--file-version", cli.Version, name)
	return program, err
}

// resources takes the list of icon files. 0409 is English.
const resources = `{
	"RT_GROUP_ICON": {"APP": {"0000": %s}},
	"RT_VERSION": {"#1": {"0000": {"info": {"0409": {"ProductName": "Mulligan", "FileDescription": "Mulligan"}}}}}
}`
