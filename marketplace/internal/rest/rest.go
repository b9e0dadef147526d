// Package rest is the HTTP API: it checks each request against the OpenAPI
// description, hands it on, and turns errors into problem documents.
package rest

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/bazaar"
	"github.com/hirehall/hirehall/marketplace/internal/hiring"
	"github.com/hirehall/hirehall/marketplace/internal/intents"
	"github.com/hirehall/hirehall/marketplace/internal/judge"
	"github.com/hirehall/hirehall/marketplace/internal/limit"
	"github.com/hirehall/hirehall/marketplace/internal/live"
	"github.com/hirehall/hirehall/marketplace/internal/problem"
	"github.com/hirehall/hirehall/marketplace/internal/providers"
	"github.com/hirehall/hirehall/marketplace/internal/registry"
	"github.com/hirehall/hirehall/marketplace/internal/sponsor"
	"github.com/hirehall/hirehall/marketplace/trust"
)

//go:generate go tool oapi-codegen -config codegen.yaml ../../api/openapi.yaml

// Config is what the API serves.
type Config struct {
	Desk      *hiring.Desk
	Hub       *live.Hub
	Sponsor   *sponsor.Sponsor
	Registry  *registry.Store
	Trust     *trust.Observatory
	Bazaar    *bazaar.Store
	Providers *providers.Office
	Intents   *intents.Counter
	Network   api.Network
	Stack     func(context.Context) (api.Stack, error)
	// TrustedProxies may say who a visitor is.
	TrustedProxies []*net.IPNet
	// Guard and Observe may be nil.
	Guard   *limit.Guard
	Observe func(route string, status int, took time.Duration)
	// Health and NotReady return sentences that anyone may read.
	Health   func(context.Context) api.Health
	NotReady func(context.Context) []string
	// Extra may add routes of the description that only some servers have.
	Extra func(*echo.Echo)
	// Pages adds the site, which is given the description of the routes that this server has.
	Pages func(*echo.Echo, *openapi3.T)
	Log   *slog.Logger
}

type handlers struct {
	Config
	description *openapi3.T
}

// New returns the API's router.
func New(cfg Config) (http.Handler, error) {
	description, err := openapi3.NewLoader().LoadFromData([]byte(api.Description))
	if err != nil {
		return nil, fmt.Errorf("load the API's description: %w", err)
	}
	e := echo.New()
	e.HTTPErrorHandler, e.IPExtractor = problemWriter(cfg.Log), visitorFinder(cfg.TrustedProxies)
	if cfg.Observe != nil {
		e.Use(observer(cfg.Observe))
	}
	e.Use(middleware.RecoverWithConfig(middleware.RecoverConfig{
		LogErrorFunc: func(_ echo.Context, err error, stack []byte) error { return fmt.Errorf("panic: %w\n%s", err, stack) },
	}))
	e.Use(middleware.SecureWithConfig(middleware.SecureConfig{ContentTypeNosniff: "nosniff"}))
	RegisterHandlers(e, &handlers{cfg, description})
	if cfg.Extra != nil {
		cfg.Extra(e)
	}
	checks := []echo.MiddlewareFunc{validator(describedRoutes(description, e.Routes()))}
	if cfg.Guard != nil {
		checks = []echo.MiddlewareFunc{cfg.Guard.Rate, checks[0], cfg.Guard.Admit}
	}
	e.Use(checks...)
	cfg.Pages(e, description)
	return lenient(e), nil
}

func problemWriter(log *slog.Logger) echo.HTTPErrorHandler {
	return func(err error, c echo.Context) {
		if c.Response().Committed {
			return
		}
		answer := problem.Report(c, err, log)
		c.Response().Header().Set(echo.HeaderContentType, "application/problem+json")
		_ = c.JSON(answer.Status, answer) // fails only if the client has gone
	}
}

// answer writes a value, or passes on its error.
func answer[T any](c echo.Context) func(T, error) error {
	return func(value T, err error) error {
		if err != nil {
			return err
		}
		return c.JSON(http.StatusOK, value)
	}
}

func (h *handlers) GetHealth(c echo.Context) error {
	health := h.Health(c.Request().Context())
	health.FormulaVersion = judge.FormulaVersion
	return c.JSON(http.StatusOK, health)
}

func (h *handlers) GetReady(c echo.Context) error {
	if reasons := h.NotReady(c.Request().Context()); len(reasons) > 0 {
		return fault.New(fault.Unavailable, "not_ready", "%s", strings.Join(reasons, "; "))
	}
	return c.JSON(http.StatusOK, api.Health{Status: api.HealthStatusOk, Problems: []string{}})
}

func (h *handlers) GetOpenAPI(c echo.Context) error { return c.JSON(http.StatusOK, h.description) }
