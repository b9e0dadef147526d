package result

import (
	"encoding/json"
	"fmt"
	"strings"
)

// An outline stops at whichever of these comes first.
const (
	maxLevels     = 6
	maxValues     = 500
	maxCharacters = 20_000
)

// An outline is the start of any content: JSON as a tree, anything else as text.
type outline struct {
	Root node
	// Cut says that something was left out.
	Cut bool

	values, characters int
}

type nodeKind string

const (
	kindText    nodeKind = "text"
	kindLiteral nodeKind = "literal" // a number as written, true, false or null
	kindObject  nodeKind = "object"
	kindList    nodeKind = "list"
)

type node struct {
	Kind      nodeKind
	Key, Text string
	Children  []node
	// More says that the node has children that are not shown.
	More bool
}

func outlineOf(content string) *outline {
	content = strings.TrimPrefix(content, "\ufeff")
	if json.Valid([]byte(content)) {
		o, tokens := new(outline), json.NewDecoder(strings.NewReader(content))
		tokens.UseNumber()
		var err error
		if o.Root, err = o.read(tokens, 0); err == nil {
			return o
		}
	}
	o := new(outline)
	o.Root = node{Kind: kindText, Text: o.spend(strings.ToValidUTF8(strings.TrimSpace(content), "\ufffd"))}
	return o
}

// UnmarshalJSON outlines a part of a report whose shape varies.
func (o *outline) UnmarshalJSON(text []byte) error {
	*o = *outlineOf(string(text))
	return nil
}

// Limits says where an outline is cut.
func (*outline) Limits() string {
	return fmt.Sprintf("%d levels, %d values and %s characters", maxLevels, maxValues, whole(maxCharacters).Amount())
}

// read takes tokens rather than a decoded value, which would lose the order of
// keys, repeated keys and the spelling of numbers.
func (o *outline) read(tokens *json.Decoder, level int) (node, error) {
	o.values++
	token, err := tokens.Token()
	if err != nil {
		return node{}, err
	}
	switch token := token.(type) {
	case json.Delim:
		if token == '{' {
			return o.readChildren(tokens, kindObject, level)
		}
		return o.readChildren(tokens, kindList, level)
	case string:
		return node{Kind: kindText, Text: o.spend(token)}, nil
	case nil:
		return node{Kind: kindLiteral, Text: "null"}, nil
	default:
		return o.literal(fmt.Sprint(token)), nil
	}
}

// literal is whole or absent, since the start of a number reads as another number.
func (o *outline) literal(text string) node {
	if o.characters+len(text) > maxCharacters {
		o.Cut = true
		return node{Kind: kindLiteral, Text: "…"}
	}
	return node{Kind: kindLiteral, Text: o.spend(text)}
}

func (o *outline) readChildren(tokens *json.Decoder, kind nodeKind, level int) (node, error) {
	parent := node{Kind: kind}
	for tokens.More() {
		if o.full() {
			// Every enclosing node is full too, so the rest need not be read.
			parent.More, o.Cut = true, true
			return parent, nil
		}
		var key string
		if kind == kindObject {
			token, err := tokens.Token()
			if err != nil {
				return node{}, err
			}
			key = fmt.Sprint(token)
		}
		if level == maxLevels {
			parent.More, o.Cut = true, true
			if err := tokens.Decode(new(json.RawMessage)); err != nil {
				return node{}, err
			}
			continue
		}
		key = o.spend(key)
		child, err := o.read(tokens, level+1)
		if err != nil {
			return node{}, err
		}
		child.Key = key
		parent.Children = append(parent.Children, child)
	}
	_, err := tokens.Token() // the closing bracket
	return parent, err
}

func (o *outline) full() bool { return o.values > maxValues || o.characters >= maxCharacters }

// spend returns as much of text as there is room for.
func (o *outline) spend(text string) string {
	for i := range text {
		if o.characters == maxCharacters {
			o.Cut = true
			return text[:i] + "…"
		}
		o.characters++
	}
	return text
}
