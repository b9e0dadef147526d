package mcp

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/marketplace/internal/inprocess"
)

// pageSize is the default limit. It is below the API's, since a model reads every byte.
const pageSize = 10

// An operation is a route of the API, with its parameters and body as one flat input.
type operation struct {
	method, path string
	parameters   map[string]*openapi3.Parameter // by argument
	hasBody      bool
	input        *schema
}

// A schema is the part of JSON Schema that tells a model what to send. The API enforces its own.
type schema struct {
	Type        string             `json:"type,omitempty"`
	Description string             `json:"description,omitempty"`
	Enum        []any              `json:"enum,omitempty"`
	Default     any                `json:"default,omitempty"`
	Minimum     *float64           `json:"minimum,omitempty"`
	Maximum     *float64           `json:"maximum,omitempty"`
	MaxLength   *uint64            `json:"maxLength,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	Properties  map[string]*schema `json:"properties,omitzero"`
	Required    []string           `json:"required,omitempty"`
	Additional  *bool              `json:"additionalProperties,omitempty"`
}

// schemaOf resolves references, and leaves out the keywords that only OpenAPI has.
func schemaOf(from *openapi3.Schema) *schema {
	s := &schema{
		Description: from.Description, Enum: from.Enum, Default: from.Default, Minimum: from.Min, Maximum: from.Max,
		MaxLength: from.MaxLength, Pattern: from.Pattern, Required: slices.Clone(from.Required), Additional: from.AdditionalProperties.Has,
	}
	if types := from.Type.Slice(); len(types) == 1 {
		s.Type = types[0]
	}
	if from.Items != nil {
		s.Items = schemaOf(from.Items.Value)
	}
	if s.Type == openapi3.TypeObject {
		s.Properties = map[string]*schema{}
		for name, property := range from.Properties {
			s.Properties[name] = schemaOf(property.Value)
		}
	}
	return s
}

// operationOf panics if the description, which is compiled in, lacks the tool's operation.
func operationOf(description *openapi3.T, t tool) operation {
	for path, item := range description.Paths.Map() {
		for method, described := range item.Operations() {
			if described.OperationID == t.operation {
				op := newOperation(method, path, described)
				op.input.Required = append(op.input.Required, t.requires...)
				return op
			}
		}
	}
	panic(fmt.Sprintf("tool %s: the API has no operation %s", t.name, t.operation))
}

func newOperation(method, path string, described *openapi3.Operation) operation {
	op := operation{method: method, path: path, parameters: map[string]*openapi3.Parameter{}, hasBody: described.RequestBody != nil}
	body := openapi3.NewObjectSchema().WithoutAdditionalProperties()
	if op.hasBody {
		body = described.RequestBody.Value.Content.Get(echo.MIMEApplicationJSON).Schema.Value
	}
	op.input = schemaOf(body)
	for _, ref := range described.Parameters {
		parameter := ref.Value
		name := strings.ToLower(parameter.Name[:1]) + strings.ReplaceAll(parameter.Name[1:], "-", "") // Idempotency-Key is idempotencyKey
		property := schemaOf(parameter.Schema.Value)
		property.Description = parameter.Description
		if name == "limit" {
			property.Default = pageSize
		}
		op.parameters[name], op.input.Properties[name] = parameter, property
		if parameter.Required {
			op.input.Required = append(op.input.Required, name)
		}
	}
	return op
}

// request returns what the visitor would have sent to the API. It refuses only
// the arguments that no request can express, and leaves the rest for the API to judge.
func (op operation) request(visitor *http.Request, args inprocess.Arguments) (*http.Request, error) {
	path, query, header, fields := op.path, url.Values{}, http.Header{}, maps.Clone(args)
	for _, name := range slices.Sorted(maps.Keys(op.parameters)) {
		parameter, value := op.parameters[name], args.Text(name)
		delete(fields, name)
		if value == "" && name == "limit" {
			value = strconv.Itoa(pageSize)
		}
		switch {
		case value == "" && slices.Contains(op.input.Required, name):
			return nil, fmt.Errorf("argument %q is required", name)
		case parameter.In == openapi3.ParameterInHeader:
			header.Set(parameter.Name, value)
		case parameter.In == openapi3.ParameterInPath:
			path = strings.Replace(path, "{"+parameter.Name+"}", url.PathEscape(value), 1)
		case value != "":
			query.Set(parameter.Name, value)
		}
	}
	var body []byte
	var err error
	if op.hasBody {
		if body, err = encode(fields); err != nil {
			return nil, err
		}
	} else if len(fields) > 0 {
		return nil, fmt.Errorf("there is no argument %.50q: this tool takes %q", slices.Min(slices.Collect(maps.Keys(fields))), slices.Sorted(maps.Keys(op.parameters)))
	}
	request, err := inprocess.NewRequest(visitor, op.method, path+"?"+query.Encode(), body)
	if err != nil {
		return nil, err
	}
	maps.Copy(request.Header, header)
	return request, nil
}

// encode is [json.Marshal] without its escapes for HTML, so that text stays as it was written.
func encode(value any) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return text.Bytes(), err
}
