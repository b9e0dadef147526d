// Package listings stores what is for hire. A listing is a series of
// append-only versions, so that a new price or key strands no hire in progress.
package listings

import (
	"context"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/remote"
	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/relay"
)

// A Listing is one version of a listing.
type Listing struct {
	agents.Offer
	agents.Profile
	Example agents.Task
	// Listed is false once the agent is withdrawn or changes hands. Its provider
	// pauses a listing, and the operator hides one.
	Listed, Paused, Hidden bool
	// Granted means that the chain has shown Provider to have granted SessionKey, if only in the past.
	Granted bool

	// The rest is zero for a first-party listing. The URLs are for the owner's eyes only.
	Owner              common.Address
	Endpoint, AlertURL string
	// Secret is the id of the webhook secret, in the keyring.
	Secret string
}

// Public returns the listing as anyone may see it: if it is hidden, without its provider's words.
func (l Listing) Public() Listing {
	if l.Hidden {
		l.Profile, l.Example = agents.Profile{Name: "Hidden listing", Category: "hidden", InputSchema: []byte("{}")}, agents.Task{}
	}
	return l
}

// Config sets up a [Store]. One that serves no jobs needs only DB.
type Config struct {
	DB *sqlx.DB
	// FirstParty has the server's own agents, by slug.
	FirstParty map[string]agents.Agent
	Caller     *remote.Caller
	Keys       *relay.Keyring
}

// A Store keeps listings in the database. It is the worker's [agents.Catalog].
type Store struct {
	cfg Config
}

// NewStore returns a store.
func NewStore(cfg Config) *Store { return &Store{cfg} }

// Get returns the newest version of the listing with a ref or slug, listed or not.
func (s *Store) Get(ctx context.Context, name string) (Listing, error) {
	slug, chainID, agentID := parseName(name)
	found, err := s.query(ctx, s.cfg.DB, `valid_until IS NULL AND (slug = $1 OR (chain_id, agent_id) = ($2, $3)) ORDER BY listed DESC, id DESC LIMIT 1`,
		slug, chainID, agentID)
	if err != nil {
		return Listing{}, err
	}
	if len(found) == 0 {
		return Listing{}, fault.New(fault.NotFound, "agent_not_found", "no agent called %.80q is listed: see /api/v1/listings, or run `hirehall listings`", name)
	}
	return found[0], nil
}

const shown = `valid_until IS NULL AND listed AND NOT hidden`

// List returns listed agents in the order of their refs, of one category and from after a ref if those are given.
func (s *Store) List(ctx context.Context, category, after *string, limit int) ([]Listing, error) {
	var chainID, agentID *uint64
	if after != nil {
		if _, chainID, agentID = parseName(*after); chainID == nil {
			return nil, fault.ErrCursor
		}
	}
	if category != nil && (!utf8.ValidString(*category) || strings.ContainsRune(*category, 0)) {
		return nil, nil // no category has such bytes, and the database would refuse them
	}
	return s.query(ctx, s.cfg.DB, shown+` AND ($1::bigint IS NULL OR (chain_id, agent_id) > ($1, $2)) AND ($3::text IS NULL OR category = lower($3))
		ORDER BY chain_id, agent_id LIMIT $4`, chainID, agentID, category, limit)
}

// Categories returns those that have a listed agent, the fullest first, and at most limit of them.
func (s *Store) Categories(ctx context.Context, limit int) (categories []string, err error) {
	err = s.cfg.DB.SelectContext(ctx, &categories,
		`SELECT category FROM `+versions+` WHERE `+shown+` GROUP BY category ORDER BY count(*) DESC, category LIMIT $1`, limit)
	return categories, err
}

// Paying returns every version, newest first, that has had the account's consent to be its listing.
func (s *Store) Paying(ctx context.Context, account common.Address) ([]Listing, error) {
	return s.query(ctx, s.cfg.DB, `provider = $1 AND `+consented+` ORDER BY id DESC`, account)
}

// consented holds for a version whose provider has agreed to it: by the operator's
// config, by being the identity's wallet, or by granting the session key.
const consented = `(mode <> 'endpoint' OR granted)`

// maxOffers is over two days of one listing's edits at their limit.
const maxOffers = 500

// Offers implements [agents.Catalog]. Anyone can name an account in a listing, so
// a version that lacks the account's consent is found only by its own name.
func (s *Store) Offers(ctx context.Context, q sqlx.QueryerContext, provider common.Address, name string, since uint64) ([]agents.Offer, error) {
	slug, chainID, agentID := parseName(name)
	found, err := s.query(ctx, q, `
		listed AND NOT paused AND NOT hidden AND (valid_until IS NULL OR valid_until >= $5)
		AND (slug = $1 OR (chain_id, agent_id) = ($2, $3) OR provider = $4) AND (`+consented+` OR (chain_id, agent_id) = ($2, $3))
		ORDER BY id DESC LIMIT $6`, slug, chainID, agentID, provider, since, maxOffers)
	offers := make([]agents.Offer, len(found))
	for i, version := range found {
		offers[i] = version.Offer
	}
	return offers, err
}

var slugPattern = regexp.MustCompile(`^[a-z][a-z0-9-]{0,63}$`)

// parseName reads a slug or a ref. Anything else gives only nils, which match no
// row, so a stranger's bytes never reach the database.
func parseName(name string) (slug *string, chainID, agentID *uint64) {
	name = strings.ToLower(strings.TrimSpace(name))
	if slugPattern.MatchString(name) {
		return &name, nil, nil
	}
	chain, agent, err := agentref.Parse(name)
	if err != nil {
		return nil, nil, nil
	}
	return nil, &chain, &agent
}
