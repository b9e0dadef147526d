package listings

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
)

// Lock makes a transaction the only one that may change listings, until it ends.
func Lock(ctx context.Context, tx *sqlx.Tx) error { return postgres.Lock(ctx, tx, "listings") }

// Change lets edit alter an agent's newest version, and appends the result from
// a chain time on. An agent with no version starts as one that is not listed
// and has no Mode, and nothing is stored if it is left so.
func (s *Store) Change(ctx context.Context, tx *sqlx.Tx, chainID, agentID, now uint64, edit func(*Listing) error) error {
	if err := Lock(ctx, tx); err != nil {
		return err
	}
	found, err := s.query(ctx, tx, `valid_until IS NULL AND (chain_id, agent_id) = ($1, $2)`, chainID, agentID)
	if err != nil {
		return err
	}
	l := append(found, Listing{})[0]
	l.ChainID, l.AgentID = chainID, agentID
	if err := edit(&l); err != nil || l.Mode == "" {
		return err
	}
	if err := addVersion(ctx, tx, l, now); err != nil {
		return err
	}
	return resetTest(ctx, tx, l)
}

// editsADay bounds how fast a provider's versions grow.
const editsADay = 200

// CheckEdits refuses one more edit of a listing that has had its day's worth by a chain time.
func CheckEdits(ctx context.Context, tx *sqlx.Tx, l Listing, now uint64) error {
	var edits int
	err := tx.GetContext(ctx, &edits, `SELECT count(*) FROM listing_versions WHERE (chain_id, agent_id) = ($1, $2) AND valid_from > $3::bigint - 86400`,
		l.ChainID, l.AgentID, now)
	if err == nil && edits >= editsADay {
		return &fault.Error{
			Kind: fault.Limited, Code: "edit_limit", RetryAfter: time.Hour,
			Detail: fmt.Sprintf("a listing may be changed %d times in 24 hours: until then it can only be unlisted", editsADay),
		}
	}
	return err
}

// Hide takes a listing off the site, or puts it back. Jobs in progress are
// still delivered, and no claim or edit by its owner undoes it.
func (s *Store) Hide(ctx context.Context, name string, hidden bool, now uint64) (Listing, error) {
	l, err := s.Get(ctx, name)
	if err != nil {
		return Listing{}, err
	}
	return l, postgres.InTx(ctx, s.cfg.DB, func(tx *sqlx.Tx) error {
		return s.Change(ctx, tx, l.ChainID, l.AgentID, now, func(l *Listing) error {
			l.Hidden = hidden
			return nil
		})
	})
}

// NoteGrant records that the chain shows a listing's provider to have granted its key.
func (s *Store) NoteGrant(ctx context.Context, l Listing) error {
	_, err := s.cfg.DB.ExecContext(ctx, `INSERT INTO listing_grants (session_key, account) VALUES ($1, $2) ON CONFLICT DO NOTHING`, l.SessionKey, l.Provider)
	if err != nil {
		return fmt.Errorf("record the grant of %s: %w", l.Ref(), err)
	}
	return nil
}
