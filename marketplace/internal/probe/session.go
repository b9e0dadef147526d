package probe

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/hirehall/hirehall/internal/fetch"
)

const (
	mediaEvents   = "text/event-stream"
	headerSession = "Mcp-Session-Id"
)

// A session carries JSON-RPC to an MCP server.
type session struct {
	*visit
	url string
	// version is empty until one is agreed, and id unless the server gave one.
	version, id string
	// stream is where the replies come in the transport of 2024. Otherwise each is the answer to its POST.
	stream *events
	calls  int
	// turnedDown means that the latest call was answered as one of another version would be.
	turnedDown bool
}

// overStream is the transport of 2024: a GET opens a stream, whose first event names where to post.
// The session lasts as long as that request.
func (v *visit) overStream(ctx context.Context, url string) Result {
	var spoken Result
	opened := v.knock(ctx, url, mediaEvents, func(a answer) (Outcome, error) {
		stream := &events{from: a.body}
		name, data, err := stream.next()
		if err != nil && !errors.Is(err, io.EOF) {
			return "", err
		}
		to, _ := a.URL.Parse(string(data))
		if name != "endpoint" || to == nil || to.Scheme != a.URL.Scheme || !strings.EqualFold(to.Host, a.URL.Host) {
			return WrongProtocol, nil
		}
		spoken = (&session{visit: v, url: to.String(), stream: stream}).initialize(ctx)
		return OK, nil
	})
	if opened.Outcome != OK {
		return opened
	}
	return spoken
}

// call returns a reply that has a result if the outcome is ok.
func (s *session) call(ctx context.Context, method string, params map[string]any) (r reply, result Result) {
	s.calls++
	if s.version == stateless {
		params["_meta"] = map[string]any{
			"io.modelcontextprotocol/protocolVersion":    stateless,
			"io.modelcontextprotocol/clientCapabilities": struct{}{},
			"io.modelcontextprotocol/clientInfo":         clientInfo,
		}
	}
	result = s.post(ctx, call{ID: s.calls, Method: method, Params: params}, func(a answer) (outcome Outcome, err error) {
		if s.id == "" {
			s.id = a.Header.Get(headerSession)
		}
		switch {
		case a.succeeded() && s.stream != nil:
			r, outcome, err = awaitReply(s.stream, s.calls)
		case a.succeeded():
			r, outcome, err = readReply(a.body, s.calls)
		case misdirected(a.Status):
			r, _, _ = readReply(a.body, s.calls) // the status decides, and the body may only say why
			fallthrough
		default:
			outcome = OutcomeOfStatus(a.Status)
		}
		return outcome, err
	})
	s.turnedDown = misdirected(result.Status)
	return r, result
}

func (s *session) notify(ctx context.Context, method string) Result {
	return s.post(ctx, call{Method: method}, byStatus)
}

func (s *session) post(ctx context.Context, c call, read reader) Result {
	c.JSONRPC = "2.0"
	request := s.request(http.MethodPost)
	request.Body, _ = json.Marshal(c) // it holds only constants, and a cursor that was read as JSON
	request.Header.Set("Content-Type", mediaJSON)
	if s.version == stateless {
		request.Header.Set("Mcp-Method", c.Method)
	}
	return s.ask(ctx, request, read)
}

func (s *session) request(method string) fetch.Request {
	header := http.Header{"Accept": {mediaJSON + ", " + mediaEvents}}
	if s.version != "" {
		header.Set("Mcp-Protocol-Version", s.version)
	}
	if s.id != "" {
		header.Set(headerSession, s.id)
	}
	return fetch.Request{Method: method, URL: s.url, Header: header, Redirects: Redirects}
}

// end frees the server of the session, even when the probe's time is up. Its answer changes nothing.
func (s *session) end(ctx context.Context) {
	if s.id == "" || s.halted {
		return
	}
	request := s.request(http.MethodDelete)
	request.Timeout = farewell
	s.exchange(ctx, request, byStatus)
}
