package resolve

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/marketplace/internal/crawl"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
)

const (
	// batchNews is how many probes one transaction takes in, at most.
	batchNews = 50
	// A file that over crowd agents share, and that answers as before, has their rows' dates renewed only after crowdLag.
	crowd    = 100
	crowdLag = 7 * 24 * time.Hour
)

// Probed is the crawler's OnProbe. It only leaves a note for [Resolver.Run], so it costs the same however
// many agents name the target. An endpoint that answers as it did before leaves none.
func (r *Resolver) Probed(ctx context.Context, tx *sqlx.Tx, t crawl.Target) error {
	if t.Kind != probe.KindFile && t.Kind != probe.KindReach && t.Kind != probe.KindA2A && t.Kind != probe.KindMCP {
		return nil
	}
	_, err := tx.ExecContext(ctx, `
		INSERT INTO registration_news (target_id, differs)
		SELECT $1, differs FROM (
			SELECT count(*) < 2 OR count(DISTINCT (outcome, status, finding)) > 1 AS differs
			FROM (SELECT outcome, status, finding FROM probes WHERE target_id = $1 ORDER BY at DESC, id DESC LIMIT 2) AS last_two
		) AS compared WHERE differs OR $2`, t.ID, t.Kind == probe.KindFile)
	if err != nil {
		return fmt.Errorf("note a probe for the resolver: %w", err)
	}
	return nil
}

// A note is a row of registration_news.
type note struct {
	ID      int64 `db:"id"`
	Target  int64 `db:"target_id"`
	Differs bool  `db:"differs"`
	IsFile  bool  `db:"is_file"`
}

