package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/marketplace/api"
)

const (
	// maxOptionFields is the most options that get a field each.
	maxOptionFields = 40
	// allOptions is the name of the field that takes them as one JSON object.
	allOptions = "options"
)

// A form asks for a listing's input. Its first field is the target.
type form []*field

// A field is one control. It is a menu if it has Choices.
type field struct {
	ID, Name           string
	Label, Hint        string
	Value, Default     string
	Choices            []choice
	Required, TextArea bool
	Refusal            string

	option string
	kinds  kinds
}

// A choice's Value is JSON, so that 1 and "1" stay apart.
type choice struct{ Value, Label string }

// newForm returns a form that holds the example. Options that the schema does not spell out are asked for as JSON.
func newForm(inputSchema json.RawMessage, example api.Input) form {
	input := parseSchema(inputSchema)
	target, _ := input.property("target")
	target.Type, target.Default = kinds{"string"}, nil
	target.Enum = slices.DeleteFunc(target.Enum, func(value json.RawMessage) bool { return value[0] != '"' })
	f := form{newField("target", "Target", target, quoted(example.Target))}
	f[0].ID, f[0].Name = "target", "target"

	options, named := input.property("options")
	spelledOut := len(options.Properties) > 0 || options.closed() || !named && input.closed()
	for name := range example.Options {
		_, known := options.property(name)
		spelledOut = spelledOut && known
	}
	if !spelledOut || len(options.Properties) > maxOptionFields {
		all := &field{
			ID: allOptions, Name: allOptions, Label: cmp.Or(options.Title, "Options"), TextArea: true, kinds: kinds{"object"},
			Hint: strings.TrimSpace(sentence(options.Description) + ` Write them as a JSON object, such as {"name": 1}.`),
		}
		if len(example.Options) > 0 {
			text, _ := json.MarshalIndent(example.Options, "", "  ") // they were read from JSON
			all.Value = string(text)
		}
		return append(f, all)
	}
	for i, p := range options.Properties {
		option := newField(p.name, p.name, p.schema, example.Options[p.name])
		option.ID, option.Name = fmt.Sprint("option-", i+1), "options."+p.name
		option.Required = slices.Contains(options.Required, p.name)
		f = append(f, option)
	}
	return f
}

func newField(name, untitled string, s schema, example json.RawMessage) *field {
	f := &field{
		Label: cmp.Or(s.Title, untitled, "Option"), Hint: sentence(s.Description), Value: plainText(example), Default: plainText(s.Default),
		TextArea: s.Type.has("object") || s.Type.has("array"), option: name, kinds: s.Type,
	}
	if len(s.Enum) == 0 && slices.Equal(s.Type, kinds{"boolean"}) {
		s.Enum = []json.RawMessage{[]byte("true"), []byte("false")}
	}
	for _, value := range s.Enum {
		f.Choices = append(f.Choices, choice{compact(value), cmp.Or(plainText(value), compact(value))})
	}
	// With no type to go by, only its quotes keep the text "1" from being read as a number.
	if f.Choices != nil || len(s.Type) == 0 && json.Valid([]byte(f.Value)) {
		f.Value = compact(example)
	}
	return f
}

// fill puts what was typed in the form, and returns it as a task unless a field refuses it.
func (f form) fill(typed url.Values) (task agents.Task, ok bool) {
	task.Options = map[string]json.RawMessage{}
	for i, field := range f {
		value, err := field.read(typed.Get(field.Name))
		switch {
		case err != nil:
			field.Refusal = err.Error()
		case value == nil:
		case i == 0:
			task.Target = plainText(value)
		case field.Name == allOptions:
			_ = json.Unmarshal(value, &task.Options) // read has seen that it is an object
		default:
			task.Options[field.option] = value
		}
	}
	return task, f.Refused() == nil
}

// read keeps what was typed, and returns its value, which is nil if nothing was.
func (f *field) read(typed string) (json.RawMessage, error) {
	f.Value = strings.ToValidUTF8(typed, "\uFFFD")
	text := strings.TrimSpace(typed)
	switch {
	case !utf8.ValidString(text):
		return nil, errors.New("this is not UTF-8 text: type it again")
	case text == "" && f.Required:
		return nil, errors.New("the agent needs this")
	case text == "":
		return nil, nil
	case f.Choices == nil:
		return f.kinds.value(text)
	}
	i := slices.IndexFunc(f.Choices, func(c choice) bool { return c.Value == text })
	if i < 0 { // a link may leave the quotes out
		i = slices.IndexFunc(f.Choices, func(c choice) bool { return c.Label == text })
	}
	if i < 0 {
		return nil, fmt.Errorf("%.40q is not one of the choices", text)
	}
	f.Value = f.Choices[i].Value
	return json.RawMessage(f.Value), nil
}

// refuse shows an agent's reason at the option that it starts with, or else at the target.
func (f form) refuse(reason string) {
	if f.refuseByPath(reason) {
		return
	}
	for _, field := range f[1:] {
		if rest, ok := strings.CutPrefix(reason, field.option+" "); ok {
			field.Refusal = "this " + rest
			return
		}
		if field.Name == allOptions && strings.Contains(reason, "option") {
			field.Refusal = reason
			return
		}
	}
	f[0].Refusal = reason
}

// refuseByPath takes a schema's complaints, as in "options.count: too high; target: too long", and
// shows each at its field. It reports false, having changed nothing, unless they all have one.
func (f form) refuseByPath(reason string) bool {
	refusals := map[*field][]string{}
	for complaint := range strings.SplitSeq(reason, "; ") {
		path, fault, _ := strings.Cut(complaint, ": ")
		i := slices.IndexFunc(f, func(f *field) bool { return path == f.Name || strings.HasPrefix(path, f.Name+".") })
		if i < 0 || fault == "" {
			return false
		}
		if path != f[i].Name {
			fault = complaint
		}
		refusals[f[i]] = append(refusals[f[i]], fault)
	}
	for field, faults := range refusals {
		field.Refusal = strings.Join(faults, "; ")
	}
	return true
}

// Refused returns the first field that has a refusal, or nil.
func (f form) Refused() *field {
	if i := slices.IndexFunc(f, func(f *field) bool { return f.Refusal != "" }); i >= 0 {
		return f[i]
	}
	return nil
}
