package a2a

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/google/uuid"

	"github.com/hirehall/hirehall/marketplace/internal/inprocess"
)

// maxMessageID leaves room for it in an idempotency key.
const maxMessageID = 128

// A message is written as in version 1.0. Version 0.3 adds the kinds, and spells the role otherwise.
type message struct {
	Kind      string `json:"kind,omitempty"`
	MessageID string `json:"messageId"`
	ContextID string `json:"contextId"`
	Role      string `json:"role"`
	Parts     []part `json:"parts"`
}

type part struct {
	Kind string          `json:"kind,omitempty"`
	Text string          `json:"text,omitempty"`
	Data json.RawMessage `json:"data,omitempty"`
}

func (m message) legacy() message {
	m.Kind, m.Role = "message", "agent"
	for i, p := range m.Parts {
		if m.Parts[i].Kind = "text"; p.Data != nil {
			m.Parts[i].Kind = "data"
		}
	}
	return m
}

// arguments returns the first part that is a JSON object, as data or as text, or nil.
func (m message) arguments() inprocess.Arguments {
	for _, p := range m.Parts {
		var args inprocess.Arguments
		if json.Unmarshal(p.Data, &args) == nil || json.Unmarshal([]byte(p.Text), &args) == nil {
			return args
		}
	}
	return nil
}

// converse answers a message. No meaning is guessed from prose, so nothing is hired by a misunderstanding.
func converse(e errand, params json.RawMessage) (message, error) {
	var sent struct{ Message message }
	if json.Unmarshal(params, &sent) != nil || sent.Message.MessageID == "" || len(sent.Message.MessageID) > maxMessageID || len(sent.Message.Parts) == 0 {
		return message{}, invalid("params.message must have parts, and a messageId of at most %d bytes", maxMessageID)
	}
	reply := message{MessageID: uuid.NewString(), ContextID: cmp.Or(sent.Message.ContextID, uuid.NewString()), Role: "ROLE_AGENT"}
	if e.messageID, e.args = sent.Message.MessageID, sent.Message.arguments(); e.args == nil {
		reply.Parts = []part{{Text: fmt.Sprintf(`%s I do not read prose. Send a data part such as {"skill": %q}; my skills are at %s`,
			e.agent.Description, skills[0].id(e.agent), e.agent.endpoint()+cardPath)}}
		return reply, nil
	}
	answer, err := perform(e)
	if err != nil {
		return message{}, err
	}
	data, err := json.Marshal(answer)
	reply.Parts = []part{{Data: data}}
	return reply, err
}
