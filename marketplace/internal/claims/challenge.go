package claims

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
)

const challengeLife = 10 * time.Minute

// message is by EIP-4361.
const message = `%s wants you to sign in with your Ethereum account:
%s

Claim agent %d:%d on Hirehall, to manage its listing. This moves no funds.

URI: %s
Version: 1
Chain ID: %[3]d
Nonce: %[6]s
Issued At: %s
Expiration Time: %s
Resources:
- eip155:%[3]d/erc721:%[9]s/%[4]d`

var noncePattern = regexp.MustCompile(`^[A-Z2-7]{26}$`)

type challenge struct {
	ChainID uint64 `db:"chain_id"`
	AgentID uint64 `db:"agent_id"`
	Address common.Address
	Message string
	Used    bool
	Expired bool
}

// Challenge returns what an agent's owner must sign. The ownership is checked
// here to spare a signature, and again when the signature comes.
func (b *Book) Challenge(ctx context.Context, ref string, address common.Address) (api.Challenge, error) {
	chainID, agentID, err := agentref.Parse(ref)
	if err != nil {
		return api.Challenge{}, err
	}
	r, err := b.registry(chainID)
	if err != nil {
		return api.Challenge{}, err
	}
	if _, err := b.ownedBy(ctx, chainID, agentID, address); err != nil {
		return api.Challenge{}, err
	}
	site, err := url.Parse(b.PublicURL)
	if err != nil {
		return api.Challenge{}, err
	}
	now := time.Now().UTC().Truncate(time.Second)
	c := api.Challenge{Nonce: rand.Text(), ExpiresAt: now.Add(challengeLife)}
	c.Message = fmt.Sprintf(message, site.Host, address.Hex(), chainID, agentID, b.PublicURL, c.Nonce,
		now.Format(time.RFC3339), c.ExpiresAt.Format(time.RFC3339), r.Identity.Hex())
	_, err = b.DB.ExecContext(ctx, `INSERT INTO claim_challenges (nonce, chain_id, agent_id, address, message, expires_at) VALUES ($1, $2, $3, $4, $5, $6)`,
		c.Nonce, chainID, agentID, address, c.Message, c.ExpiresAt)
	return c, err
}

func (b *Book) ownedBy(ctx context.Context, chainID, agentID uint64, address common.Address) (registry.Holder, error) {
	ref := agentref.Format(chainID, agentID)
	holder, err := b.Confirm(ctx, chainID, agentID)
	switch {
	case err != nil:
		return holder, err
	case holder.Owner == common.Address{}:
		return holder, fault.New(fault.NotFound, "agent_not_found", "the registry of chain %d has no agent %d: check the id, or register first", chainID, agentID)
	case holder.Owner != address:
		return holder, fault.New(fault.Forbidden, "not_owner", "agent %s belongs to %s, not to %s: sign with the owner's wallet", ref, holder.Owner, address)
	}
	if l, err := b.Listings.Get(ctx, ref); err == nil && l.Listed && l.Mode == agents.Builtin {
		return holder, ErrFirstParty
	}
	return holder, nil
}

// ErrFirstParty refuses a change to a listing that the server's config makes.
var ErrFirstParty = fault.New(fault.Conflict, "first_party", "this is one of the marketplace's own agents, whose listing comes from the server's config")

var errUsed = fault.New(fault.Unauthorized, "challenge_used", "this challenge has been used: ask for a new one")

// answered returns the challenge that a signature answers, without using it up.
func (b *Book) answered(ctx context.Context, nonce, signature string) (challenge, error) {
	var c challenge
	err := sql.ErrNoRows
	if noncePattern.MatchString(nonce) {
		err = b.DB.GetContext(ctx, &c, `SELECT chain_id, agent_id, address, message, used, expires_at <= now() AS expired FROM claim_challenges WHERE nonce = $1`, nonce)
	}
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return c, fault.New(fault.Unauthorized, "challenge_unknown", "no challenge has this nonce, or it expired long ago: ask for a new one")
	case err != nil:
		return c, fmt.Errorf("load a challenge: %w", err)
	case c.Used:
		return c, errUsed
	case c.Expired:
		return c, fault.New(fault.Unauthorized, "challenge_expired", "this challenge lasted 10 minutes, and has expired: ask for a new one")
	}
	r, err := b.registry(c.ChainID)
	if err != nil {
		return c, err
	}
	raw, err := hexutil.Decode(strings.TrimSpace(signature))
	if err != nil {
		return c, fault.New(fault.Invalid, "invalid_signature", "the signature must be hex that starts with 0x")
	}
	signed, err := r.Chain.Signed(ctx, c.Address, c.Message, raw, common.Address{})
	if err == nil && !signed {
		err = fault.New(fault.Unauthorized, "invalid_signature", "the signature is not that of %s over this challenge's message, which is for agent %d:%d", c.Address, c.ChainID, c.AgentID)
	}
	return c, err
}
