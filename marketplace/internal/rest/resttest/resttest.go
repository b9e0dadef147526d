// Package resttest serves a part of the API to a test, and holds each answer to the API's description.
package resttest

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"
	"github.com/labstack/echo/v4"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/rest"
)

// A Server is the API over HTTP, without the pages. Its methods take a rapid property's T too.
type Server struct {
	*httptest.Server
	ctx context.Context
}

// New serves the parts that cfg has until the test ends.
func New(tb testing.TB, cfg rest.Config) *Server {
	tb.Helper()
	cfg.Pages, cfg.Log = func(*echo.Echo, *openapi3.T) {}, slog.New(slog.NewTextHandler(tb.Output(), nil))
	handler, err := rest.New(cfg)
	require.NoError(tb, err)
	s := &Server{Server: httptest.NewServer(handler), ctx: tb.Context()}
	tb.Cleanup(s.Close)
	return s
}

var described = sync.OnceValues(func() (routers.Router, error) {
	description, err := openapi3.NewLoader().LoadFromData([]byte(api.Description))
	if err != nil {
		return nil, err
	}
	return legacy.NewRouter(description)
})

// Fetch returns the answer to a GET, having checked it against the API's description.
func (s *Server) Fetch(t require.TestingT, path string) (status int, header http.Header, body []byte) {
	request, err := http.NewRequestWithContext(s.ctx, http.MethodGet, s.URL+path, nil)
	require.NoError(t, err)
	response, err := s.Client().Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	require.NoError(t, err)

	router, err := described()
	require.NoError(t, err)
	request.URL.Path = request.URL.EscapedPath() // or that router would split a parameter at an escaped slash
	route, _, err := router.FindRoute(request)
	require.NoError(t, err)
	input := &openapi3filter.ResponseValidationInput{
		RequestValidationInput: &openapi3filter.RequestValidationInput{Request: request, Route: route},
		Status:                 response.StatusCode, Header: response.Header,
		Options: &openapi3filter.Options{ExcludeResponseBody: response.Header.Get("Content-Type") == "application/vnd.apache.parquet"},
	}
	require.NoError(t, openapi3filter.ValidateResponse(s.ctx, input.SetBodyBytes(body)), path)
	return response.StatusCode, response.Header, body
}

// Refused requires a problem with that status and code, whose detail holds that text.
func (s *Server) Refused(t require.TestingT, path string, status int, code, detail string) {
	got, _, body := s.Fetch(t, path)
	var problem api.Problem
	require.NoError(t, json.Unmarshal(body, &problem))
	require.Equal(t, fmt.Sprint(status, " ", code), fmt.Sprint(got, " ", problem.Code), "%.100s: %s", path, body)
	require.Contains(t, problem.Detail, detail)
}

// Get requires a 200, and returns its body.
func Get[T any](t require.TestingT, s *Server, path string) (answer T) {
	status, _, body := s.Fetch(t, path)
	require.Equal(t, http.StatusOK, status, "%s: %s", path, body)
	require.NoError(t, json.Unmarshal(body, &answer))
	return answer
}

// Walk returns all of a list, whose every page but the last must be full. The path has a query, if only an empty one.
func Walk[T any](t require.TestingT, s *Server, path string, limit int) []T {
	all := []T{}
	for cursor := ""; ; {
		page := Get[struct {
			Items []T
			Next  *string
		}](t, s, path+"&limit="+strconv.Itoa(limit)+"&cursor="+url.QueryEscape(cursor))
		all = append(all, page.Items...)
		if page.Next == nil {
			require.True(t, len(page.Items) > 0 || cursor == "", "a cursor led to an empty page")
			return all
		}
		require.Len(t, page.Items, limit)
		require.NotEqual(t, cursor, *page.Next)
		cursor = *page.Next
	}
}
