// Package apidoc lays an OpenAPI description out for reading. It knows no route
// by name, and gives only plain text, for a template to escape.
package apidoc

import (
	"cmp"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// A Reference is a whole description, in reading order.
type Reference struct {
	About   Prose
	Groups  []Group
	Schemas []Schema
}

// A Group is the operations whose first tag is its name.
type Group struct {
	ID, Name   string
	About      Prose
	Operations []Operation
}

// An Operation is one method of one path.
type Operation struct {
	ID, Method, Path string
	Summary          Line
	About            Prose
	Deprecated       bool
	// Credentials are alternatives. There are none if anyone may ask.
	Credentials []Line
	Parameters  []Field
	Body        *Message
	Responses   []Message
	// Curl is empty if curl cannot make the request.
	Curl string
}

var versionPrefix = regexp.MustCompile(`^/api/v\d+`)

// ShortPath leaves out the prefix that most paths share.
func (o Operation) ShortPath() string { return versionPrefix.ReplaceAllString(o.Path, "") }

// A Message is a request's body, or a response.
type Message struct {
	// Label is a response's status, or whether a body is required.
	Label    string
	About    Prose
	Headers  []Field
	Contents []Content
}

// A Content is one form that a message can take.
type Content struct {
	MediaType string
	Shape
}

// A Server is what the curl examples ask.
type Server struct {
	URL string
	// Samples are values that it knows for parameters and fields, by name.
	Samples map[string]any
}

var methodOrder = []string{
	http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete, http.MethodOptions,
}

// New lays out a description whose references are resolved.
func New(description *openapi3.T, server Server) Reference {
	reference := Reference{About: prose(description.Info.Description), Groups: groups(description, server)}
	if description.Components != nil {
		for _, name := range sortedKeys(description.Components.Schemas) {
			schema := description.Components.Schemas[name]
			reference.Schemas = append(reference.Schemas, Schema{schemaID(name), name, prose(schema.Value.Description), shapeOf(schema)})
		}
	}
	return reference
}

// groups come in the order in which their tags are declared, and then the largest first.
func groups(description *openapi3.T, server Server) []Group {
	tagged := map[string][]Operation{}
	for _, path := range sortedKeys(description.Paths.Map()) {
		item := description.Paths.Value(path)
		for _, method := range methodOrder {
			if operation := item.GetOperation(method); operation != nil {
				tag := cmp.Or(cmp.Or(operation.Tags...), "other")
				tagged[tag] = append(tagged[tag], route{description, method, path, operation}.layOut(server))
			}
		}
	}
	var laidOut []Group
	take := func(name, about string) {
		if operations := tagged[name]; operations != nil {
			laidOut = append(laidOut, Group{anchor("tag", name), name, prose(about), operations})
			delete(tagged, name)
		}
	}
	for _, tag := range description.Tags {
		take(tag.Name, tag.Description)
	}
	for _, name := range slices.SortedStableFunc(slices.Values(sortedKeys(tagged)), func(a, b string) int { return len(tagged[b]) - len(tagged[a]) }) {
		take(name, "")
	}
	return laidOut
}

// A route is an operation, with what it inherits from its path and from the description.
type route struct {
	description  *openapi3.T
	method, path string
	*openapi3.Operation
}

func (r route) layOut(server Server) Operation {
	operation := Operation{
		ID: anchor("op", cmp.Or(r.OperationID, r.method+r.path)), Method: r.method, Path: r.path,
		Summary: line(cmp.Or(r.Summary, r.method+" "+r.path)), About: prose(r.Description), Deprecated: r.Deprecated,
		Credentials: r.credentials(), Curl: r.curl(server),
	}
	for _, parameter := range r.parameters() {
		operation.Parameters = append(operation.Parameters, parameterField(parameter.Name, parameter.In, parameter))
	}
	if r.RequestBody != nil {
		body := r.RequestBody.Value
		operation.Body = &Message{Label: "optional", About: prose(body.Description), Contents: contents(body.Content)}
		if body.Required {
			operation.Body.Label = "required"
		}
	}
	for _, status := range sortedKeys(r.Responses.Map()) {
		response := r.Responses.Value(status).Value
		message := Message{Label: strings.Replace(status, "default", "other", 1), Contents: contents(response.Content)}
		if response.Description != nil {
			message.About = prose(*response.Description)
		}
		for _, name := range sortedKeys(response.Headers) {
			message.Headers = append(message.Headers, parameterField(name, openapi3.ParameterInHeader, &response.Headers[name].Value.Parameter))
		}
		operation.Responses = append(operation.Responses, message)
	}
	return operation
}

// parameters are those of the path that the operation does not replace, and then its own.
func (r route) parameters() (all []*openapi3.Parameter) {
	for _, shared := range r.description.Paths.Value(r.path).Parameters {
		if r.Parameters.GetByInAndName(shared.Value.In, shared.Value.Name) == nil {
			all = append(all, shared.Value)
		}
	}
	for _, own := range r.Parameters {
		all = append(all, own.Value)
	}
	return all
}

func parameterField(name, in string, parameter *openapi3.Parameter) Field {
	field := fieldOf(name, parameter.Schema, parameter.Required)
	field.In = in
	if parameter.Description != "" {
		field.About = prose(parameter.Description)
	}
	return field
}

func contents(content openapi3.Content) (forms []Content) {
	for _, mediaType := range sortedKeys(content) {
		forms = append(forms, Content{mediaType, shapeOf(content[mediaType].Schema)})
	}
	return forms
}

var notInAnchor = regexp.MustCompile(`[^\w.-]+`)

func anchor(kind, name string) string { return kind + "-" + notInAnchor.ReplaceAllString(name, "-") }

func sortedKeys[M ~map[string]V, V any](m M) []string { return slices.Sorted(maps.Keys(m)) }
