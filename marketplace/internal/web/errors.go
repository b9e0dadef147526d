package web

import (
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/problem"
)

// errorPage shows a handler's error as a page.
func (s *site) errorPage(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := next(c); err != nil && !c.Response().Committed {
			return s.showError(c, err)
		}
		return nil
	}
}

// notFoundPage answers a browser that has lost its way. Programs get the API's own answer.
func (s *site) notFoundPage(otherwise echo.HTTPErrorHandler) echo.HTTPErrorHandler {
	return func(err error, c echo.Context) {
		request := c.Request()
		lost := errors.Is(err, echo.ErrNotFound) && !strings.HasPrefix(request.URL.Path, "/api/") &&
			strings.Contains(request.Header.Get(echo.HeaderAccept), echo.MIMETextHTML)
		if !lost || s.showError(c, fault.New(fault.NotFound, "page_not_found", "there is no page at this address: check the link")) != nil {
			otherwise(err, c)
		}
	}
}

// refusalPage answers a request for a page that a limit kept from its handler.
func (s *site) refusalPage(pages map[string]echo.HandlerFunc, otherwise echo.HTTPErrorHandler) echo.HTTPErrorHandler {
	return func(err error, c echo.Context) {
		f, ok := errors.AsType[*fault.Error](err)
		if !ok || f.Kind != fault.Limited || pages[c.Path()] == nil || s.showError(c, err) != nil {
			otherwise(err, c)
		}
	}
}

func (s *site) showError(c echo.Context, err error) error {
	failure := s.failure(c, err)
	if failure.Code == "agent_not_found" { // its remedy names a route and a command
		failure.Detail, _, _ = strings.Cut(failure.Detail, ": see /api/")
	}
	return s.render(c, page{Template: "error", Title: failure.Title, Status: failure.Status, Data: failure})
}

// failure returns what to say of an error, or nil if there is none. A page that
// can do without a part shows it, with the template "failure", in that part's place.
func (s *site) failure(c echo.Context, err error) *api.Problem {
	if err == nil {
		return nil
	}
	return new(problem.Report(c, err, s.Log))
}

// statusOf returns that of a page whose main matter has this failure, which may be nil.
func statusOf(failure *api.Problem) int {
	if failure == nil {
		return http.StatusOK
	}
	return failure.Status
}

func isNotFound(err error) bool {
	f, ok := errors.AsType[*fault.Error](err)
	return ok && f.Kind == fault.NotFound
}
