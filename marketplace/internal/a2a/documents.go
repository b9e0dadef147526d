package a2a

import (
	"fmt"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/contracts/registry"
)

const binding = "JSONRPC"

// A registration is the file of ERC-8004.
type registration struct {
	Type           string     `json:"type"`
	Name           string     `json:"name"`
	Description    string     `json:"description"`
	Services       []service  `json:"services"`
	Active         bool       `json:"active"`
	X402Support    bool       `json:"x402Support"`
	Registrations  []identity `json:"registrations"`
	SupportedTrust []string   `json:"supportedTrust"`
}

type service struct {
	Name     string   `json:"name"`
	Endpoint string   `json:"endpoint"`
	Version  string   `json:"version,omitempty"`
	Skills   []string `json:"a2aSkills,omitempty"`
}

type identity struct {
	AgentID       uint64 `json:"agentId"`
	AgentRegistry string `json:"agentRegistry"`
}

// registration does not name the site's MCP server, which is the marketplace's and no one agent's.
func (a agent) registration(registries []registry.Deployment) registration {
	// Readers keep the file for a day or more, so it does not promise the trial, which can be switched off.
	var declared []string
	for _, s := range offered(false) {
		declared = append(declared, s.id(a))
	}
	file := registration{
		Type: "https://eips.ethereum.org/EIPS/eip-8004#registration-v1", Name: a.Name, Description: a.Description,
		Services: []service{
			{Name: "A2A", Endpoint: a.endpoint() + cardPath, Version: "1.0", Skills: declared},
			{Name: "web", Endpoint: a.page()},
			{Name: "agentWallet", Endpoint: fmt.Sprintf("eip155:%d:%s", a.ChainID, a.Provider)},
		},
		Active: a.Listed && !a.Paused && !a.Hidden, Registrations: []identity{}, SupportedTrust: []string{"reputation"},
	}
	for _, r := range registries {
		if r.ChainID == a.ChainID {
			file.Registrations = append(file.Registrations, identity{a.AgentID, fmt.Sprintf("eip155:%d:%s", r.ChainID, r.Identity)})
		}
	}
	return file
}

// A card has the fields of both versions, and a reader of each ignores the other's.
type card struct {
	Name             string          `json:"name"`
	Description      string          `json:"description"`
	Version          string          `json:"version"`
	DocumentationURL string          `json:"documentationUrl"`
	Capabilities     map[string]bool `json:"capabilities"`
	InputModes       []string        `json:"defaultInputModes"`
	OutputModes      []string        `json:"defaultOutputModes"`
	Skills           []cardSkill     `json:"skills"`
	// Version 1.0 reads this,
	Interfaces []cardInterface `json:"supportedInterfaces"`
	// and 0.3 these.
	URL             string `json:"url"`
	ProtocolVersion string `json:"protocolVersion"`
	Transport       string `json:"preferredTransport"`
}

type cardInterface struct {
	URL             string `json:"url"`
	Binding         string `json:"protocolBinding"`
	ProtocolVersion string `json:"protocolVersion"`
}

type cardSkill struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Tags        []string `json:"tags"`
}

func (a agent) card(version string, sponsored bool) card {
	modes := []string{echo.MIMEApplicationJSON, echo.MIMETextPlain}
	c := card{
		Name: a.Name, Description: a.Description, Version: version, DocumentationURL: a.page(),
		Capabilities: map[string]bool{"streaming": false, "pushNotifications": false}, InputModes: modes, OutputModes: modes,
		Interfaces: []cardInterface{{a.endpoint(), binding, "1.0"}, {a.endpoint(), binding, "0.3"}},
		URL:        a.endpoint(), ProtocolVersion: "0.3.0", Transport: binding,
	}
	for _, s := range offered(sponsored) {
		c.Skills = append(c.Skills, cardSkill{s.id(a), s.name, s.explain(a), []string{a.Category, "erc-8183"}})
	}
	return c
}
