package a2a

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/marketplace/internal/inprocess"
	"github.com/hirehall/hirehall/marketplace/internal/limit"
)

const maxBody = 64 << 10

// The error codes of JSON-RPC, and of A2A.
const (
	parseError     = -32700
	invalidRequest = -32600
	methodNotFound = -32601
	invalidParams  = -32602
	refused        = -32000
	taskNotFound   = -32001
	unsupported    = -32004
)

type request struct {
	JSONRPC string
	ID      json.RawMessage
	Method  string
	Params  json.RawMessage
}

type response struct {
	JSONRPC string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Result  any             `json:"result,omitempty"`
	Error   *rpcError       `json:"error,omitempty"`
}

type rpcError struct {
	Code    int         `json:"code"`
	Message string      `json:"message"`
	Data    []errorInfo `json:"data,omitempty"`
}

// An errorInfo is how version 1.0 gives an error's cause.
type errorInfo struct {
	Type     string            `json:"@type"`
	Reason   string            `json:"reason"`
	Domain   string            `json:"domain"`
	Metadata map[string]string `json:"metadata"`
}

func (e *rpcError) Error() string { return e.Message }

func invalid(format string, args ...any) error {
	return &rpcError{Code: invalidParams, Message: fmt.Sprintf(format, args...)}
}

// refusal passes on the API's problem, with its code as the reason.
func refusal(p *inprocess.Refusal) error {
	info := errorInfo{"type.googleapis.com/google.rpc.ErrorInfo", strings.ToUpper(p.Code), "hirehall", map[string]string{"status": strconv.Itoa(p.Status)}}
	if p.RetryAfter > 0 {
		info.Metadata["retryAfterSeconds"] = strconv.Itoa(p.RetryAfter)
	}
	code := refused
	if p.Status == http.StatusBadRequest {
		code = invalidParams
	}
	return &rpcError{code, p.Detail, []errorInfo{info}}
}

func (s *server) serveCall(c echo.Context, a agent) error {
	body, err := limit.ReadBody(c, maxBody)
	if err != nil {
		return err
	}
	answer := response{JSONRPC: "2.0"}
	r, err := parseRequest(body)
	if answer.ID = r.ID; err == nil {
		answer.Result, err = r.answer(errand{api: s.api, visitor: c.Request(), agent: a})
	}
	if err != nil && !errors.As(err, &answer.Error) {
		return err
	}
	return c.JSON(http.StatusOK, answer)
}

// parseRequest refuses a batch, which could ask for much at once, and a notification, whose sender would not learn what it had hired.
func parseRequest(body []byte) (r request, err error) {
	if !json.Valid(body) {
		return r, &rpcError{Code: parseError, Message: "the request's body is not JSON"}
	}
	if json.Unmarshal(body, &r) != nil || r.JSONRPC != "2.0" || r.ID == nil {
		return r, &rpcError{Code: invalidRequest, Message: "send one JSON-RPC 2.0 request, with an id"}
	}
	return r, nil
}

func (r request) answer(e errand) (any, error) {
	switch r.Method {
	case "SendMessage":
		reply, err := converse(e, r.Params)
		if err != nil {
			return nil, err
		}
		return map[string]message{"message": reply}, nil
	case "message/send":
		reply, err := converse(e, r.Params)
		if err != nil {
			return nil, err
		}
		return reply.legacy(), nil
	case "GetTask", "CancelTask", "tasks/get", "tasks/cancel":
		return nil, &rpcError{Code: taskNotFound, Message: "this agent answers with messages, and keeps no tasks"}
	case "SendStreamingMessage", "SubscribeToTask", "message/stream", "tasks/resubscribe":
		return nil, &rpcError{Code: unsupported, Message: "this agent does not stream"}
	}
	return nil, &rpcError{Code: methodNotFound, Message: fmt.Sprintf("there is no method %.80q: use SendMessage, or message/send", r.Method)}
}
