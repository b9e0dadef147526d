package claims

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
)

const tokenLife = 24 * time.Hour

// Claim exchanges a signed challenge for a token. An owner who claims again keeps its session key.
func (b *Book) Claim(ctx context.Context, nonce, signature string) (api.Claim, error) {
	nonce = strings.TrimSpace(nonce)
	c, err := b.answered(ctx, nonce, signature)
	if err != nil {
		return api.Claim{}, err
	}
	holder, err := b.ownedBy(ctx, c.ChainID, c.AgentID, c.Address)
	if err != nil {
		return api.Claim{}, err
	}
	given := api.Claim{Token: "hh_" + rand.Text(), ExpiresAt: time.Now().UTC().Add(tokenLife).Truncate(time.Second)}
	err = postgres.InTx(ctx, b.DB, func(tx *sqlx.Tx) error {
		if err := listings.Lock(ctx, tx); err != nil {
			return err
		}
		err := tx.GetContext(ctx, new(string), `UPDATE claim_challenges SET used = true WHERE nonce = $1 AND NOT used RETURNING nonce`, nonce)
		if errors.Is(err, sql.ErrNoRows) {
			return errUsed
		} else if err != nil {
			return err
		}
		claim, err := b.begin(ctx, tx, c, holder)
		if err != nil {
			return err
		}
		given.Agent, given.SessionKey = claim.Ref(), claim.SessionKey.Hex()
		_, err = tx.ExecContext(ctx, `INSERT INTO claim_tokens (hash, claim_id, expires_at) VALUES ($1, $2, $3)`, hashOf(given.Token), claim.ID, given.ExpiresAt)
		return err
	})
	return given, err
}

// begin returns the holder's claim, which it makes if there is none.
func (b *Book) begin(ctx context.Context, tx *sqlx.Tx, c challenge, holder registry.Holder) (Claim, error) {
	last, err := latest(ctx, tx, c.ChainID, c.AgentID)
	switch {
	case err != nil:
		return Claim{}, err
	case last != nil && !last.Ended && last.Owner == holder.Owner:
		return *last, nil
	case last != nil && (!last.Ended || last.outdates(holder) != nil):
		return Claim{}, fault.New(fault.Conflict, "owner_changed", "the agent changed hands while this claim was being made: ask for a new challenge")
	}
	key, err := crypto.GenerateKey()
	if err != nil {
		return Claim{}, err
	}
	claim := Claim{ChainID: c.ChainID, AgentID: c.AgentID, Owner: holder.Owner, Block: holder.Block}
	if claim.SessionKey, err = b.Keys.Add(ctx, tx, key); err != nil {
		return Claim{}, err
	}
	err = tx.GetContext(ctx, &claim.ID, `INSERT INTO claims (chain_id, agent_id, owner, block, session_key) VALUES ($1, $2, $3, $4, $5) RETURNING id`,
		claim.ChainID, claim.AgentID, claim.Owner, claim.Block, claim.SessionKey)
	return claim, err
}

// Authorise returns the claim that a token gives to an agent, once the chain has shown that its owner still owns it.
func (b *Book) Authorise(ctx context.Context, token, ref string) (Claim, error) {
	if token == "" {
		return Claim{}, fault.New(fault.Unauthorized, "token_required", "send the token from POST /api/v1/claims, as Authorization: Bearer TOKEN")
	}
	var claim Claim
	err := b.DB.GetContext(ctx, &claim, `SELECT claims.* FROM claim_tokens JOIN claims ON id = claim_id WHERE hash = $1 AND expires_at > now()`, hashOf(token))
	if errors.Is(err, sql.ErrNoRows) {
		return Claim{}, fault.New(fault.Unauthorized, "token_invalid", "the token is unknown, or is over 24 hours old: claim the agent again")
	} else if err != nil {
		return Claim{}, fmt.Errorf("load a token: %w", err)
	}
	if chainID, agentID, err := agentref.Parse(ref); err != nil || chainID != claim.ChainID || agentID != claim.AgentID {
		return Claim{}, fault.New(fault.Forbidden, "wrong_agent", "the token is for agent %s, not for %.80q: claim that agent itself", claim.Ref(), ref)
	}
	if claim.Ended {
		return Claim{}, transferred(claim)
	}
	holder, err := b.Confirm(ctx, claim.ChainID, claim.AgentID)
	if err == nil && holder.Owner != claim.Owner {
		err = transferred(claim)
	}
	claim.Wallet = holder.Wallet
	return claim, err
}

// Prune drops tokens and challenges a day after they expire. Until then a late one is told that it expired.
func (b *Book) Prune(ctx context.Context) error {
	// Both cost nothing to ask for, so of a flood only the last 10,000 get that courtesy.
	prune := func(table string) error {
		return postgres.Prune(ctx, b.DB, table, `expires_at < greatest(now() - interval '1 day',
			(SELECT expires_at FROM `+table+` WHERE expires_at < now() ORDER BY expires_at DESC OFFSET 9999 LIMIT 1))`)
	}
	return errors.Join(prune("claim_challenges"), prune("claim_tokens"))
}

func hashOf(token string) []byte {
	hash := sha256.Sum256([]byte(token))
	return hash[:]
}
