// Package web is the site: pages drawn on the server from the same answers that
// the API gives, and small scripts for what needs a wallet or moves.
package web

import (
	"context"
	"html/template"
	"log/slog"
	"net/http"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/bazaar"
	"github.com/hirehall/hirehall/marketplace/internal/hiring"
	"github.com/hirehall/hirehall/marketplace/internal/registry"
	"github.com/hirehall/hirehall/marketplace/internal/sponsor"
)

// Config is what the site shows.
type Config struct {
	Desk      *hiring.Desk
	Sponsor   *sponsor.Sponsor
	Registry  *registry.Store
	Trust     Trust
	Bazaar    *bazaar.Store
	Network   api.Network
	Stack     func(context.Context) (api.Stack, error)
	Account   func(ctx context.Context, address string) (api.Account, error)
	PublicURL string
	Log       *slog.Logger
}

type site struct {
	Config
	assets    assets
	templates map[string]*template.Template
	// description is the API's, with only the routes that this server has.
	description *openapi3.T
	// devRoutes means that the server can move its chain's time on.
	devRoutes bool
}

// New returns what adds the site to a router that already has the API.
func New(cfg Config) (func(*echo.Echo, *openapi3.T), error) {
	s, err := newSite(cfg)
	if err != nil {
		return nil, err
	}
	return s.mount, nil
}

func newSite(cfg Config) (*site, error) {
	s := &site{Config: cfg}
	var err error
	if s.assets, err = loadAssets(); err != nil {
		return nil, err
	}
	if s.templates, err = s.parseTemplates(); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *site) mount(e *echo.Echo, description *openapi3.T) {
	s.description = description
	s.devRoutes = slices.ContainsFunc(e.Routes(), func(r *echo.Route) bool { return r.Path == "/api/v1/dev/advance" })
	e.HTTPErrorHandler = s.notFoundPage(e.HTTPErrorHandler)

	e.Pre(middleware.RemoveTrailingSlash())

	compress := middleware.GzipWithConfig(middleware.GzipConfig{MinLength: 1 << 10})
	e.GET("/static/:version/*", s.assets.serve, compress)
	e.GET("/robots.txt", func(c echo.Context) error {
		// A hire's preview runs the agent, and a registry has hundreds of thousands of agents, each with a page and a desk.
		// A catalogue has tens of thousands of resources.
		return c.String(http.StatusOK, "User-agent: *\nDisallow: /hire/\nDisallow: /registry/\nDisallow: /providers/\nDisallow: /x402/resources\n")
	})
	pages := map[string]echo.HandlerFunc{
		"/":                                  s.home,
		"/marketplace":                       s.marketplace,
		"/marketplace/compare":               s.compare,
		"/listings/:ref":                     s.listing,
		"/hire/:ref":                         s.hire,
		"/jobs":                              s.myJobs,
		"/jobs/:id":                          s.job,
		"/providers":                         s.providers,
		"/providers/:ref":                    s.provider,
		"/verify":                            s.verify,
		"/registry":                          s.firstRegistry,
		"/registry/:chain":                   s.agents,
		"/registry/:chain/agents/:id":        s.agent,
		"/registry/:chain/clients":           answerPage(s, "clients", "Clients", s.clients),
		"/registry/:chain/clients/:address":  s.client,
		"/registry/:chain/agents/:id/probes": answerPage(s, "probes", "Probes", s.probes),
		"/registry/:chain/funnel":            answerPage(s, "funnel", "The funnel", s.funnel),
		"/registry/:chain/rankings":          answerPage(s, "rankings", "Rankings", s.rankings),
		"/registry/:chain/coverage":          answerPage(s, "coverage", "Coverage", s.coverage),
		"/registry/:chain/studies":           answerPage(s, "studies", "Studies", s.studies),
		"/registry/:chain/studies/:id":       answerPage(s, "study", "A resolvability study", s.study),
		"/registry/:chain/crawl":             answerPage(s, "crawl", "The crawl", s.crawl),
		"/registry/:chain/data":              answerPage(s, "data", "Raw data", s.downloads),
		"/x402":                              bazaarList(s, "x402-ratings", "x402 ratings", s.ratings),
		"/x402/domains/:domain":              s.reportCard,
		"/x402/resources":                    bazaarList(s, "x402-resources", "The x402 catalogue", s.resources),
		"/x402/resources/:id":                s.resource,
		"/x402/payees":                       bazaarList(s, "x402-payees", "x402 payees", s.payees),
		"/x402/data":                         bazaarList(s, "x402-data", "x402 sources and raw data", exportLicence),
		"/method":                            s.method,
		"/how-it-works":                      s.howItWorks,
		"/reference":                         s.reference,
	}
	for path, handler := range pages {
		e.GET(path, handler, compress, s.errorPage)
	}
	e.POST("/registry/:chain/agents/:id", s.recheckAgent, compress, s.errorPage)
	e.GET("/registry/:chain/agents/:id/picture", s.picture, s.errorPage)
	e.HTTPErrorHandler = s.refusalPage(pages, e.HTTPErrorHandler)
}
