package limit

import "github.com/labstack/echo/v4"

// A class is what a route costs the server.
type class int

const (
	plain   class = iota
	exempt        // never refused
	carrier       // only carries another request, which takes the place
	costly        // runs an agent, or asks much of a node
	waiting       // costly too, but mostly waits, so it must not hold one of those few places
	socket
	export
)

var classes = map[string]class{
	"GET /health":            exempt,
	"GET /ready":             exempt,
	"GET /static/:version/*": exempt,

	"POST /mcp":              carrier,
	"POST /agents/:slug/:id": carrier,

	"POST /api/v1/quotes":            costly,
	"GET /api/v1/jobs/:id/actions":   costly,
	"POST /api/v1/sponsored-hires":   costly,
	"POST /api/v1/claims/challenges": costly,
	"POST /api/v1/claims":            costly,
	"PUT /api/v1/listings/:ref":      costly,
	"POST /api/v1/intents/prepare":   costly,
	"GET /api/v1/stack":              costly,
	"GET /how-it-works":              costly,

	"POST /api/v1/listings/:ref/test": waiting,
	"POST /api/v1/intents":            waiting,
	"POST /api/v1/starter-funds":      waiting,

	"POST /api/v1/registry/:chainId/agents/:id/recheck": costly,
	"GET /api/v1/registry/:chainId/agents/:id/media":    waiting,
	"GET /api/v1/registry/:chainId/agents/:id/image":    waiting,
	"POST /registry/:chain/agents/:id":                  costly,
	"GET /registry/:chain/agents/:id/picture":           waiting,

	"GET /api/v1/registry/:chainId/snapshots/:id/:file": export,
	"GET /api/v1/jobs/:id/ws":                           socket,
	"GET /api/v1/registry/:chainId/export/:file":        export,
	"GET /api/v1/bazaar/export/:file":                   export,
}

func classOf(c echo.Context) class {
	if c.Path() == "/hire/:ref" && c.QueryParams().Has("target") { // the page then has a preview
		return costly
	}
	return classes[c.Request().Method+" "+c.Path()]
}
