//go:build !js

package main

import "mulligan/internal/cli"

const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>CFBundleName</key><string>Mulligan</string>
	<key>CFBundleIdentifier</key><string>invalid.example.mulligan</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
	<key>CFBundleExecutable</key><string>mulligan</string>
	<key>CFBundleIconFile</key><string>mulligan.icns</string>
	<key>CFBundleVersion</key><string>` + cli.Version + `</string>
	<key>CFBundleShortVersionString</key><string>` + cli.Version + `</string>
	<key>CFBundleLocalizations</key><array><string>en</string><string>zh-Hant</string></array>
	<key>LSApplicationCategoryType</key><string>public.app-category.puzzle-games</string>
	<key>LSMinimumSystemVersion</key><string>12.0</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

// packMacOS puts the documents inside the app, because only the app is dragged to Applications.
func packMacOS(t target, documents []file) ([]file, error) {
	program, err := t.build("MacOS/mulligan")
	if err != nil {
		return nil, err
	}
	contents := append(under("Resources", documents...),
		program, file{name: "Info.plist", data: []byte(infoPlist)}, file{name: "Resources/mulligan.icns", data: icns()})
	archive, err := zipped(t.stem(), under("Mulligan.app/Contents", contents...))
	return []file{archive}, err
}
