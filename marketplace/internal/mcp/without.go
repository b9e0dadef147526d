package mcp

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/hirehall/hirehall/marketplace/internal/inprocess"
)

// without finishes a tool by leaving out fields that are long, and that its question does not need.
func without(names ...string) func(*server, context.Context, inprocess.Arguments, reply) reply {
	return func(s *server, _ context.Context, _ inprocess.Arguments, whole reply) reply {
		if whole.problem != nil {
			return whole
		}
		var fields map[string]json.RawMessage
		if err := json.Unmarshal(whole.body, &fields); err != nil {
			return s.fail(fmt.Errorf("shorten an answer: %w", err))
		}
		for _, name := range names {
			delete(fields, name)
		}
		return s.answer(fields)
	}
}
