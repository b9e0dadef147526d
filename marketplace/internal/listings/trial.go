package listings

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents"
)

// A test call is repeated this long after one that passed, and after one that failed or after a change.
const (
	retestPassed = time.Hour
	retestFailed = 5 * time.Minute
)

// A Test is the outcome of a test call.
type Test struct {
	Passed       bool
	Detail       string
	Milliseconds int64
	// At is when the call began.
	At time.Time `db:"tested_at"`
}

// testTerms is a hash of all that a test call's outcome depends on.
func (l Listing) testTerms() []byte {
	terms := []any{l.Mode, l.Owner, l.Endpoint, l.Secret, l.InputSchema, l.Example}
	if l.Mode == agents.Negotiated {
		terms = append(terms, l.Provider, l.Price)
	}
	text, _ := json.Marshal(terms) // all of it was read from JSON
	hash := sha256.Sum256(text)
	return hash[:]
}

// resetTest forgets a test that was made on other terms.
func resetTest(ctx context.Context, tx *sqlx.Tx, l Listing) error {
	if l.Mode == agents.Builtin {
		return nil
	}
	_, err := tx.ExecContext(ctx, `
		INSERT INTO listing_tests AS t (ref, terms, due_at) VALUES ($1, $2, now() + $3 * interval '1 second')
		ON CONFLICT (ref) DO UPDATE SET terms = $2, passed = false, tested_at = NULL, due_at = excluded.due_at WHERE t.terms <> $2`,
		l.Ref(), l.testTerms(), retestFailed.Seconds())
	return err
}

// RecordTest stores an outcome, unless the listing has changed or a later call has ended meanwhile.
func (s *Store) RecordTest(ctx context.Context, l Listing, test Test) error {
	again := retestFailed
	if test.Passed {
		again = retestPassed
	}
	_, err := s.cfg.DB.ExecContext(ctx, `
		UPDATE listing_tests SET passed = $3, detail = $4, milliseconds = $5, tested_at = $6, due_at = now() + $7 * interval '1 second'
		WHERE ref = $1 AND terms = $2 AND (tested_at IS NULL OR tested_at <= $6)`,
		l.Ref(), l.testTerms(), test.Passed, test.Detail, test.Milliseconds, test.At, again.Seconds())
	if err != nil {
		return fmt.Errorf("record the test of %s: %w", l.Ref(), err)
	}
	return nil
}

// LatestTest returns nil if the listing has not been tested on its present terms.
func (s *Store) LatestTest(ctx context.Context, l Listing) (*Test, error) {
	var test Test
	err := s.cfg.DB.GetContext(ctx, &test, `SELECT passed, detail, milliseconds, tested_at FROM listing_tests WHERE ref = $1 AND tested_at IS NOT NULL`, l.Ref())
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("load the test of %s: %w", l.Ref(), err)
	}
	return &test, nil
}

// Watched returns the providers' listings that are listed, or that have a funded job.
func (s *Store) Watched(ctx context.Context) ([]Listing, error) {
	return s.query(ctx, s.cfg.DB, `
		valid_until IS NULL AND mode <> 'builtin' AND (listed OR chain_id || ':' || agent_id IN (SELECT listing FROM jobs WHERE status = 'funded'))`)
}

// DueForTest returns the refs of the listings that buyers could be shown, and whose next test call is due.
func (s *Store) DueForTest(ctx context.Context) (refs []string, err error) {
	err = s.cfg.DB.SelectContext(ctx, &refs, `
		SELECT ref FROM listing_tests, `+versions+` WHERE ref = chain_id || ':' || agent_id AND due_at <= now() AND NOT paused AND `+shown)
	return refs, err
}
