package listings

import (
	"context"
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
	// Offer's From, Mode and Agent are ignored.
	Offer   agents.Offer
	Example agents.Task
}

// Import makes the given listings the first-party ones from a chain time on. It
// adds a version only where something differs, and unlists any that is left out.
func (s *Store) Import(ctx context.Context, now uint64, configured []FirstParty) error {
	wanted := map[string]Listing{}
	for _, c := range configured {
		agent := s.cfg.FirstParty[c.Offer.Slug]
		if agent == nil {
			return fmt.Errorf("there is no agent called %q to list; this server has: %s", c.Offer.Slug, strings.Join(slices.Sorted(maps.Keys(s.cfg.FirstParty)), ", "))
		}
		c.Offer.Mode = agents.Builtin
		wanted[c.Offer.Ref()] = Listing{Offer: c.Offer, Profile: agent.Describe(), Example: c.Example, Listed: true}
	}
	return postgres.InTx(ctx, s.cfg.DB, func(tx *sqlx.Tx) error {
		if err := Lock(ctx, tx); err != nil {
			return err
		}
		current, err := s.query(ctx, tx, `valid_until IS NULL AND listed AND mode = 'builtin'`)
		if err != nil {
			return err
		}
		for _, l := range current {
			if _, kept := wanted[l.Ref()]; !kept {
				l.Listed = false
				wanted[l.Ref()] = l
			}
		}
		for _, l := range wanted {
			err := s.Change(ctx, tx, l.ChainID, l.AgentID, now, func(stored *Listing) error {
				l.Hidden = stored.Hidden
				*stored = l
				return nil
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
}
