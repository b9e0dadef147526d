package catalog

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

// A request is what a representative asks.
type request struct{ url, method string }

// A candidate is a listed resource, as one that might stand for its domain.
type candidate struct {
	request
	// askable means that a probe could do no harm, and would call no tool.
	askable, template bool
	// calls is -1 if the catalogue gives no count.
	calls int64

	id      int64
	catalog string
}

func (r *resource) candidate() candidate {
	method := cmp.Or(r.Method, http.MethodGet)
	return candidate{
		request: request{r.URL, method}, askable: probe.Harmless(method) && r.Type != "mcp" && r.Tool == "",
		template: r.Template, calls: or(r.Calls, -1),
	}
}

// compare puts the better representative first.
func (c candidate) compare(other candidate) int {
	return cmp.Or(
		trueFirst(c.askable, other.askable), trueFirst(!c.template, !other.template),
		trueFirst(c.method == http.MethodGet, other.method == http.MethodGet), cmp.Compare(other.calls, c.calls),
		strings.Compare(c.url, other.url), strings.Compare(c.method, other.method),
	)
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// choose keeps a domain's current request for as long as it is listed, unless it cannot be asked and another can.
// If several catalogues list the request, its terms are those of the first by name.
func choose(candidates []candidate, current request) candidate {
	best := slices.MinFunc(candidates, candidate.compare)
	listing := func(r request) []candidate {
		return slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return c.request != r || c.askable != best.askable })
	}
	chosen := listing(current)
	if len(chosen) == 0 {
		chosen = listing(best.request)
	}
	return slices.MinFunc(chosen, func(a, b candidate) int { return strings.Compare(a.catalog, b.catalog) })
}
