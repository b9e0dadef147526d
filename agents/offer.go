package agents

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/agentref"
)

// A Mode says who does a listing's work, and who submits it.
type Mode string

// The modes.
const (
	// Builtin is one of the server's own agents.
	Builtin Mode = "builtin"
	// Endpoint is a provider's endpoint, whose answers the worker submits.
	Endpoint Mode = "endpoint"
	// Negotiated is a seller that signs quotes and submits for itself. The worker leaves its jobs alone.
	Negotiated Mode = "negotiated"
)

// An Offer is one version of a listing: the terms on which its agent works.
type Offer struct {
	// ChainID and AgentID are the agent's ERC-8004 identity.
	ChainID, AgentID uint64
	// Slug is empty unless the mode is Builtin.
	Slug string
	Mode Mode
	// From is the chain time at which the version came into force.
	From       uint64
	Provider   common.Address
	SessionKey common.Address
	Token      common.Address
	Price      *big.Int
	// Agent is nil if this server no longer has the agent.
	Agent Agent
}

// Ref returns the agent's name across chains, chainId:agentId.
func (o Offer) Ref() string { return agentref.Format(o.ChainID, o.AgentID) }

func (o Offer) answersTo(name string) bool { return name == o.Ref() || name != "" && name == o.Slug }

// A Catalog knows the listings.
type Catalog interface {
	// Offers returns, newest first, the versions in force at any time from
	// since on that pay provider, or whose ref or slug is name.
	Offers(ctx context.Context, q sqlx.QueryerContext, provider common.Address, name string, since uint64) ([]Offer, error)
}
