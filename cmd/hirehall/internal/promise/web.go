package promise

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

var routeParameter = regexp.MustCompile(`:\w+`)

// Routes describes all that a router serves, pages included.
func Routes(routes []*echo.Route) []string {
	var f facts
	for _, route := range routes {
		f.add("%s %s", routeParameter.ReplaceAllString(route.Path, "{}"), route.Method)
	}
	return f
}

// API describes the operations and schemas of an OpenAPI document.
func API(description []byte) ([]string, error) {
	doc, err := openapi3.NewLoader().LoadFromData(description)
	if err != nil {
		return nil, fmt.Errorf("read the API's description: %w", err)
	}
	var f facts
	for name, schema := range doc.Components.Schemas {
		f.schema(name, schema)
	}
	for route, item := range doc.Paths.Map() {
		for method, operation := range item.Operations() {
			f.operation(route+" "+method, operation, slices.Concat(item.Parameters, operation.Parameters))
		}
	}
	return f, nil
}

func (f *facts) operation(name string, operation *openapi3.Operation, parameters openapi3.Parameters) {
	var needs []string
	for _, ref := range parameters {
		p := ref.Value
		f.schema(fmt.Sprintf("%s %s %s", name, p.In, p.Name), p.Schema)
		if p.Required {
			needs = append(needs, p.Name)
		}
	}
	if body := operation.RequestBody; body != nil {
		for mediaType, content := range body.Value.Content {
			f.schema(name+" takes "+mediaType, content.Schema)
			needs = append(needs, required("", content.Schema)...)
		}
	}
	f.needs(name, needs)
	for status, response := range operation.Responses.Map() {
		f.add("%s gives %s", name, status)
		for mediaType, content := range response.Value.Content {
			f.schema(fmt.Sprintf("%s gives %s %s", name, status, mediaType), content.Schema)
		}
		for header := range response.Value.Headers {
			f.add("%s gives %s with header %s", name, status, header)
		}
	}
}

// Tools describes MCP tools and their arguments.
func Tools(tools []*mcp.Tool) ([]string, error) {
	var f facts
	for _, tool := range tools {
		input := new(openapi3.SchemaRef)
		text, err := json.Marshal(tool.InputSchema)
		if err == nil {
			err = json.Unmarshal(text, input)
		}
		if err != nil {
			return nil, fmt.Errorf("read the input of tool %s: %w", tool.Name, err)
		}
		f.schema(tool.Name, input)
		f.needs(tool.Name, required("", input))
	}
	return f, nil
}

// needs puts all that a caller must send on one line, so that a new demand breaks it.
func (f *facts) needs(name string, needs []string) { f.add("%s needs %v", name, sorted(needs)) }

func required(prefix string, ref *openapi3.SchemaRef) (names []string) {
	if ref == nil {
		return nil
	}
	for _, name := range ref.Value.Required {
		names = append(names, prefix+name)
	}
	for name, property := range ref.Value.Properties {
		// What a new, optional object demands is no demand on earlier callers.
		if slices.Contains(ref.Value.Required, name) {
			names = append(names, required(prefix+name+".", property)...)
		}
	}
	for _, part := range ref.Value.AllOf {
		names = append(names, required(prefix, part)...)
	}
	return names
}

func (f *facts) schema(name string, ref *openapi3.SchemaRef) {
	if ref == nil {
		return
	}
	if ref.Ref != "" {
		f.add("%s: %s", name, path.Base(ref.Ref))
		return
	}
	s := ref.Value
	parts := slices.Concat(s.AllOf, s.OneOf, s.AnyOf)
	for _, part := range parts {
		f.schema(name, part)
	}
	kind := strings.TrimSpace(strings.Join(s.Type.Slice(), " or ") + " " + s.Format)
	if kind == "" && len(parts) > 0 {
		kind = "composed"
	}
	if kind = cmp.Or(kind, "any"); s.Nullable {
		kind += " or null"
	}
	f.add("%s: %s", name, kind)
	for _, value := range s.Enum {
		f.add("%s may be %v", name, value)
	}
	for _, property := range s.Required {
		f.add("%s.%s is always there", name, property)
	}
	for property, schema := range s.Properties {
		f.schema(name+"."+property, schema)
	}
	f.schema(name+"[]", s.Items)
	f.schema(name+".*", s.AdditionalProperties.Schema)
}

var (
	metricType  = regexp.MustCompile(`(?m)^# TYPE (hirehall_\w+) (\w+)$`)
	metricLine  = regexp.MustCompile(`(?m)^(hirehall_\w+)(\{.*)`)
	metricLabel = regexp.MustCompile(`[{,](\w+)="`)
)

// Metrics describes Hirehall's own metrics in a scrape, and their labels.
func Metrics(scrape string) []string {
	var f facts
	for _, metric := range metricType.FindAllStringSubmatch(scrape, -1) {
		f.add("%s: %s", metric[1], metric[2])
	}
	for _, sample := range metricLine.FindAllStringSubmatch(scrape, -1) {
		for _, label := range metricLabel.FindAllStringSubmatch(sample[2], -1) {
			f.add("%s has label %s", sample[1], label[1])
		}
	}
	return f
}
