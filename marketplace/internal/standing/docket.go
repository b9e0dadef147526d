package standing

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/marketplace/internal/judge"
)

// errNoRoom means that a docket's evidence is too large to hold at once.
var errNoRoom = errors.New("too much evidence for one batch")

// A docket is some agents of one chain, with their evidence.
type docket struct {
	tx      *sqlx.Tx
	chainID uint64
	now     time.Time
	// room is how many more bytes of strangers' JSON it may hold. One agent alone always fits.
	room  int
	alone bool

	// ids are those of the cases, in order. An agent is a case if it is published and the resolver has seen its URI.
	ids   []uint64
	cases map[uint64]*entry
	// gone are the agents that have a row, but are no case.
	gone []uint64
}

type entry struct {
	judge.Evidence
	// clients is how many the census counted.
	clients int
	// version and digest are those of its row, if it has one.
	version sql.NullString
	digest  sql.NullInt64
}

func (d *docket) gather(ctx context.Context, agents []uint64, cfg Config) error {
	d.alone = len(agents) == 1
	// The census cannot be forgotten while this holds its row, so no row is written for an agent that is gone.
	_, err := d.tx.ExecContext(ctx, `SELECT FROM census_registries WHERE chain_id = $1 FOR KEY SHARE`, d.chainID)
	if err != nil {
		return err
	}
	if err := d.tx.GetContext(ctx, &d.now, `SELECT clock_timestamp()`); err != nil {
		return err
	}
	if err := d.readFiles(ctx, agents); err != nil || len(d.ids) == 0 {
		return err
	}
	if err := d.readEndpoints(ctx); err != nil {
		return err
	}
	if err := d.readReviews(ctx); err != nil {
		return err
	}
	facts, err := cfg.Facts(ctx, d.tx, d.chainID, d.ids, d.now)
	if err != nil {
		return err
	}
	for id, c := range d.cases {
		c.Chain = facts[id]
	}
	if err := d.readBazaar(ctx); err != nil {
		return err
	}
	return d.readHolders(ctx)
}

// each calls scan with every row of a query.
func (d *docket) each(ctx context.Context, scan func(*sql.Rows) error, query string, args ...any) error {
	rows, err := d.tx.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// decode leaves into as it is if text is null.
func (d *docket) decode(text []byte, into any) error {
	if d.room -= len(text); d.room < 0 && !d.alone {
		return errNoRoom
	}
	if text == nil {
		return nil
	}
	return json.Unmarshal(text, into)
}

// readFiles looks each agent up by its keys. The limits keep the planner to that, even before it has statistics.
func (d *docket) readFiles(ctx context.Context, agents []uint64) error {
	d.cases = make(map[uint64]*entry, len(agents))
	return d.each(ctx, func(rows *sql.Rows) error {
		var (
			c                 = &entry{Evidence: judge.Evidence{Now: d.now}}
			isCase            bool
			owner, reading    []byte
			checkedAt, readAt sql.NullTime
		)
		err := rows.Scan(&c.ID, &c.version, &c.digest, &isCase, &owner, &c.clients,
			&c.File.Remote, &c.File.Bucket, &c.File.ProbeID, &c.File.Status, &checkedAt, &readAt, &reading)
		if err != nil {
			return err
		}
		if !isCase {
			if c.version.Valid {
				d.gone = append(d.gone, c.ID)
			}
			return nil
		}
		c.Owner.SetBytes(owner)
		c.File.CheckedAt, c.File.ReadAt = checkedAt.Time, readAt.Time
		if err := d.decode(reading, &c.File.Reading); err != nil {
			return fmt.Errorf("the file of agent %d: %w", c.ID, err)
		}
		d.ids, d.cases[c.ID] = append(d.ids, c.ID), c
		return nil
	}, `
		SELECT asked.id, s.formula_version, s.digest,
			a.owner IS NOT NULL AND r.agent_id IS NOT NULL AND asked.id < coalesce((SELECT agents FROM published_census($1)), 0), a.owner, coalesce(a.clients, 0),
			r.target_id IS NOT NULL, coalesce(r.bucket, ''), coalesce(r.probe_id, 0),
			coalesce(CASE WHEN r.probe_id IS NOT NULL THEN (SELECT status FROM probes WHERE id = r.probe_id) END, 0),
			r.checked_at, r.read_at, r.reading - '{name, description, image, animation}'::text[]
		FROM unnest($2::bigint[]) AS asked (id)
		LEFT JOIN LATERAL (SELECT formula_version, digest FROM standings WHERE chain_id = $1 AND agent_id = asked.id LIMIT 1) s ON true
		LEFT JOIN LATERAL (SELECT owner, clients FROM registry_agents WHERE chain_id = $1 AND agent_id = asked.id LIMIT 1) a ON true
		LEFT JOIN LATERAL (SELECT * FROM registrations WHERE chain_id = $1 AND agent_id = asked.id LIMIT 1) r ON true`, d.chainID, pq.Array(agents))
}

func (d *docket) readReviews(ctx context.Context) error {
	read := map[uint64]int{}
	err := d.each(ctx, func(rows *sql.Rows) error {
		var (
			id     uint64
			review judge.Review
			stands bool
		)
		if err := rows.Scan(&id, &review.Client, &stands, &review.Fanout); err != nil {
			return err
		}
		if read[id]++; stands {
			d.cases[id].Reviews = append(d.cases[id].Reviews, review)
		}
		return nil
	}, `
		SELECT asked.id, client, stands, coalesce((SELECT fanout FROM registry_clients WHERE chain_id = $1 AND address = client), 0)
		FROM unnest($2::bigint[]) AS asked (id), LATERAL (
			SELECT client, bool_or(NOT revoked) AS stands FROM registry_feedback WHERE chain_id = $1 AND agent_id = asked.id GROUP BY client) AS f`, d.chainID, pq.Array(d.ids))
	for id, c := range d.cases {
		c.ReviewsUnread = read[id] < c.clients
	}
	return err
}