// takeNews takes in the probes that were noted before it began, or before a fleet that it is rewriting was last put back.
func (r *Resolver) takeNews(ctx context.Context) error {
	var last int64
	if err := r.db.GetContext(ctx, &last, `SELECT coalesce(max(id), 0) FROM registration_news`); err != nil {
		return err
	}
	for more := last > 0; more; {
		err := r.inTurn(ctx, func(t turn) (err error) {
			more, err = t.takeNotes(ctx, &last)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// takeNotes takes in one batch, and reports whether it found any. A file that fills the batch goes to the back, as
// one note that becomes the last, so that a fleet holds up nobody else.
func (t turn) takeNotes(ctx context.Context, last *int64) (found bool, err error) {
	var notes []note
	err = t.tx.SelectContext(ctx, &notes, `
		SELECT id, target_id, differs, EXISTS (SELECT FROM crawl_targets t WHERE t.id = target_id AND kind = 'file') AS is_file
		FROM registration_news WHERE id <= $1 ORDER BY id LIMIT $2`, *last, batchNews)
	if err != nil || len(notes) == 0 {
		return false, err
	}
	var done, differing []int64
	var unfinished int64
	room := budget{t.batch, batchBytes}
	for _, n := range notes {
		if n.IsFile {
			if err := t.takeFile(ctx, n, &room); err != nil {
				return false, err
			}
		}
		if room.spent() {
			unfinished = n.Target
			break
		}
		if done = append(done, n.ID); n.Differs {
			differing = append(differing, n.Target)
		}
	}
	if _, err := t.tx.ExecContext(ctx, `DELETE FROM registration_news WHERE id = ANY ($1)`, pq.Array(done)); err != nil {
		return false, err
	}
	if unfinished != 0 {
		err := t.tx.GetContext(ctx, last, `
			WITH merged AS (DELETE FROM registration_news WHERE target_id = $1 RETURNING differs)
			INSERT INTO registration_news (target_id, differs) SELECT $1, bool_or(differs) FROM merged RETURNING id`, unfinished)
		if err != nil {
			return false, err
		}
	}
	return true, t.tell(ctx, `
		SELECT chain_id, agent_id FROM registrations WHERE target_id = ANY ($1)
		UNION SELECT chain_id, agent_id FROM registration_endpoints WHERE target_id = ANY ($1)`, pq.Array(differing))
}

// A budget is what is left of a transaction's limits.
type budget struct{ agents, bytes int }

func (b budget) spent() bool { return b.agents <= 0 || b.bytes <= 0 }

// A fetched is a file's last probe, and its last that gave JSON.
type fetched struct {
	Probe   sql.NullInt64 `db:"probe_id"`
	At      sql.NullTime  `db:"at"`
	Outcome probe.Outcome `db:"outcome"`
	// These three are null if no fetch that is still stored gave JSON.
	Finding []byte       `db:"finding"`
	Hash    []byte       `db:"hash"`
	ReadAt  sql.NullTime `db:"read_at"`
}

// takeFile brings the rows of a file's agents up to date, as far as there is room. It goes by the
// target's present state and not by the probe that was noted, so the order of notes does not matter.
func (t turn) takeFile(ctx context.Context, n note, room *budget) error {
	var states []fetched
	err := t.tx.SelectContext(ctx, &states, `
		SELECT latest.id AS probe_id, latest.at, latest.outcome, good.finding, sha256(convert_to(good.finding::text, 'UTF8')) AS hash, good.at AS read_at
		FROM crawl_targets t JOIN probes latest ON latest.id = t.latest LEFT JOIN probes good ON good.id = t.succeeded WHERE t.id = $1`, n.Target)
	if err != nil || len(states) == 0 {
		return err
	}
	state := states[0]
	if state.Finding != nil {
		if err := t.reread(ctx, n.Target, state, room); err != nil || room.spent() {
			return err
		}
	}
	return t.tell(ctx, `
		WITH dated AS (
			UPDATE registrations r SET bucket = $2, probe_id = $3, checked_at = $4, read_at = CASE WHEN file_hash = $5 THEN $6 ELSE read_at END
			FROM (SELECT chain_id, agent_id, bucket AS was FROM registrations WHERE target_id = $1) AS old
			WHERE (r.chain_id, r.agent_id) = (old.chain_id, old.agent_id) AND r.target_id = $1 AND probe_id IS DISTINCT FROM $3 AND (
				$7 OR bucket IS DISTINCT FROM $2 OR checked_at < $4::timestamptz - make_interval(secs => $8)
				OR NOT EXISTS (SELECT FROM registrations WHERE target_id = $1 OFFSET $9))
			RETURNING r.chain_id, r.agent_id, was)
		SELECT chain_id, agent_id FROM dated WHERE was IS DISTINCT FROM $2 AND NOT $7`,
		n.Target, registration.BucketOf(state.Outcome), state.Probe, state.At, bytesOrNull(state.Hash), state.ReadAt, n.Differs, crowdLag.Seconds(), crowd)
}

// reread gives a file's finding to those of its agents that do not have it yet.
func (t turn) reread(ctx context.Context, target int64, state fetched, room *budget) error {
	var file *registration.File
	for chainID, s := range t.current {
		var behind []detail
		err := t.tx.SelectContext(ctx, &behind, `
			SELECT agent_id, revision, cut_hash FROM registrations WHERE target_id = $1 AND chain_id + 0 = $2 AND file_hash IS DISTINCT FROM $3 LIMIT $4`,
			target, chainID, state.Hash, min(room.agents, room.bytes/len(state.Finding)+1)) // the sum keeps the planner to the index of targets
		if err != nil {
			return err
		}
		if len(behind) == 0 {
			continue
		}
		if file == nil {
			if err := json.Unmarshal(state.Finding, &file); err != nil {
				return fmt.Errorf("the finding of target %d: %w", target, err)
			}
		}
		rows, agents := make([]*row, len(behind)), make([]uint64, len(behind))
		for i, old := range behind {
			agent := s.agent(old.Agent)
			agents[i], rows[i] = old.Agent, &row{
				agent: agent, revision: old.Revision, cutHash: old.CutHash, file: crawl.Target{ID: target},
				bucket: registration.BucketOf(state.Outcome), probeID: state.Probe, checkedAt: state.At,
				reading: new(file.For(agent)), readAt: state.ReadAt, fileHash: state.Hash,
			}
		}
		if err := t.replace(ctx, chainID, rows, nil); err != nil {
			return err
		}
		if err := t.changed(ctx, t.tx, chainID, agents); err != nil {
			return err
		}
		if room.agents, room.bytes = room.agents-len(rows), room.bytes-len(rows)*len(state.Finding); room.spent() {
			break
		}
	}
	return nil
}

// tell passes on, as changed, the agents that a query returns.
func (t turn) tell(ctx context.Context, query string, args ...any) error {
	var refs []struct {
		Chain uint64 `db:"chain_id"`
		Agent uint64 `db:"agent_id"`
	}
	if err := t.tx.SelectContext(ctx, &refs, query, args...); err != nil {
		return err
	}
	byChain := map[uint64][]uint64{}
	for _, ref := range refs {
		byChain[ref.Chain] = append(byChain[ref.Chain], ref.Agent)
	}
	for chainID, agents := range byChain {
		if err := t.changed(ctx, t.tx, chainID, agents); err != nil {
			return err
		}
	}
	return nil
}
