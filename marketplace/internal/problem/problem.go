// Package problem turns an error into what its asker may be told, by the API or on a page.
package problem

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
)

var statusOf = map[fault.Kind]int{
	fault.Invalid:      http.StatusBadRequest,
	fault.NotFound:     http.StatusNotFound,
	fault.Conflict:     http.StatusConflict,
	fault.TooLarge:     http.StatusRequestEntityTooLarge,
	fault.Limited:      http.StatusTooManyRequests,
	fault.Unavailable:  http.StatusServiceUnavailable,
	fault.Unauthorized: http.StatusUnauthorized,
	fault.Forbidden:    http.StatusForbidden,
}

// Report returns the problem to answer with. It logs an error that is not the
// asker's doing, and sets Retry-After if there is a time to wait.
func Report(c echo.Context, err error, log *slog.Logger) api.Problem {
	request := c.Request()
	problem, expected := problemOf(err, request)
	if !expected && request.Context().Err() == nil {
		log.Error("request failed", "method", request.Method, "route", c.Path(), "err", err)
	}
	if f, ok := errors.AsType[*fault.Error](err); ok && f.RetryAfter > 0 {
		c.Response().Header().Set(echo.HeaderRetryAfter, fmt.Sprint(int(f.RetryAfter.Seconds())+1))
	}
	if problem.Status == http.StatusUnauthorized {
		c.Response().Header().Set(echo.HeaderWWWAuthenticate, "Bearer")
	}
	problem.Title = http.StatusText(problem.Status)
	return problem
}

// problemOf shows only what was written to be shown. Any other error may hold a secret.
func problemOf(err error, request *http.Request) (problem api.Problem, expected bool) {
	if f, ok := errors.AsType[*fault.Error](err); ok {
		return api.Problem{Status: statusOf[f.Kind], Code: f.Code, Detail: f.Detail}, true
	}
	if e, ok := errors.AsType[*echo.HTTPError](err); ok && e.Code < http.StatusInternalServerError {
		problem := api.Problem{Status: e.Code, Code: "invalid_request", Detail: fmt.Sprintf("%.300v", e.Message)}
		switch e.Code {
		case http.StatusNotFound:
			problem.Code, problem.Detail = "route_not_found", fmt.Sprintf("there is no route %.100q: /openapi.json lists them", request.URL.Path)
		case http.StatusMethodNotAllowed:
			problem.Code, problem.Detail = "method_not_allowed", fmt.Sprintf("this route does not take %.20s: see the Allow header", request.Method)
		}
		return problem, true
	}
	if errors.Is(err, chain.ErrUnavailable) {
		return api.Problem{Status: http.StatusServiceUnavailable, Code: "chain_unavailable", Detail: "the chain's nodes are not answering: try again shortly"}, false
	}
	if postgres.IsDown(err) {
		return api.Problem{Status: http.StatusServiceUnavailable, Code: "database_unavailable", Detail: "the database is not answering: try again shortly"}, false
	}
	return api.Problem{Status: http.StatusInternalServerError, Code: "internal", Detail: "the server failed, and its log says why: try again shortly"}, false
}
