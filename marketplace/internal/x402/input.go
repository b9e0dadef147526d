package x402

import (
	"bytes"
	"encoding/json"
	"strings"
)

// maxInput bounds an input's query, and its body, in bytes.
const maxInput = 16 << 10

// An Input is the request that a resource says it takes.
type Input struct {
	// Method is in capitals, or "" if none is declared. It may be one that changes something.
	Method string `json:"method,omitempty"`
	// BodyType is json, form-data or text, say.
	BodyType string `json:"bodyType,omitempty"`
	// Query and Body are compact JSON, or "" if there is none or it is over 16 KiB.
	// They are kept as text because PostgreSQL refuses some JSON, such as "\u0000" and 1e999999.
	Query string `json:"query,omitempty"`
	Body  string `json:"body,omitempty"`
	// Described means that Query and Body describe their fields, as in version 1, and are no example to send.
	Described bool `json:"described,omitempty"`
}

// ParseInput returns the input that a challenge or a catalogue's item declares, in the place of either version, or nil.
func ParseInput(document []byte) *Input {
	o := objectOf(document)
	return inputOf(o, o.accepts())
}

func inputOf(document object, entries []object) *Input {
	if in := document.object("extensions").object("bazaar").object("info").object("input"); in != nil {
		return &Input{
			Method: strings.ToUpper(in.text("method")), BodyType: in.text("bodyType"),
			Query: compact(in, "queryParams"), Body: compact(in, "body"),
		}
	}
	for _, entry := range entries {
		if in := entry.object("outputSchema").object("input"); in != nil {
			return &Input{
				Method: strings.ToUpper(in.text("method")), BodyType: in.text("bodyType"),
				Query: compact(in, "queryParams"), Body: compact(in, "bodyFields"), Described: true,
			}
		}
	}
	return nil
}

func compact(o object, name string) string {
	var text bytes.Buffer
	if !o.has(name) || json.Compact(&text, o[name]) != nil || text.Len() > maxInput {
		return ""
	}
	return strings.ToValidUTF8(text.String(), "?")
}
