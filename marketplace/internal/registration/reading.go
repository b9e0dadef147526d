// Package registration reads an agent's URI and the file that it leads to, in
// every form that registries hold, and says what its owner should fix. It stores nothing.
package registration

import (
	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/capability"
)

// The most that is kept of a file. Text is counted in characters, and URIs in bytes.
const (
	maxServices    = 50
	maxDeclared    = capability.MaxNames // in all services together
	maxName        = 200
	maxDescription = 2000
	maxWords       = 50 // in each of its other lists
	maxWord        = 100
	maxURL         = fetch.MaxURLBytes
	maxInlineMedia = 128 << 10
)

// FirstEndpoints is how many of a file's probeable services are probed whatever their kind.
const FirstEndpoints = 5

// A Reading is what one agent's file says, bounded and fit to store. All of its text is a stranger's.
type Reading struct {
	Name        string `json:"name,omitempty"`
	Description string `json:"description,omitempty"`
	// Usable means that it has a name and some way to reach or use the agent.
	Usable bool `json:"usable,omitempty"`
	// NotObject means that it is JSON of another shape, such as an array.
	NotObject bool `json:"notObject,omitempty"`
	// Schema means that it says that it is an ERC-8004 registration.
	Schema bool `json:"schema,omitempty"`
	// Services have the agent's id filled in.
	Services []api.Service `json:"services,omitempty"`
	// Labels are the normalised names from which declared categories follow.
	Labels []string `json:"labels,omitempty"`
	// Cut means that it lists more services, or more tools and skills, than are kept.
	Cut bool `json:"cut,omitempty"`

	Active         *bool    `json:"active,omitempty"`
	X402Support    *bool    `json:"x402Support,omitempty"`
	SupportedTrust []string `json:"supportedTrust,omitempty"`

	// Image and Animation are URIs, for [Locate]. Has3DModel is the file's own word for the second.
	Image      string `json:"image,omitempty"`
	Animation  string `json:"animation,omitempty"`
	Has3DModel bool   `json:"has3dModel,omitempty"`
}
