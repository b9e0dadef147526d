// Package listings stores what is for hire. A listing is a series of
// append-only versions, so that a new price or key strands no hire in progress.
package listings

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
)

// A Listing is one version of a listing.
type Listing struct {
	agents.Offer
	agents.Profile
	Example agents.Task
	// Listed is false once the agent is withdrawn.
	Listed bool
}

// A Store keeps listings in the database. It is the worker's [agents.Catalog].
type Store struct {
	db         *sqlx.DB
	firstParty map[string]agents.Agent
}

// NewStore returns a store whose listings are served by the given agents, by slug.
func NewStore(db *sqlx.DB, firstParty map[string]agents.Agent) *Store {
	return &Store{db, firstParty}
}

// Get returns the newest version of the listing with a ref or slug, listed or not.
func (s *Store) Get(ctx context.Context, name string) (Listing, error) {
	slug, chainID, agentID := parseName(name)
	found, err := s.query(ctx, s.db, `valid_until IS NULL AND (slug = $1 OR (chain_id, agent_id) = ($2, $3)) ORDER BY listed DESC, id DESC LIMIT 1`,
		slug, chainID, agentID)
	if err != nil {
		return Listing{}, err
	}
	if len(found) == 0 {
		return Listing{}, fault.New(fault.NotFound, "agent_not_found", "no agent called %.80q is listed: see /api/v1/listings, or run `hirehall listings`", name)
	}
	return found[0], nil
}

// List returns listed agents in the order of their refs, of one category and from after a ref if those are given.
func (s *Store) List(ctx context.Context, category, after *string, limit int) ([]Listing, error) {
	var chainID, agentID *int64
	if after != nil {
		if _, chainID, agentID = parseName(*after); chainID == nil {
			return nil, fault.ErrCursor
		}
	}
	if category != nil && (!utf8.ValidString(*category) || strings.ContainsRune(*category, 0)) {
		return nil, nil // no category has such bytes, and the database would refuse them
	}
	return s.query(ctx, s.db, `
		valid_until IS NULL AND listed AND ($1::bigint IS NULL OR (chain_id, agent_id) > ($1, $2)) AND ($3::text IS NULL OR category = lower($3))
		ORDER BY chain_id, agent_id LIMIT $4`, chainID, agentID, category, limit)
}

// Categories returns those that have a listed agent, in order.
func (s *Store) Categories(ctx context.Context) (categories []string, err error) {
	err = s.db.SelectContext(ctx, &categories, `
		SELECT DISTINCT category FROM (
			SELECT DISTINCT ON (chain_id, agent_id) category, listed FROM listing_versions ORDER BY chain_id, agent_id, id DESC
		) AS newest WHERE listed ORDER BY category`)
	return categories, err
}

// Offers implements [agents.Catalog].
func (s *Store) Offers(ctx context.Context, q sqlx.QueryerContext, provider common.Address, name string, since uint64) ([]agents.Offer, error) {
	slug, chainID, agentID := parseName(name)
	versions, err := s.query(ctx, q, `
		listed AND (valid_until IS NULL OR valid_until >= $5) AND (slug = $1 OR (chain_id, agent_id) = ($2, $3) OR provider = $4)
		ORDER BY id DESC`, slug, chainID, agentID, provider, since)
	offers := make([]agents.Offer, len(versions))
	for i, v := range versions {
		offers[i] = v.Offer
	}
	return offers, err
}

var (
	slugPattern = regexp.MustCompile(`^[a-z][a-z0-9-]{0,63}$`)
	refPattern  = regexp.MustCompile(`^(0|[1-9][0-9]{0,17}):(0|[1-9][0-9]{0,17})$`)
)

// parseName reads a slug or a ref. Anything else gives only nils, which match no
// row, so a stranger's bytes never reach the database.
func parseName(name string) (slug *string, chainID, agentID *int64) {
	name = strings.ToLower(strings.TrimSpace(name))
	if slugPattern.MatchString(name) {
		return &name, nil, nil
	}
	ref := refPattern.FindStringSubmatch(name)
	if ref == nil {
		return nil, nil, nil
	}
	chain, _ := strconv.ParseInt(ref[1], 10, 64) // 18 digits always fit
	agent, _ := strconv.ParseInt(ref[2], 10, 64)
	return nil, &chain, &agent
}

// query loads the versions that a WHERE clause, with any ordering, selects. The
// clause may use valid_until, which is null for a listing's newest version.
func (s *Store) query(ctx context.Context, q sqlx.QueryerContext, where string, args ...any) ([]Listing, error) {
	rows, err := q.QueryContext(ctx, `
		SELECT chain_id, agent_id, valid_from, slug, name, description, category, input_schema, example, provider, session_key, token, price, listed
		FROM listing_versions v, LATERAL (
			SELECT min(valid_from) AS valid_until FROM listing_versions later
			WHERE (later.chain_id, later.agent_id) = (v.chain_id, v.agent_id) AND later.id > v.id
		) AS successor
		WHERE `+where, args...)
	if err != nil {
		return nil, fmt.Errorf("load listings: %w", err)
	}
	defer rows.Close()

	var found []Listing
	for rows.Next() {
		var (
			l               Listing
			schema, example []byte
			price           postgres.Big
		)
		err := rows.Scan(&l.ChainID, &l.AgentID, &l.From, &l.Slug, &l.Name, &l.Description, &l.Category, &schema, &example,
			&l.Provider, &l.SessionKey, &l.Token, &price, &l.Listed)
		if err == nil {
			err = json.Unmarshal(example, (*storedTask)(&l.Example))
		}
		if err != nil {
			return nil, fmt.Errorf("load listings: %w", err)
		}
		l.InputSchema, l.Price, l.Agent = schema, price.Int, s.firstParty[l.Slug]
		found = append(found, l)
	}
	return found, rows.Err()
}

type storedTask struct {
	Target  string                     `json:"target"`
	Options map[string]json.RawMessage `json:"options,omitempty"`
}
