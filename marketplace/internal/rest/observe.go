package rest

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/marketplace/internal/limit"
)

// observer reports each request once: that of an MCP tool is part of the call that carried it.
func observer(observe func(route string, status int, took time.Duration)) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if limit.Counted(c) {
				return next(c)
			}
			began := time.Now()
			if err := next(c); err != nil {
				c.Error(err) // the status is not known until the error is written
			}
			status := c.Response().Status
			if c.IsWebSocket() && !c.Response().Committed {
				status = http.StatusSwitchingProtocols
			}
			observe(c.Path(), status, time.Since(began))
			return nil
		}
	}
}
