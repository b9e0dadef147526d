// Package claims knows who may speak for an agent: whoever the registry says
// owns it now, and has signed for it. A claim lasts as long as that ownership.
package claims

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
	"github.com/hirehall/hirehall/relay"
)

// A Registry is an identity registry and the way to its chain.
type Registry struct {
	registry.Deployment
	Chain *chain.Client
}

// A Book keeps the claims.
type Book struct {
	DB         *sqlx.DB
	Registries []Registry
	Listings   *listings.Store
	Keys       *relay.Keyring
	PublicURL  string
}

// A Claim is one owner's time with an agent.
type Claim struct {
	ID      int64
	ChainID uint64 `db:"chain_id"`
	AgentID uint64 `db:"agent_id"`
	Owner   common.Address
	// SessionKey is made for the claim, so no earlier owner's account has granted it.
	SessionKey common.Address `db:"session_key"`
	Block      uint64
	Ended      bool
	// Wallet is the identity's, as last read.
	Wallet common.Address `db:"-"`
}

// Ref returns the agent's chainId:agentId.
func (c Claim) Ref() string { return agentref.Format(c.ChainID, c.AgentID) }

// Made tells a claim's versions of a listing from those of an earlier claim, even by the same owner.
func (c Claim) Made(l listings.Listing) bool {
	return l.Mode != agents.Builtin && l.SessionKey == c.SessionKey
}

// Confirm reads who holds an agent now. If that is not who claimed it, the claim
// ends, its tokens die and its listing stops.
func (b *Book) Confirm(ctx context.Context, chainID, agentID uint64) (registry.Holder, error) {
	r, err := b.registry(chainID)
	if err != nil {
		return registry.Holder{}, err
	}
	holder, err := r.ReadHolder(ctx, r.Chain, agentID)
	if err != nil {
		return registry.Holder{}, err
	}
	claim, err := latest(ctx, b.DB, chainID, agentID)
	if err != nil || claim == nil {
		return holder, err
	}
	if err := claim.outdates(holder); err != nil || claim.Ended || claim.Owner == holder.Owner {
		return holder, err
	}
	return holder, b.end(ctx, *claim, holder.Block)
}

// outdates refuses the word of a node that has not yet seen the claim begin or end, if it would change anything.
func (c Claim) outdates(holder registry.Holder) error {
	if holder.Block < c.Block && (c.Ended || c.Owner != holder.Owner) {
		return fmt.Errorf("%w: the node is at block %d, before the last change of agent %s's owner", chain.ErrUnavailable, holder.Block, c.Ref())
	}
	return nil
}

func (b *Book) end(ctx context.Context, claim Claim, block uint64) error {
	position, err := ledger.Where(ctx, b.DB)
	if err != nil {
		return err
	}
	return postgres.InTx(ctx, b.DB, func(tx *sqlx.Tx) error {
		return b.Listings.Change(ctx, tx, claim.ChainID, claim.AgentID, uint64(position.Now.Unix()), func(l *listings.Listing) error {
			result, err := tx.ExecContext(ctx, `UPDATE claims SET ended = true, block = $2 WHERE id = $1 AND NOT ended`, claim.ID, block)
			if err != nil {
				return err
			}
			ended, err := result.RowsAffected()
			if ended == 1 && l.Owner == claim.Owner {
				l.Listed = false
			}
			return err
		})
	})
}

// Live fails unless a claim still stands. A write asks this under the listings' lock, which ending a claim takes too.
func (c Claim) Live(ctx context.Context, tx *sqlx.Tx) error {
	now, err := latest(ctx, tx, c.ChainID, c.AgentID)
	if err == nil && (now == nil || now.ID != c.ID || now.Ended) {
		return transferred(c)
	}
	return err
}

func transferred(c Claim) error {
	return fault.New(fault.Forbidden, "owner_changed", "agent %s has been transferred since this token was given: its present owner must claim it", c.Ref())
}

// latest returns nil if the agent has never been claimed.
func latest(ctx context.Context, q sqlx.QueryerContext, chainID, agentID uint64) (*Claim, error) {
	var claim Claim
	err := sqlx.GetContext(ctx, q, &claim, `SELECT * FROM claims WHERE (chain_id, agent_id) = ($1, $2) ORDER BY id DESC LIMIT 1`, chainID, agentID)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("load the claim of %d:%d: %w", chainID, agentID, err)
	}
	return &claim, nil
}

func (b *Book) registry(chainID uint64) (Registry, error) {
	ids := []uint64{}
	for _, r := range b.Registries {
		if r.ChainID == chainID {
			return r, nil
		}
		ids = append(ids, r.ChainID)
	}
	return Registry{}, agentref.UnknownChain(chainID, ids)
}
