package cast

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"net/http"
	"strings"
)

var (
	paper = color.RGBA{0xf6, 0xf1, 0xe7, 0xff}
	amber = color.RGBA{0xc8, 0x7f, 0x0a, 0xff}
	teal  = color.RGBA{0x12, 0x7a, 0x7a, 0xff}
	plum  = color.RGBA{0x74, 0x3a, 0x80, 0xff}
)

// portrait serves a PNG of nested diamonds.
func portrait(ink color.RGBA) http.HandlerFunc {
	const size, band = 192, 16
	return func(w http.ResponseWriter, _ *http.Request) {
		picture := image.NewPaletted(image.Rect(0, 0, size, size), color.Palette{ink, paper})
		for i := range picture.Pix {
			x, y := i%size-size/2, i/size-size/2
			picture.Pix[i] = uint8((max(x, -x) + max(y, -y)) / band % 2)
		}
		_ = png.Encode(w, picture) // a client may hang up
	}
}

// badge returns an SVG of a ring around the word "demo".
func badge(ink color.RGBA) []byte {
	const format = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96" width="192" height="192">` +
		`<rect width="96" height="96" fill="#%02x%02x%02x"/><circle cx="48" cy="48" r="34" fill="none" stroke="#fff" stroke-width="5"/>` +
		`<text x="48" y="54" text-anchor="middle" font-family="sans-serif" font-size="18" fill="#fff">demo</text></svg>`
	return fmt.Appendf(nil, format, ink.R, ink.G, ink.B)
}

// model returns a tetrahedron as a binary glTF file.
func model() []byte {
	corners := [][3]float32{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	var mesh []byte
	for _, corner := range []int{0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3} {
		for _, coordinate := range corners[corner] {
			mesh = binary.LittleEndian.AppendUint32(mesh, math.Float32bits(coordinate))
		}
	}
	scene := fmt.Sprintf(`{"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],`+
		`"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],`+
		`"accessors":[{"bufferView":0,"componentType":5126,"count":12,"type":"VEC3","min":[0,0,0],"max":[1,1,1]}],`+
		`"bufferViews":[{"buffer":0,"byteLength":%[1]d}],"buffers":[{"byteLength":%[1]d}]}`, len(mesh))
	scene += strings.Repeat(" ", -len(scene)&3) // chunks are aligned to 4 bytes

	word := func(n int) string { return string(binary.LittleEndian.AppendUint32(nil, uint32(n))) }
	chunks := word(len(scene)) + "JSON" + scene + word(len(mesh)) + "BIN\x00" + string(mesh)
	return []byte("glTF" + word(2) + word(12+len(chunks)) + chunks)
}
