// Package inprocess asks the API's own router on a visitor's behalf, with no network
// between. A protocol that is built on it cannot differ from the API in what it checks,
// limits or answers.
package inprocess

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/marketplace/api"
)

// Arguments are kept as they were written, so that no number is rounded.
type Arguments map[string]json.RawMessage

// Text returns an argument as a URL would have it, or "" if it is absent or null.
func (a Arguments) Text(name string) (text string) {
	if json.Unmarshal(a[name], &text) != nil {
		return string(a[name])
	}
	return text
}

// NewRequest returns what the visitor would have sent to the API. It has the
// visitor's context, address and headers, since they say who is asking.
func NewRequest(visitor *http.Request, method, uri string, body []byte) (*http.Request, error) {
	target, err := url.ParseRequestURI(uri)
	if err != nil {
		return nil, err
	}
	request := visitor.Clone(visitor.Context())
	request.Header.Del(echo.HeaderAcceptEncoding)
	request.Method, request.RequestURI, request.URL = method, uri, target
	request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	return request, nil
}

// A Refusal is the API's problem, with the wait that the API gives in a header.
type Refusal struct {
	api.Problem
	RetryAfter int `json:"retryAfterSeconds,omitzero"`
}

// Do returns the body of the router's answer. If that is a problem, the error is a [*Refusal].
func Do(router http.Handler, request *http.Request) ([]byte, error) {
	response := &recorder{header: http.Header{}}
	router.ServeHTTP(response, request)
	if response.status < http.StatusBadRequest {
		return response.Bytes(), nil
	}
	var refusal Refusal
	if err := json.Unmarshal(response.Bytes(), &refusal); err != nil {
		return nil, fmt.Errorf("read the API's answer of %d: %w", response.status, err)
	}
	refusal.RetryAfter, _ = strconv.Atoi(response.header.Get(echo.HeaderRetryAfter)) // most problems have none
	return nil, &refusal
}

// A recorder is an [http.ResponseWriter] in memory.
type recorder struct {
	bytes.Buffer
	header http.Header
	status int
}

func (r *recorder) Header() http.Header    { return r.header }
func (r *recorder) WriteHeader(status int) { r.status = status }
