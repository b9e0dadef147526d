package resolve

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"slices"
	"time"

	"github.com/lib/pq"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
)

// unseen selects the rows of registry_details that are new to chain $1's cursor. A chain's
// revisions are committed in their order, since the census writes them under a lock.
const unseen = `chain_id = $1 AND revision > (SELECT coalesce(max(revision), 0) FROM registration_cursors WHERE chain_id = $1)`

// A detail is an agent's URI as the census has it.
type detail struct {
	Agent    uint64 `db:"agent_id"`
	Revision int64  `db:"revision"`
	URI      []byte `db:"uri"`
	// Size is null if the URI is unknown.
	Size sql.NullInt64 `db:"uri_size"`
	// These two are of the agent's row in registrations, if it has one.
	Resolved sql.NullInt64 `db:"resolved"`
	CutHash  []byte        `db:"cut_hash"`
}

func (d detail) isCut() bool { return d.Size.Int64 > int64(len(d.URI)) }

// cutHash covers all that the census knows of a long URI.
func cutHash(uri []byte, size int64) []byte {
	if size <= registry.MaxURI {
		return nil
	}
	hash := sha256.Sum256(append(binary.BigEndian.AppendUint64(nil, uint64(size)), uri[:min(len(uri), registry.MaxURI)]...))
	return hash[:]
}

// follow takes in all of a chain's new revisions.
func (r *Resolver) follow(ctx context.Context, s *source) error {
	var next sql.NullInt64
	if err := r.db.GetContext(ctx, &next, `SELECT min(revision) FROM registry_details WHERE `+unseen, s.ChainID); err != nil || !next.Valid {
		return err
	}
	for total, analyzeAt := 0, batchAgents; ; {
		taken := 0
		err := r.inTurn(ctx, func(t turn) (err error) {
			if t.current[s.ChainID] != nil {
				taken, err = t.takeDetails(ctx, s)
			}
			return err
		})
		if err != nil || taken == 0 {
			return err
		}
		// A first census outgrows the planner's statistics long before the server's own upkeep takes new ones.
		if total += taken; total >= analyzeAt {
			analyzeAt *= 8
			if _, err := r.db.ExecContext(ctx, `ANALYZE (SKIP_LOCKED) registrations (chain_id, agent_id, target_id), registration_endpoints`); err != nil {
				return err
			}
		}
	}
}

// takeDetails takes in one batch, and returns its size.
func (t turn) takeDetails(ctx context.Context, s *source) (taken int, err error) {
	var details []detail
	err = t.tx.SelectContext(ctx, &details, `
		SELECT agent_id, revision, uri, coalesce(uri_size, length(uri)) AS uri_size, resolved, cut_hash
		FROM (SELECT * FROM registry_details WHERE `+unseen+` ORDER BY revision LIMIT $2) AS d
		LEFT JOIN LATERAL (
			SELECT revision AS resolved, cut_hash FROM registrations r WHERE (r.chain_id, r.agent_id) = (d.chain_id, d.agent_id) LIMIT 1
		) AS r ON true
		ORDER BY revision`, s.ChainID, t.batch)
	if err != nil || len(details) == 0 {
		return 0, err
	}

	var (
		seen, whole, long, outdated []uint64
		rows                        []*row
		spent                       int
	)
	started := time.Now()
	for _, d := range details {
		seen = append(seen, d.Agent)
		switch {
		case !d.Size.Valid, d.Resolved.Int64 >= d.Revision: // unknown, or read from the chain since
		case d.isCut():
			long = append(long, d.Agent)
			if !slices.Equal(d.CutHash, cutHash(d.URI, d.Size.Int64)) {
				outdated = append(outdated, d.Agent)
			}
		default:
			location := registration.Locate(d.URI, t.gateways)
			whole, rows, spent = append(whole, d.Agent), append(rows, s.newRow(d.Agent, d.Revision, location)), spent+len(location.Body)
		}
		if spent > batchBytes || time.Since(started) >= t.patience {
			break
		}
	}

	if err := t.place(ctx, s, rows, outdated); err != nil {
		return 0, err
	}
	_, err = t.tx.ExecContext(ctx, `
		WITH settled AS (DELETE FROM registration_reads WHERE chain_id = $1 AND agent_id = ANY ($2)),
		due AS (
			INSERT INTO registration_reads (chain_id, agent_id) SELECT $1, unnest($3::bigint[])
			ON CONFLICT (chain_id, agent_id) DO UPDATE SET due_at = now(), failures = 0)
		INSERT INTO registration_cursors VALUES ($1, $4) ON CONFLICT (chain_id) DO UPDATE SET revision = $4`,
		s.ChainID, pq.Array(whole), pq.Array(long), details[len(seen)-1].Revision)
	if err != nil {
		return 0, err
	}
	return len(seen), t.changed(ctx, t.tx, s.ChainID, seen) // all of them, as a revision may be a new wallet
}
