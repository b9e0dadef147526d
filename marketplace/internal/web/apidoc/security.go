package apidoc

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// security returns the alternative ways to be let in. Each needs all of its schemes.
func (r route) security() (ways [][]*openapi3.SecurityScheme) {
	for _, requirement := range *cmp.Or(r.Security, &r.description.Security) {
		var way []*openapi3.SecurityScheme
		for _, name := range sortedKeys(requirement) {
			scheme := &openapi3.SecurityScheme{Type: name}
			if components := r.description.Components; components != nil && components.SecuritySchemes[name] != nil {
				scheme = components.SecuritySchemes[name].Value
			}
			way = append(way, scheme)
		}
		ways = append(ways, way)
	}
	return ways
}

func (r route) credentials() (alternatives []Line) {
	for _, way := range r.security() {
		var needs []string
		for _, scheme := range way {
			need := scheme.Type + " credentials"
			switch {
			case isBearer(scheme):
				need = "a bearer token in the Authorization header"
			case scheme.Type == "apiKey":
				need = fmt.Sprintf("a key in the %s %s", scheme.In, scheme.Name)
			}
			if scheme.Description != "" {
				need += " (" + strings.TrimRight(scheme.Description, ".\n") + ")"
			}
			needs = append(needs, need)
		}
		alternatives = append(alternatives, line(cmp.Or(strings.Join(needs, " and "), "nothing")))
	}
	return alternatives
}

func isBearer(scheme *openapi3.SecurityScheme) bool {
	return scheme.Type == "http" && strings.EqualFold(scheme.Scheme, "bearer")
}
