package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// A schema is as much of a JSON Schema as a form can use. The agent, not the form, judges an input.
type schema struct {
	Title, Description   string
	Type                 kinds
	Default              json.RawMessage
	Enum                 []json.RawMessage
	Required             []string
	Properties           properties
	AdditionalProperties json.RawMessage
}

// parseSchema never fails, since a provider writes the schema: a keyword that cannot be read says nothing.
func parseSchema(text json.RawMessage) (s schema) {
	_ = json.Unmarshal(text, &s)
	return s
}

func (s schema) property(name string) (schema, bool) {
	for _, p := range s.Properties {
		if p.name == name {
			return p.schema, true
		}
	}
	return schema{}, false
}

// closed means that the object takes only the properties that it names.
func (s schema) closed() bool { return string(s.AdditionalProperties) == "false" }

type property struct {
	name string
	schema
}

// properties are in the schema's own order.
type properties []property

// UnmarshalJSON keeps the first of two properties of one name.
func (p *properties) UnmarshalJSON(text []byte) error {
	if text[0] != '{' {
		return nil
	}
	decoder, seen := json.NewDecoder(bytes.NewReader(text)), map[string]bool{}
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		var value json.RawMessage
		key, keyErr := decoder.Token()
		err = errors.Join(keyErr, decoder.Decode(&value))
		if name, _ := key.(string); !seen[name] {
			seen[name], *p = true, append(*p, property{name, parseSchema(value)})
		}
	}
	return err
}

// kinds are the JSON types that a value may have. None means any.
type kinds []string

var kindWords = map[string]string{
	"string": "text", "number": "a number such as 12.5", "integer": "a whole number such as 12", "boolean": "true or false",
	"array": "a JSON list such as [1, 2]", "object": `a JSON object such as {"name": 1}`, "null": "null",
}

// UnmarshalJSON reads one type or a list, and drops what names no type.
func (k *kinds) UnmarshalJSON(text []byte) error {
	var names []string
	if json.Unmarshal(text, &names) != nil {
		names = []string{plainText(text)}
	}
	*k = slices.DeleteFunc(names, func(name string) bool { return kindWords[name] == "" })
	return nil
}

func (k kinds) has(kind string) bool { return slices.Contains(k, kind) }

var wholeNumber = regexp.MustCompile(`^-?\d+$`)

// value reads typed text as JSON if that is of a kind allowed, and otherwise as a string. A number keeps its digits.
func (k kinds) value(text string) (json.RawMessage, error) {
	if json.Valid([]byte(text)) && k.takes(text) {
		return json.RawMessage(text), nil
	}
	if len(k) == 0 || k.has("string") {
		return quoted(text), nil
	}
	words := make([]string, len(k))
	for i, kind := range k {
		words[i] = kindWords[kind]
	}
	return nil, errors.New("this must be " + strings.Join(words, ", or "))
}

// takes judges valid JSON. Where text is allowed, quotes and the word null are a part of it.
func (k kinds) takes(value string) bool {
	if len(k) == 0 {
		return true
	}
	switch value[0] {
	case '"':
		return false
	case 'n':
		return k.has("null") && !k.has("string")
	case 't', 'f':
		return k.has("boolean")
	case '[':
		return k.has("array")
	case '{':
		return k.has("object")
	}
	return k.has("number") || k.has("integer") && wholeNumber.MatchString(value)
}

// plainText writes a value as a person would type it.
func plainText(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return compact(value)
	}
	return text
}

func compact(value json.RawMessage) string {
	var text bytes.Buffer
	_ = json.Compact(&text, value) // what is not JSON is written as nothing
	return text.String()
}

// quoted leaves markup unescaped, since each byte costs the buyer gas.
func quoted(text string) json.RawMessage {
	var value bytes.Buffer
	encoder := json.NewEncoder(&value)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return bytes.TrimSpace(value.Bytes())
}
