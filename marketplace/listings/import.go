package listings

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/internal/postgres"
)

// A FirstParty is the configured listing of one of the server's own agents.
type FirstParty struct {
	// Offer's From and Agent are ignored.
	Offer   agents.Offer
	Example agents.Task
}

// Import makes the given listings the first-party ones from a chain time on. It
// adds a version only where something differs, and unlists any that is left out.
func (s *Store) Import(ctx context.Context, now uint64, configured []FirstParty) error {
	wanted := map[string]Listing{}
	for _, c := range configured {
		agent := s.firstParty[c.Offer.Slug]
		if agent == nil {
			return fmt.Errorf("there is no agent called %q to list; this server has: %s", c.Offer.Slug, strings.Join(slices.Sorted(maps.Keys(s.firstParty)), ", "))
		}
		wanted[c.Offer.Ref()] = Listing{Offer: c.Offer, Profile: agent.Describe(), Example: c.Example, Listed: true}
	}
	return postgres.InTx(ctx, s.db, func(tx *sqlx.Tx) error {
		if err := postgres.Lock(ctx, tx, "listings"); err != nil {
			return err
		}
		current, err := s.query(ctx, tx, `valid_until IS NULL AND listed`)
		if err != nil {
			return err
		}
		for _, l := range current {
			if _, kept := wanted[l.Ref()]; !kept {
				l.Listed = false
				wanted[l.Ref()] = l
			}
		}
		for ref, l := range wanted {
			if err := addVersion(ctx, tx, l, now); err != nil {
				return fmt.Errorf("store listing %s: %w", ref, err)
			}
		}
		return nil
	})
}

// addVersion appends a version, unless the newest one is the same.
func addVersion(ctx context.Context, tx *sqlx.Tx, l Listing, from uint64) error {
	example, err := json.Marshal(storedTask(l.Example))
	if err != nil {
		return err
	}
	const terms = `slug, name, description, category, input_schema, example, provider, session_key, token, price, listed`
	_, err = tx.ExecContext(ctx, `
		INSERT INTO listing_versions (chain_id, agent_id, valid_from, `+terms+`)
		SELECT $1::bigint, $2::bigint, $3::bigint, * FROM (
			SELECT $4::text, $5::text, $6::text, $7::text, $8::text, $9::text, $10::bytea, $11::bytea, $12::bytea, $13::numeric, $14::boolean
			EXCEPT
			(SELECT `+terms+` FROM listing_versions WHERE chain_id = $1 AND agent_id = $2 ORDER BY id DESC LIMIT 1)
		) AS changed`,
		l.ChainID, l.AgentID, from, l.Slug, l.Name, l.Description, l.Category, string(l.InputSchema), string(example),
		l.Provider, l.SessionKey, l.Token, postgres.Big{Int: l.Price}, l.Listed)
	return err
}
