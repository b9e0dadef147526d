package probe

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"
)

const (
	methodNotFound = -32601
	maxBatch       = 16
	maxVersions    = 16
)

// A call is a JSON-RPC request, or without an id a notification.
type call struct {
	JSONRPC string         `json:"jsonrpc"`
	ID      int            `json:"id,omitzero"`
	Method  string         `json:"method"`
	Params  map[string]any `json:"params,omitzero"`
}

// A reply has the fields of all the results and errors that a probe reads.
type reply struct {
	ID     json.RawMessage
	Result *struct {
		ProtocolVersion   string
		SupportedVersions [maxVersions]string
		Tools             json.RawMessage
		NextCursor        json.RawMessage
	}
	Error *struct {
		Code int
		Data struct{ Supported [maxVersions]string }
	}
}

// answers allows for a server that quotes the id, and for an error about a request whose id was not read.
func (r reply) answers(id int) bool {
	if r.Error != nil && !given(r.ID) {
		return true
	}
	return (r.Result != nil || r.Error != nil) && strings.Trim(string(r.ID), `"`) == strconv.Itoa(id)
}

// outcome is ok only for a result.
func (r reply) outcome() Outcome {
	if r.Result == nil || r.Error != nil {
		return WrongProtocol
	}
	return OK
}

// findReply looks in a message, or in a batch of them.
func findReply(message []byte, id int) (reply, bool) {
	batch := [maxBatch]json.RawMessage{message}
	if bytes.HasPrefix(message, []byte("[")) && json.Unmarshal(message, &batch) != nil {
		return reply{}, false
	}
	for _, one := range batch {
		if one == nil {
			break
		}
		var r reply
		_ = json.Unmarshal(one, &r) // a field of another type stays empty
		if r.answers(id) {
			return r, true
		}
	}
	return reply{}, false
}

// readReply reads a body of JSON or of events. It goes by the first character, as Content-Type is often wrong.
func readReply(body *bufio.Reader, id int) (reply, Outcome, error) {
	first, err := skipBlanks(body)
	if err != nil && !errors.Is(err, io.EOF) {
		return reply{}, "", err
	}
	if first != '{' && first != '[' {
		return awaitReply(&events{from: body}, id)
	}
	message, err := io.ReadAll(body)
	if err != nil {
		return reply{}, "", err
	}
	if !json.Valid(message) {
		return reply{}, NotJSON, nil
	}
	r, _ := findReply(message, id)
	return r, r.outcome(), nil
}

// skipBlanks returns the first character that is neither white space nor a byte-order mark, and leaves it unread.
func skipBlanks(body *bufio.Reader) (rune, error) {
	for {
		r, _, err := body.ReadRune()
		if err != nil {
			return 0, err
		}
		if !strings.ContainsRune(" \t\r\n"+byteOrderMark, r) {
			return r, body.UnreadRune()
		}
	}
}

// awaitReply passes over the server's notifications and requests, and reads nothing after the reply.
func awaitReply(stream *events, id int) (reply, Outcome, error) {
	without := NotJSON
	for {
		_, data, err := stream.next()
		if errors.Is(err, io.EOF) {
			return reply{}, without, nil
		} else if err != nil {
			return reply{}, "", err
		}
		if !json.Valid(data) {
			continue
		}
		if r, ok := findReply(data, id); ok {
			return r, r.outcome(), nil
		}
		without = WrongProtocol
	}
}
