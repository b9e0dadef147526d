package mcp

import (
	"context"
	"encoding/json"
	"fmt"
)

// agent leaves out what a stranger can make longer than an answer may be, and a verdict does not need.
func (s *server) agent(_ context.Context, _ arguments, detail reply) reply {
	if detail.problem != nil {
		return detail
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(detail.body, &fields); err != nil {
		return s.fail(fmt.Errorf("read an agent: %w", err))
	}
	for _, name := range []string{"clientList", "uri", "uriSize", "uriTruncated"} {
		delete(fields, name)
	}
	return s.answer(fields)
}
