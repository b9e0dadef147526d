package rest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/internal/limit"
)

const maxBody = 1 << 20

// describedRoutes pairs the router's routes, by method and path, with their
// descriptions. It drops from the description the paths that this server lacks.
func describedRoutes(description *openapi3.T, routes []*echo.Route) map[string]*routers.Route {
	described := map[string]*routers.Route{}
	for path, item := range description.Paths.Map() {
		echoPath := strings.NewReplacer("{", ":", "}", "").Replace(path)
		if !slices.ContainsFunc(routes, func(r *echo.Route) bool { return r.Path == echoPath }) {
			description.Paths.Delete(path)
		}
		for method, operation := range item.Operations() {
			described[method+" "+echoPath] = &routers.Route{Spec: description, Path: path, PathItem: item, Method: method, Operation: operation}
		}
	}
	return described
}

// lenient takes requests as monitors and forms make them: HEAD for GET, and empty parameters for absent ones.
func lenient(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, original *http.Request) {
		request := original.Clone(original.Context()) // the original tells the server to send no body for a HEAD
		if request.Method == http.MethodHead {
			request.Method = http.MethodGet
		}
		query := request.URL.Query()
		maps.DeleteFunc(query, func(_ string, values []string) bool { return len(values) == 1 && values[0] == "" })
		request.URL.RawQuery = query.Encode()
		next.ServeHTTP(w, request)
	})
}

// validator checks requests against the description, which the generated routes do not.
func validator(described map[string]*routers.Route) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request := c.Request()
			route := described[request.Method+" "+c.Path()]
			if route == nil {
				return next(c)
			}
			if route.Operation.RequestBody != nil {
				if err := readBody(c); err != nil {
					return err
				}
			}
			params := map[string]string{}
			for _, name := range c.ParamNames() {
				params[name] = c.Param(name)
			}
			err := openapi3filter.ValidateRequest(request.Context(), &openapi3filter.RequestValidationInput{
				Request: request, PathParams: params, Route: route,
				// A token is for its handler to judge, by the chain.
				Options: &openapi3filter.Options{SkipSettingDefaults: true, AuthenticationFunc: openapi3filter.NoopAuthenticationFunc},
			})
			if err != nil {
				return fault.New(fault.Invalid, "invalid_request", "%.300s", explain(err))
			}
			return next(c)
		}
	}
}

// readBody takes the body as JSON whatever its Content-Type says, since curl's default is another.
func readBody(c echo.Context) error {
	request := c.Request()
	body, err := limit.ReadBody(c, maxBody)
	if err != nil {
		return err
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(body, new(json.RawMessage))); ok {
		return fault.New(fault.Invalid, "invalid_json", "the request's body is not JSON: %v, at byte %d", syntax, syntax.Offset)
	}
	request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	request.Header.Set(echo.HeaderContentType, echo.MIMEApplicationJSON)
	return nil
}

// explain leaves out the schema and the value, which the library's own message quotes in full.
func explain(err error) string {
	where := "the body"
	if e, ok := errors.AsType[*openapi3filter.RequestError](err); ok && e.Parameter != nil {
		where = fmt.Sprintf("parameter %q", e.Parameter.Name)
	}
	if e, ok := errors.AsType[*openapi3.SchemaError](err); ok {
		if pointer := e.JSONPointer(); len(pointer) > 0 {
			where = fmt.Sprintf("field %q", strings.Join(pointer, "."))
		}
		return where + ": " + e.Reason
	}
	if e, ok := errors.AsType[*openapi3filter.ParseError](err); ok {
		return fmt.Sprintf("%s: %.40q is %s", where, fmt.Sprint(e.Value), e.Reason)
	}
	return err.Error()
}
