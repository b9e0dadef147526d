package media

import (
	"bytes"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	modelType = "model/gltf-binary"
	svgType   = "image/svg+xml"
	// sniffBytes is enough for an SVG file's prologue.
	sniffBytes = 1024
	// inert lets nothing in an SVG file run, load or share this site's origin, even when it is opened by itself.
	inert = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
)

var (
	rasterTypes = []string{"image/png", "image/jpeg", "image/gif", "image/webp"}
	svgStart    = regexp.MustCompile(`(?s)^\x{FEFF}?(\s|<\?xml.*?\?>|<!--.*?-->|<!DOCTYPE svg[^>\[]*>)*<svg[\s>]`)
)

// A File is typed by its own bytes, whatever its host says. Only a picture has a body.
type File struct {
	// Type is empty if it could not be read, or is nothing that we show.
	Type string `db:"media_type"`
	Body []byte `db:"body"`
}

func (f File) isPicture() bool { return strings.HasPrefix(f.Type, "image/") }

func typeOf(start []byte) string {
	start = start[:min(len(start), sniffBytes)]
	switch sniffed := http.DetectContentType(start); {
	case slices.Contains(rasterTypes, sniffed):
		return sniffed
	case bytes.HasPrefix(start, []byte("glTF")):
		return modelType
	case svgStart.Match(start):
		return svgType
	}
	return ""
}

// Serve sends a picture as passive content.
func (f File) Serve(w http.ResponseWriter) error {
	for name, value := range map[string]string{
		"Content-Type": f.Type, "Content-Length": strconv.Itoa(len(f.Body)), "Content-Security-Policy": inert,
		"X-Content-Type-Options": "nosniff", "Cross-Origin-Resource-Policy": "same-origin", "Cache-Control": "public, max-age=3600",
	} {
		w.Header().Set(name, value)
	}
	_, err := w.Write(f.Body)
	return err
}
