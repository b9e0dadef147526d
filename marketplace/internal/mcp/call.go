package mcp

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/inprocess"
)

// maxAnswer bounds the JSON that a tool returns.
const maxAnswer = 256 << 10

// A reply is a JSON object, or else a problem.
type reply struct {
	body    []byte
	problem *inprocess.Refusal
}

func refuse(status int, code, format string, args ...any) reply {
	return reply{problem: &inprocess.Refusal{Problem: api.Problem{Status: status, Code: code, Title: http.StatusText(status), Detail: fmt.Sprintf(format, args...)}}}
}

func (s *server) fail(err error) reply {
	s.Log.Error("tool failed", "err", err)
	return refuse(http.StatusInternalServerError, "internal", "the server failed, and its log says why: try again shortly")
}

func (s *server) answer(value any) reply {
	body, err := encode(value)
	if err != nil {
		return s.fail(err)
	}
	return reply{body: body}
}

func (s *server) handler(t tool, op operation) sdk.ToolHandler {
	return func(ctx context.Context, call *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		r := s.call(ctx, t, op, call.Params.Arguments)
		if len(r.body) > maxAnswer {
			r = refuse(http.StatusRequestEntityTooLarge, "answer_too_large",
				"the answer is over the limit of %d KiB: ask for a smaller limit, or use the HTTP API's %s %s", maxAnswer>>10, op.method, op.path)
		}
		body := r.body
		if r.problem != nil {
			body = s.answer(r.problem).body
		}
		// The text is for clients that ignore structured content, or round its numbers.
		return &sdk.CallToolResult{
			IsError: r.problem != nil, StructuredContent: json.RawMessage(body),
			Content: []sdk.Content{&sdk.TextContent{Text: string(bytes.TrimSpace(body))}},
		}, nil
	}
}

func (s *server) call(ctx context.Context, t tool, op operation, input json.RawMessage) (r reply) {
	// The SDK calls on a goroutine of its own, where a panic would end the process.
	defer func() {
		if cause := recover(); cause != nil {
			r = s.fail(fmt.Errorf("panic in %s: %v\n%s", t.name, cause, debug.Stack()))
		}
	}()
	args := inprocess.Arguments{}
	if len(input) > 0 && json.Unmarshal(input, &args) != nil {
		return refuse(http.StatusBadRequest, "invalid_request", "the arguments must be a JSON object")
	}
	request, err := op.request(ctx.Value(visitorKey{}).(*http.Request), args)
	if err != nil {
		return refuse(http.StatusBadRequest, "invalid_request", "%v", err)
	}
	if r = s.dispatch(request); t.finish != nil {
		// Unlike the SDK's, this context ends when the visitor leaves.
		return t.finish(s, request.Context(), args, r)
	}
	return r
}

// dispatch has the API answer a request.
func (s *server) dispatch(request *http.Request) reply {
	body, err := inprocess.Do(s.api, request)
	if refusal, ok := errors.AsType[*inprocess.Refusal](err); ok {
		return reply{problem: refusal}
	} else if err != nil {
		return s.fail(err)
	}
	return reply{body: body}
}
