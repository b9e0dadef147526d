// Package result draws a delivered result for people.
package result

import (
	"html/template"
	"strings"
)

var plain = template.Must(template.New("plain").Parse(`<pre>{{.}}</pre>`))

// Draw returns a manifest's content as a fragment of a page. slug names the
// first-party agent that wrote it, or is empty.
func Draw(_, content string) (template.HTML, error) {
	var page strings.Builder
	err := plain.Execute(&page, content)
	return template.HTML(page.String()), err //nolint:gosec // html/template escaped it.
}
