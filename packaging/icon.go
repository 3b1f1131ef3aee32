//go:build !js

package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
	"image/png"

	"mulligan/internal/ui/art"
)

func encodePNG(picture image.Image) []byte {
	var buffer bytes.Buffer
	_ = png.Encode(&buffer, picture) // memory takes any picture that is not empty
	return buffer.Bytes()
}

func logoPNG(size int) []byte { return encodePNG(art.Logo(size)) }

// icnsSizes are the kinds of entry in an Apple icon file, each a PNG of one size.
var icnsSizes = []struct {
	kind string
	size int
}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic13", 256}, {"ic09", 512}, {"ic14", 512}, {"ic10", 1024}}

// icns is the logo with the margin that icons have in the Dock.
func icns() []byte {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	var entries []byte
	for _, entry := range icnsSizes {
		icon := image.NewRGBA(image.Rect(0, 0, entry.size, entry.size))
		inner := icon.Bounds().Inset(entry.size / 10)
		draw.Draw(icon, inner, art.Logo(inner.Dx()), image.Point{}, draw.Src)
		entries = append(entries, chunk(entry.kind, encodePNG(icon))...)
	}
	return chunk("icns", entries)
}
