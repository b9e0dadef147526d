// Package judge turns what was observed of an agent into its rung, its verdict and
// the reasons. It has no database, clock or network, so the same evidence always
// gives the same words. A reading that could not be taken is unknown, never false.
package judge

import "github.com/hirehall/hirehall/marketplace/api"

// A Standing is a judgement in the short form that is stored. [Standing.Report] spells it out.
type Standing struct {
	FormulaVersion string
	// Rungs are L0 to L9, and Level is the highest that passes with all below it.
	Rungs  Truths
	Level  int
	Gated  bool
	Active Truth
	// Tier is empty if there is no verdict.
	Tier           api.Tier
	EndpointProven bool
	// DeclaredCategories are those that are not also served.
	ServedCategories, DeclaredCategories []string
	Reputation                           api.Reputation
	// Served are the names that the probes in Grounds.Proofs found. A fleet's agents all have the same, so they need not be stored.
	Served  []string
	Grounds Grounds
}

// Grounds are the rest of a standing, which nothing is sorted or filtered by. Their
// JSON is stored, and read by later versions. For most agents nearly all of it is left out.
type Grounds struct {
	// The observations behind the rungs. Reading is left out if it is File.
	File    Source `json:"file,omitzero"`
	Reading Source `json:"reading,omitzero"`
	Reach   Source `json:"reach,omitzero"`
	Speak   Source `json:"speak,omitzero"`
	Payment Source `json:"payment,omitzero"`
	Balance Source `json:"balance,omitzero"`

	Wallets []api.Binding `json:"wallets,omitempty"`
	Windows []api.Window  `json:"windows,omitempty"`

	// Signals are the verdict's five, and the sources after it are theirs.
	Signals  Truths `json:"signals,omitempty"`
	Endpoint Source `json:"endpoint,omitzero"`
	Bazaar   Source `json:"bazaar,omitzero"`
	Activity Source `json:"activity,omitzero"`

	// Declares means that the file has an A2A or MCP service, and Kind is the one that is proven.
	Declares bool   `json:"declares,omitempty"`
	Kind     string `json:"kind,omitempty"`
	// Proofs are the ids of the probes that prove it: MCP's, then A2A's.
	Proofs     []int64         `json:"proofs,omitempty"`
	Capability *api.Capability `json:"capability,omitempty"`
	Subject    subject         `json:"subject,omitempty"`
	Card       Source          `json:"card,omitzero"`
	// ByCard means that the card's skills, and not the tools, earn its served categories.
	ByCard bool        `json:"byCard,omitempty"`
	Bap578 *api.Bap578 `json:"bap578,omitempty"`
}

// Judge applies the formula.
func Judge(e Evidence) Standing {
	s := Standing{FormulaVersion: FormulaVersion}
	money := e.money()
	e.climb(&s, money)
	e.decide(&s)
	s.Reputation = e.reputation(money)
	return s
}
