// Package report holds what the first-party agents' reports have in common. A
// report depends only on its block and input, so anyone can reproduce it.
package report

import (
	"regexp"

	"github.com/ethereum/go-ethereum/common"
)

// A Heading says who made a report, and of which block.
type Heading struct {
	Agent     string `json:"agent"`
	Version   string `json:"version"`
	ChainID   uint64 `json:"chainId"`
	Block     uint64 `json:"block"`
	BlockTime uint64 `json:"blockTime"`
}

// Stamp sets the heading of the report that embeds h.
func (h *Heading) Stamp(heading Heading) { *h = heading }

// An Envelope opens every report. An agent embeds it, with its own types for
// the normalised input and for an action, and fills in all but the heading.
type Envelope[Input, Action any] struct {
	Heading
	Input       Input    `json:"input"`
	Verdict     string   `json:"verdict"`
	Summary     string   `json:"summary"`
	Actions     []Action `json:"actions"`
	Warnings    []string `json:"warnings"`
	Assumptions []string `json:"assumptions"`
}

// A Call is advice that the buyer's wallet can carry out.
type Call struct {
	Kind     string `json:"kind"`
	Summary  string `json:"summary"`
	Contract string `json:"contract"`
	// Function is a Solidity signature, such as "mint(uint256)".
	Function string `json:"function"`
	Symbol   string `json:"symbol"`
	// Amount is in whole tokens, and Units is the same in the smallest unit.
	Amount string `json:"amount"`
	Units  string `json:"units"`
	// Approve is the token that Contract must first be allowed to spend, if any.
	Approve string `json:"approve,omitempty"`
}

var plainSymbol = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._+-]{0,31}$`)

// Symbol returns a token's own symbol if it is one short plain word, and else
// the start of its address: a token's author can put anything there.
func Symbol(claimed string, token common.Address) string {
	if plainSymbol.MatchString(claimed) {
		return claimed
	}
	return token.Hex()[:10]
}
