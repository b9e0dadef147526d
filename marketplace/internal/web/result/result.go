// Package result draws a delivered result for people: a first-party agent's
// report as an answer, a chart and steps, and anything else as an outline.
//
// All content is treated as a stranger's. It reaches the page only through
// html/template, and a drawing's size is bounded whatever the content holds.
package result

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"strings"
)

const (
	// maxReportBytes is several times the report of a wallet that uses every Venus market.
	maxReportBytes = 256 << 10
	// maxDrawingBytes stops a small report from growing into a huge page.
	maxDrawingBytes = 1 << 20
)

var errTooLarge = errors.New("the drawing is too large")

//go:embed templates
var files embed.FS

var templates = template.Must(template.ParseFS(files, "templates/*.html"))

// A report is the part of one agent's output that its template shows.
type report interface {
	// Standing is the zero status if the verdict is not one that the drawing knows.
	Standing() status
	author() string
}

// Draw returns a manifest's content as a fragment of a page. slug names the
// first-party agent that wrote it, or is empty. The fragment's headings start at h3.
func Draw(slug, content string) (template.HTML, error) {
	if r, ok := decode(slug, content); ok {
		drawing, err := render(slug, r)
		if !errors.Is(err, errTooLarge) {
			return drawing, err
		}
	}
	return render("generic", outlineOf(content))
}

// decode reports false unless content is a report by the agent that slug names.
func decode(slug, content string) (report, bool) {
	var r report
	switch slug {
	case "health":
		r = new(health)
	case "rebalance":
		r = new(rebalance)
	case "grid":
		r = new(grid)
	case "yield":
		r = new(yield)
	default:
		return nil, false
	}
	if len(content) > maxReportBytes || json.Unmarshal([]byte(content), r) != nil {
		return nil, false
	}
	return r, r.author() == slug && r.Standing() != status{}
}

func render(name string, data any) (template.HTML, error) {
	var page boundedPage
	if err := templates.ExecuteTemplate(&page, name, data); err != nil {
		return "", fmt.Errorf("draw a %s result: %w", name, err)
	}
	return template.HTML(page.text.String()), nil
}

type boundedPage struct{ text strings.Builder }

func (p *boundedPage) Write(b []byte) (int, error) {
	if p.text.Len()+len(b) > maxDrawingBytes {
		return 0, errTooLarge
	}
	return p.text.Write(b)
}
