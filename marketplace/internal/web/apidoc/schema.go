package apidoc

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// A Schema is a shape with a name.
type Schema struct {
	ID, Name string
	About    Prose
	Shape
}

// A Shape says what values are allowed. That of a named schema is only a link to it.
type Shape struct {
	Type Line
	// Limits are short phrases, such as "at most 200".
	Limits []Line
	Fields []Field
}

// A Field is an object's property, a parameter or a header. That of a nested
// object with no name of its own follows its parent, as "parent.field".
type Field struct {
	Name string
	// In is where a parameter goes.
	In       string
	Required bool
	About    Prose
	Shape
}

func schemaID(name string) string { return anchor("schema", name) }

func shapeOf(ref *openapi3.SchemaRef) Shape {
	shape := Shape{Type: typeOf(ref)}
	if ref == nil || nameOf(ref) != "" {
		return shape
	}
	shape.Limits = limitsOf(ref.Value)
	if ref.Value.Items != nil {
		items := shapeOf(ref.Value.Items)
		for _, limit := range items.Limits {
			shape.Limits = append(shape.Limits, append(Line{{Text: "each: "}}, limit...))
		}
		shape.Fields = under("[].", items.Fields)
	}
	properties, required := merge(ref.Value)
	for _, name := range fieldOrder(properties, required) {
		field := fieldOf(name, properties[name], slices.Contains(required, name))
		nested := under(name+".", field.Fields)
		field.Fields = nil
		shape.Fields = append(append(shape.Fields, field), nested...)
	}
	return shape
}

func fieldOf(name string, ref *openapi3.SchemaRef, required bool) Field {
	field := Field{Name: name, Required: required, Shape: shapeOf(ref)}
	if ref != nil && ref.Ref == "" {
		field.About = prose(ref.Value.Description)
	}
	return field
}

func under(prefix string, fields []Field) []Field {
	for i := range fields {
		fields[i].Name = strings.Replace(prefix+fields[i].Name, ".[]", "[]", 1)
	}
	return fields
}

// merge gathers a schema's properties with those of all that it extends.
func merge(schema *openapi3.Schema) (properties openapi3.Schemas, required []string) {
	properties = openapi3.Schemas{}
	for _, part := range schema.AllOf {
		more, needed := merge(part.Value)
		maps.Copy(properties, more)
		required = append(required, needed...)
	}
	maps.Copy(properties, schema.Properties)
	return properties, append(required, schema.Required...)
}

// fieldOrder follows the list of required fields, the only order that survives loading, and then the alphabet.
func fieldOrder(properties openapi3.Schemas, required []string) (names []string) {
	for _, name := range slices.Concat(required, sortedKeys(properties)) {
		if properties[name] != nil && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// nameOf sees through an allOf of one, which is how a reference is made nullable or given a description.
func nameOf(ref *openapi3.SchemaRef) string {
	if dir, name := path.Split(ref.Ref); dir == "#/components/schemas/" {
		return name
	}
	if len(ref.Value.AllOf) == 1 && len(ref.Value.Properties) == 0 {
		return nameOf(ref.Value.AllOf[0])
	}
	return ""
}

func typeOf(ref *openapi3.SchemaRef) (words Line) {
	if ref == nil {
		return Line{{Text: "any"}}
	}
	schema := ref.Value
	switch name, choices := nameOf(ref), slices.Concat(schema.OneOf, schema.AnyOf); {
	case name != "":
		words = Line{{Text: name, Link: schemaID(name)}}
	case len(choices) > 0:
		for _, choice := range choices {
			words = append(append(words, Span{Text: " or "}), typeOf(choice)...)
		}
		words = words[1:]
	case schema.Items != nil:
		words = append(Line{{Text: "array of "}}, typeOf(schema.Items)...)
	case schema.AdditionalProperties.Schema != nil:
		words = append(Line{{Text: "map of "}}, typeOf(schema.AdditionalProperties.Schema)...)
	case len(schema.AllOf) > 0 || len(schema.Properties) > 0:
		words = Line{{Text: "object"}}
	case len(schema.Type.Slice()) == 0:
		words = Line{{Text: "any"}}
	default:
		words = Line{{Text: strings.Join(schema.Type.Slice(), " or ")}}
		if schema.Format != "" {
			words = append(words, Span{Text: " (" + schema.Format + ")"})
		}
	}
	if schema.Nullable {
		words = append(words, Span{Text: ", or null"})
	}
	return words
}

func limitsOf(schema *openapi3.Schema) (limits []Line) {
	add := func(applies bool, words string, values ...any) {
		if !applies {
			return
		}
		limit := Line{{Text: words}}
		for i, value := range values {
			limit = append(limit, Span{Text: []string{" ", ", "}[min(i, 1)]}, Span{Text: plain(value), Code: true})
		}
		limits = append(limits, limit)
	}
	add(len(schema.Enum) > 0, "one of", schema.Enum...)
	add(schema.Min != nil, bound(schema.ExclusiveMin.IsTrue(), "above", "at least"), schema.Min)
	add(schema.Max != nil, bound(schema.ExclusiveMax.IsTrue(), "below", "at most"), schema.Max)
	add(schema.MinLength > 0, "length at least", schema.MinLength)
	add(schema.MaxLength != nil, "length at most", schema.MaxLength)
	add(schema.MinItems > 0, "items at least", schema.MinItems)
	add(schema.MaxItems != nil, "items at most", schema.MaxItems)
	add(schema.UniqueItems, "no repeats")
	add(schema.Pattern != "", "matches", schema.Pattern)
	add(schema.AdditionalProperties.Has != nil && !*schema.AdditionalProperties.Has, "no other fields")
	add(schema.Default != nil, "default", schema.Default)
	add(schema.Example != nil, "for example", schema.Example)
	return limits
}

func bound(exclusive bool, open, closed string) string {
	if exclusive {
		return open
	}
	return closed
}

// plain writes a string bare, and anything else as JSON.
func plain(value any) string {
	if text, ok := value.(string); ok {
		return text
	}
	encoded, err := json.Marshal(value)
	if err != nil {
		return fmt.Sprint(value)
	}
	return string(encoded)
}
