package agents

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode/utf8"

	"github.com/hirehall/hirehall/contracts/escrow"
)

// Description returns the on-chain description of a job for an agent, named by ref or slug.
func Description(agent string, task Task) (string, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // each byte costs the buyer gas
	err := encoder.Encode(struct {
		Agent   string                     `json:"agent"`
		Target  string                     `json:"target"`
		Options map[string]json.RawMessage `json:"options,omitempty"`
	}{agent, task.Target, task.Options})
	return strings.TrimSuffix(text.String(), "\n"), err
}

// ParseDescription returns the agent that a description names, if any, and its
// task. The name comes even with a refusal, so that the right listing can give it.
func ParseDescription(description string) (agent string, task Task, err error) {
	var fields map[string]json.RawMessage // a struct would match keys in any case
	isObject := json.Unmarshal([]byte(description), &fields) == nil && fields != nil
	decodes := func(key string, into any) bool { return fields[key] == nil || json.Unmarshal(fields[key], into) == nil }
	named := decodes("agent", &agent)
	agent = strings.ToLower(strings.TrimSpace(agent))

	switch {
	case len(description) > escrow.MaxDescription:
		err = Refuse("the description is longer than %d bytes: shorten the target or the options", escrow.MaxDescription)
	case !utf8.ValidString(description):
		err = Refuse("the description is not UTF-8 text")
	case !isObject:
		task.Target = description
	case !named:
		err = Refuse(`the description's "agent" must be a string, such as "health" or "97:2012"`)
	case fields["target"] == nil || !decodes("target", &task.Target):
		err = Refuse(`the description needs a "target" that is a string`)
	case !decodes("options", &task.Options):
		err = Refuse(`the description's "options" must be an object`)
	}
	return agent, task, err
}
