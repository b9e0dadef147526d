package resolve

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/hirehall/hirehall/marketplace/internal/registration"
)

const (
	// readTimeout bounds one read of a URI, and the time that one run may lose to a chain's failed reads.
	readTimeout = 10 * time.Second
	readsPerRun = 200
	// A read that failed waits firstRetry, and twice as long each time, up to reread. One that
	// gave more than the census has is repeated after reread, since the census cannot see all of its changes.
	firstRetry = time.Minute
	reread     = 24 * time.Hour
)

// readDue reads the URIs that are due. One that cannot be read waits its turn again, and is no error.
func (r *Resolver) readDue(ctx context.Context, s *source) error {
	var lost time.Duration
	for n := 0; n < readsPerRun && lost < readTimeout; n++ {
		// It counts as failed until it is stored, so that no other process takes it meanwhile.
		var id uint64
		err := r.db.GetContext(ctx, &id, `
			UPDATE registration_reads SET failures = failures + 1, due_at = now() + make_interval(secs => least($2 * 2 ^ least(failures, 20), $3))
			WHERE chain_id = $1 AND agent_id = (
				SELECT agent_id FROM registration_reads WHERE chain_id = $1 AND due_at <= now() ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
			RETURNING agent_id`, s.ChainID, firstRetry.Seconds(), reread.Seconds())
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		} else if err != nil {
			return err
		}
		started := time.Now()
		if read, err := r.readFromChain(ctx, s, id); err != nil {
			return err
		} else if !read {
			lost += time.Since(started)
		}
	}
	return nil
}

// readFromChain resolves one agent's URI as the chain has it now, and reports whether the node gave it.
// The agent must have a row in registration_reads.
func (r *Resolver) readFromChain(ctx context.Context, s *source, id uint64) (read bool, err error) {
	const revisionNow = `SELECT coalesce(max(revision), 0) FROM registry_details WHERE chain_id = $1 AND agent_id = $2`
	var census struct {
		detail
		Block uint64 `db:"block"`
	}
	err = r.db.GetContext(ctx, &census, `
		SELECT coalesce(revision, 0) AS revision, uri, uri_size, (SELECT coalesce(max(details_block), 0) FROM census_registries WHERE chain_id = $1) AS block
		FROM (SELECT) AS one LEFT JOIN registry_details ON chain_id = $1 AND agent_id = $2`, s.ChainID, id)
	if err != nil {
		return false, err
	}

	bounded, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	uri, err := s.readURI(bounded, census.Block, id)
	if err != nil {
		if ctx.Err() == nil {
			r.log.Warn("could not read an agent's URI, and will try again", "chain", s.ChainID, "agent", id, "error", err)
		}
		return false, ctx.Err()
	}
	fresh := s.newRow(id, census.Revision, registration.Locate(uri, r.gateways))
	fresh.cutHash = cutHash(uri, int64(len(uri)))

	return true, r.inTurn(ctx, func(t turn) error {
		var stillWanted bool // not if the census has been forgotten, or has read the agent meanwhile
		err := t.tx.GetContext(ctx, &stillWanted, `
			SELECT (`+revisionNow+`) = $3 AND EXISTS (SELECT FROM registration_reads WHERE chain_id = $1 AND agent_id = $2)`, s.ChainID, id, census.Revision)
		if err != nil || !stillWanted || t.current[s.ChainID] == nil {
			return err
		}
		if err := t.place(ctx, s, []*row{fresh}, nil); err != nil {
			return err
		}
		if census.Size.Valid && bytes.Equal(uri, census.URI) {
			_, err = t.tx.ExecContext(ctx, `DELETE FROM registration_reads WHERE chain_id = $1 AND agent_id = $2`, s.ChainID, id)
		} else {
			_, err = t.tx.ExecContext(ctx, `
				UPDATE registration_reads SET failures = 0, due_at = now() + make_interval(secs => $3) WHERE chain_id = $1 AND agent_id = $2`,
				s.ChainID, id, reread.Seconds())
		}
		if err != nil {
			return err
		}
		return t.changed(ctx, t.tx, s.ChainID, []uint64{id})
	})
}
