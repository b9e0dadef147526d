package a2a

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/marketplace/api"
)

// arguments are kept as they were written, so that no number is rounded.
type arguments map[string]json.RawMessage

// text returns an argument as a URL would have it, or "" if it is absent or null.
func (a arguments) text(name string) (text string) {
	if json.Unmarshal(a[name], &text) != nil {
		return string(a[name])
	}
	return text
}

// An errand is one message to one agent.
type errand struct {
	api       http.Handler
	visitor   *http.Request
	agent     agent
	messageID string
	args      arguments
}

// ask has the API answer a request, in this process. A POST's body is the arguments and the agent.
func ask[T any](e errand, method, path string) (answer T, err error) {
	// The address and the headers stay, since they say who is asking.
	request := e.visitor.Clone(e.visitor.Context())
	request.Header.Del(echo.HeaderAcceptEncoding)
	var body []byte
	if method == http.MethodPost {
		fields := maps.Clone(e.args)
		fields["agent"] = json.RawMessage(strconv.Quote(e.agent.Ref()))
		if body, err = json.Marshal(fields); err != nil {
			return answer, err
		}
		request.Header.Set("Idempotency-Key", "a2a "+e.agent.Slug+" "+e.messageID)
	}
	request.Method, request.RequestURI = method, "/api/v1"+path
	request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	if request.URL, err = url.ParseRequestURI(request.RequestURI); err != nil {
		return answer, err
	}
	response := &recorder{header: http.Header{}}
	e.api.ServeHTTP(response, request)
	if response.status < http.StatusBadRequest {
		err = json.Unmarshal(response.Bytes(), &answer)
		return answer, err
	}
	var problem api.Problem
	if err := json.Unmarshal(response.Bytes(), &problem); err != nil {
		return answer, fmt.Errorf("read the API's answer of %d: %w", response.status, err)
	}
	return answer, refusal(problem, response.header.Get(echo.HeaderRetryAfter))
}

// A recorder is an [http.ResponseWriter] in memory.
type recorder struct {
	bytes.Buffer
	header http.Header
	status int
}

func (r *recorder) Header() http.Header    { return r.header }
func (r *recorder) WriteHeader(status int) { r.status = status }
