package input

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hirehall/hirehall/agents"
)

// A Form is what an agent asks of a buyer.
type Form struct {
	// Title and Description are the target's.
	Title, Description string
	Options            []Option
}

// An Option is one optional field of a [Form].
type Option struct {
	Name, Title, Description string
	// Min and Max are decimals, or empty.
	Min, Max string
	// Default is a string or a [json.Number], or nil.
	Default any
	// Word marks an option that is never a number.
	Word bool
}

// Option describes the number for a [Form].
func (n Number) Option(title, description string) Option {
	return Option{Name: n.Name, Title: title, Description: description, Min: n.Min, Max: n.Max, Default: json.Number(n.Default)}
}

// KnownOptions refuses any option but the form's, since ignoring a misspelt
// one would answer another question than the buyer paid for.
func (f Form) KnownOptions(task agents.Task) error {
	var names []string
	for _, o := range f.Options {
		names = append(names, o.Name)
	}
	for _, option := range slices.Sorted(maps.Keys(task.Options)) {
		if !slices.Contains(names, option) {
			return agents.Refuse("unknown option %.40q: this agent takes %s", option, cmp.Or(strings.Join(names, ", "), "none"))
		}
	}
	return nil
}

type property struct {
	Type        any         `json:"type"`
	Minimum     json.Number `json:"minimum,omitempty"`
	Maximum     json.Number `json:"maximum,omitempty"`
	Default     any         `json:"default,omitempty"`
	Title       string      `json:"title"`
	Description string      `json:"description"`
}

// Schema returns the JSON Schema of a task. The options keep their order, which is that of the site's form.
func (f Form) Schema() json.RawMessage {
	var options [][]byte
	for _, o := range f.Options {
		types := []string{"number", "string", "null"}
		if o.Word {
			types = types[1:]
		}
		options = append(options, member(o.Name, property{types, json.Number(o.Min), json.Number(o.Max), o.Default, o.Title, o.Description}))
	}
	return fmt.Appendf(nil,
		`{"type":"object","required":["target"],"properties":{%s,"options":{"type":"object","additionalProperties":false,"properties":{%s}}}}`,
		member("target", property{Type: "string", Title: f.Title, Description: f.Description}), bytes.Join(options, []byte(",")))
}

func member(name string, p property) []byte {
	text, err := json.Marshal(p)
	if err != nil {
		panic(fmt.Sprintf("the form's %s: %v", name, err)) // a form is written in the source
	}
	return fmt.Appendf(nil, "%q:%s", name, text)
}
