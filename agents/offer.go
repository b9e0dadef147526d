package agents

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
)

// An Offer is one version of a listing: the terms on which its agent works.
type Offer struct {
	// ChainID and AgentID are the agent's ERC-8004 identity.
	ChainID, AgentID uint64
	Slug             string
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
func (o Offer) Ref() string { return fmt.Sprintf("%d:%d", o.ChainID, o.AgentID) }

func (o Offer) answersTo(name string) bool { return name == o.Ref() || name == o.Slug }

// A Catalog knows the listings.
type Catalog interface {
	// Offers returns, newest first, the versions in force at any time from
	// since on that pay provider, or whose ref or slug is name.
	Offers(ctx context.Context, q sqlx.QueryerContext, provider common.Address, name string, since uint64) ([]Offer, error)
}
