// Package a2a gives each first-party agent a registration file, an agent card and
// an Agent2Agent endpoint, in versions 0.3 and 1.0. A skill is made of requests to the
// API's own router, as the same visitor, so it can do nothing that the API would not.
package a2a

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
	"github.com/hirehall/hirehall/marketplace/internal/sponsor"
)

const cardPath = "/.well-known/agent-card.json"

// Config is what the agents need besides the API.
type Config struct {
	Listings   *listings.Store
	Sponsor    *sponsor.Sponsor
	Registries []registry.Deployment
	PublicURL  string
	// Demo says so in each agent's name.
	Demo bool
}

type server struct {
	Config
	api     http.Handler
	version string
}

// RegistrationURL returns where a marketplace at publicURL serves an agent's registration
// file. It holds no id, since it must be known before the registry gives one.
func RegistrationURL(publicURL, slug string) string {
	return fmt.Sprintf("%s/agents/%s/registration.json", strings.TrimRight(publicURL, "/"), slug)
}

// Mount adds /agents to a router that has the described API.
func Mount(e *echo.Echo, description *openapi3.T, cfg Config) {
	s := &server{cfg, e, description.Info.Version}
	e.GET("/agents/:slug/registration.json", s.withAgent(s.serveRegistration))
	e.GET("/agents/:slug/:id"+cardPath, s.withAgent(s.serveCard))
	e.POST("/agents/:slug/:id", s.withAgent(s.serveCall))
}

// An agent is a first-party listing, at a site.
type agent struct {
	listings.Listing
	site string
}

// endpoint has the agent's id as a segment, which tells its card from one that a fleet shares.
func (a agent) endpoint() string { return fmt.Sprintf("%s/agents/%s/%d", a.site, a.Slug, a.AgentID) }

func (a agent) page() string { return a.site + "/listings/" + a.Ref() }

// product ends the ids of the agent's skills. A listing can outlive its agent.
func (a agent) product() string {
	if own, ok := a.Agent.(agents.FirstParty); ok {
		return own.Entry().Product
	}
	return "report"
}

// withAgent answers under no other id than the agent's own, so that no other identity can pass its card off.
func (s *server) withAgent(serve func(echo.Context, agent) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		l, err := s.Listings.Get(c.Request().Context(), c.Param("slug"))
		if err != nil {
			return err
		}
		if l.Slug != c.Param("slug") {
			return fault.New(fault.NotFound, "agent_not_found", "%.80q is not the slug of one of this marketplace's own agents", c.Param("slug"))
		}
		if slices.Contains(c.ParamNames(), "id") && c.Param("id") != strconv.FormatUint(l.AgentID, 10) {
			return fault.New(fault.NotFound, "agent_not_found", "the %s agent's id is %d: see %s", l.Slug, l.AgentID, RegistrationURL(s.PublicURL, l.Slug))
		}
		if l = l.Public(); s.Demo {
			l.Name += " (demo)"
		}
		return serve(c, agent{l, strings.TrimRight(s.PublicURL, "/")})
	}
}

func (s *server) serveRegistration(c echo.Context, a agent) error {
	return publish(c, a.registration(s.Registries))
}

func (s *server) serveCard(c echo.Context, a agent) error {
	offer, err := s.Sponsor.Sponsorship(c.Request().Context(), c.RealIP())
	if err != nil {
		return err
	}
	return publish(c, a.card(s.version, slices.Contains(offer.Agents, a.Ref())))
}

// publish lets any site read a document that the chain points to.
func publish(c echo.Context, document any) error {
	c.Response().Header().Set(echo.HeaderAccessControlAllowOrigin, "*")
	return c.JSON(http.StatusOK, document)
}
