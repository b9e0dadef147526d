// Package api is the Go client of Hirehall's HTTP API, generated from its
// OpenAPI description. Start with [NewClientWithResponses].
package api

import _ "embed" // for the description

//go:generate go tool oapi-codegen -config codegen.yaml openapi.yaml
//go:generate go run ./internal/unexport

// Description is the OpenAPI document, in YAML.
//
//go:embed openapi.yaml
var Description string

// Error returns the cause and the remedy, so that a problem can be returned as an error.
func (p *Problem) Error() string { return p.Detail }
