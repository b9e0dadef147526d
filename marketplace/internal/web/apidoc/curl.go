package apidoc

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// maxSampleDepth ends a sample of a schema that requires itself.
const maxSampleDepth = 6

// curl returns the smallest request that the operation takes. There is none for
// a websocket, a body that is not JSON, or credentials that are not a header.
func (r route) curl(server Server) string {
	if r.Responses.Status(http.StatusSwitchingProtocols) != nil {
		return ""
	}
	path, query := r.path, url.Values{}
	var options []string
	for _, parameter := range r.parameters() {
		if !parameter.Required {
			continue
		}
		value := parameter.Example
		if value == nil {
			value = server.sample(parameter.Name, parameter.Schema, 0)
		}
		switch text := plain(value); parameter.In {
		case openapi3.ParameterInPath:
			path = strings.ReplaceAll(path, "{"+parameter.Name+"}", url.PathEscape(text))
		case openapi3.ParameterInQuery:
			query.Set(parameter.Name, text)
		case openapi3.ParameterInHeader:
			options = append(options, "-H "+quote(parameter.Name+": "+text))
		case openapi3.ParameterInCookie:
			options = append(options, "-b "+quote(parameter.Name+"="+text))
		}
	}
	if ways := r.security(); len(ways) > 0 {
		for _, scheme := range ways[0] {
			switch {
			case isBearer(scheme):
				options = append(options, "-H 'Authorization: Bearer TOKEN'")
			case scheme.In == openapi3.ParameterInHeader:
				options = append(options, "-H "+quote(scheme.Name+": KEY"))
			default:
				return ""
			}
		}
	}
	if r.RequestBody != nil {
		media := r.RequestBody.Value.Content["application/json"]
		if media == nil {
			return ""
		}
		body := media.Example
		if body == nil {
			body = server.sample("body", media.Schema, 0)
		}
		options = append(options, "--json "+quote(plain(body)))
	}

	command := "curl -sS "
	if r.method == http.MethodHead {
		command += "-I "
	} else if r.method != http.MethodGet {
		command += "-X " + r.method + " "
	}
	target := strings.TrimSuffix(strings.TrimRight(server.URL, "/")+path+"?"+query.Encode(), "?")
	return strings.Join(append([]string{command + quote(target)}, options...), " \\\n  ")
}

// sample returns a value with only its required fields. Text that the
// description has no example of is the field's name in capitals.
func (s Server) sample(name string, ref *openapi3.SchemaRef, depth int) any {
	if known, ok := s.Samples[name]; ok {
		return known
	}
	if ref == nil || depth > maxSampleDepth {
		return strings.ToUpper(name)
	}
	schema := ref.Value
	properties, required := merge(schema)
	switch parts := slices.Concat(schema.OneOf, schema.AnyOf, schema.AllOf); {
	case schema.Example != nil:
		return schema.Example
	case schema.Default != nil:
		return schema.Default
	case len(schema.Enum) > 0:
		return schema.Enum[0]
	case len(properties) > 0 || schema.Type.Is(openapi3.TypeObject):
		object := map[string]any{}
		for _, field := range required {
			object[field] = s.sample(field, properties[field], depth+1)
		}
		return object
	case len(parts) > 0:
		return s.sample(name, parts[0], depth+1)
	case schema.Items != nil:
		return []any{s.sample(name, schema.Items, depth+1)}
	case schema.Type.Is(openapi3.TypeBoolean):
		return true
	case schema.Type.Is(openapi3.TypeInteger) || schema.Type.Is(openapi3.TypeNumber):
		if schema.Min != nil {
			return max(1, *schema.Min)
		}
		return 1
	}
	return strings.ToUpper(name)
}

// quote makes text one word for a shell.
func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
