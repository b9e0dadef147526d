package catalog

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"fmt"
	"time"

	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/internal/x402"
)

// enrol gives each source a row, and delists the catalogues that are not among them.
func (t turn) enrol(ctx context.Context, sources []Source) error {
	names, kinds := pq.StringArray{}, pq.StringArray{}
	for _, s := range sources {
		names, kinds = append(names, s.Name), append(kinds, s.Kind)
	}
	var orphans []int64
	err := t.tx.SelectContext(ctx, &orphans, `
		WITH configured AS (
			INSERT INTO bazaar_catalogs AS c (name, kind) SELECT * FROM unnest($1::text[], $2::text[])
			ON CONFLICT (name) DO UPDATE SET kind = excluded.kind WHERE c.kind <> excluded.kind
		), removed AS (DELETE FROM bazaar_catalogs WHERE name <> ALL ($1) RETURNING name)
		SELECT id FROM bazaar_resources WHERE catalog = ANY (ARRAY (TABLE removed)) AND delisted_at IS NULL`, names, kinds)
	if err != nil {
		return err
	}
	return t.delist(ctx, orphans)
}

// store takes in a reading that began at a time. It drops one that another process has
// overtaken with a later one, or whose catalogue has left the config.
func (t turn) store(ctx context.Context, catalog string, began time.Time, got reading, most int) error {
	var failure *string
	if got.failure != nil {
		failure = new(got.failure.Error())
	}
	result, err := t.tx.ExecContext(ctx, `
		UPDATE bazaar_catalogs SET tried_at = $2, failure = $3, paused_until = $4::timestamptz + make_interval(secs => nullif($5::float8, 0)),
			complete_at = CASE WHEN $3::text IS NULL THEN $4 ELSE complete_at END, skipped = CASE WHEN $3::text IS NULL THEN $6 ELSE skipped END
		WHERE name = $1 AND (tried_at > $2) IS NOT TRUE`, catalog, began, failure, t.now, got.pause.Seconds(), got.skipped)
	if err != nil {
		return err
	}
	if current, err := result.RowsAffected(); err != nil || current == 0 {
		return err
	}
	stored, err := t.load(ctx, catalog)
	if err != nil {
		return fmt.Errorf("read what it listed before: %w", err)
	}
	rows, gone := compare(stored, got, most)
	if err := t.write(ctx, catalog, rows); err != nil {
		return err
	}
	return t.delist(ctx, gone)
}

// A record is enough of a stored resource to tell whether it has changed.
type record struct {
	id                   int64
	firstSeen            time.Time
	listed               bool
	digest, offersDigest int64
}

func (t turn) load(ctx context.Context, catalog string) (map[hash]record, error) {
	rows, err := t.tx.QueryContext(ctx, `
		SELECT key, id, first_seen, delisted_at IS NULL, digest, offers_digest FROM bazaar_resources WHERE catalog = $1`, catalog)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	stored := map[hash]record{}
	for rows.Next() {
		var (
			text sql.RawBytes
			key  hash
			r    record
		)
		if err := rows.Scan(&text, &r.id, &r.firstSeen, &r.listed, &r.digest, &r.offersDigest); err != nil {
			return nil, err
		}
		copy(key[:], text)
		stored[key] = r
	}
	return stored, rows.Err()
}

// A row is a resource to write. Its id is 0 if it is new.
type row struct {
	*resource
	record
	// event is its line of history, or "" if it stays listed with the same offers.
	event string
}

// compare returns what to write, and what to delist. A read that is not complete only adds
// what was never seen, as it may have met just some of a known resource's listings.
// Since it delists nothing, it adds only until the catalogue has the most resources that a read may bring.
func compare(stored map[hash]record, got reading, most int) (rows []row, gone []int64) {
	complete, room := got.failure == nil, most-len(stored)
	for _, r := range got.resources {
		old, known := stored[r.Key]
		delete(stored, r.Key)
		next := row{resource: r, record: record{old.id, old.firstSeen, true, digest(asJSON(r)), digest(r.offersJSON())}}
		switch {
		case next.record == old, !complete && (known || len(rows) >= room):
			continue
		case !old.listed:
			next.event = "listed"
		case next.offersDigest != old.offersDigest:
			next.event = "changed"
		}
		rows = append(rows, next)
	}
	for _, old := range stored {
		if complete && old.listed {
			gone = append(gone, old.id)
		}
	}
	return rows, gone
}

func digest(text string) int64 {
	sum := sha256.Sum256([]byte(text))
	return int64(binary.BigEndian.Uint64(sum[:]))
}

type offerRow struct {
	x402.Option
	resource int64
	place    int
}

// write replaces rows under the ids that they have, as COPY cannot update.
func (t turn) write(ctx context.Context, catalog string, rows []row) error {
	var replaced, reoffered, fresh pq.Int64Array
	for _, r := range rows {
		if r.id == 0 {
			continue
		}
		if replaced = append(replaced, r.id); r.event != "" {
			reoffered = append(reoffered, r.id)
		}
	}
	err := t.tx.GetContext(ctx, &fresh, `
		WITH resources AS (DELETE FROM bazaar_resources WHERE id = ANY ($1)), offers AS (DELETE FROM bazaar_offers WHERE resource_id = ANY ($2))
		SELECT ARRAY (SELECT nextval((SELECT pg_get_serial_sequence('bazaar_resources', 'id')::regclass)) FROM generate_series(1, $3))`,
		replaced, reoffered, len(rows)-len(replaced))
	if err != nil {
		return fmt.Errorf("make room for the resources: %w", err)
	}
	var (
		events []*row
		offers []offerRow
	)
	for i := range rows {
		r := &rows[i]
		if r.id == 0 {
			r.id, r.firstSeen, fresh = fresh[0], t.now, fresh[1:]
		}
		if r.event == "" {
			continue
		}
		events = append(events, r)
		for place, o := range r.Offers {
			offers = append(offers, offerRow{o, r.id, place})
		}
	}
	err = postgres.Copy(ctx, t.tx, `bazaar_resources (id, catalog, key, url, tool, domain, type, x402_version, description, method, input,
		template, calls, payers, updated_at, first_seen, digest, offers_digest)`, rows, func(r row) []any {
		return []any{
			r.id, catalog, r.Key[:], r.URL, r.Tool, r.Domain, r.Type, r.Version, r.Description, r.Method, r.Input,
			r.Template, r.Calls, r.Payers, r.UpdatedAt, r.firstSeen, r.digest, r.offersDigest,
		}
	})
	if err != nil {
		return err
	}
	err = postgres.Copy(ctx, t.tx, `bazaar_offers (resource_id, place, scheme, method, network, asset, pay_to, amount)`, offers, func(o offerRow) []any {
		return []any{o.resource, o.place, o.Scheme, o.Method, o.Network, o.Asset, o.PayTo, o.Amount}
	})
	if err != nil {
		return err
	}
	return postgres.Copy(ctx, t.tx, `bazaar_changes (resource_id, at, event, offers)`, events, func(r *row) []any {
		return []any{r.id, t.now, r.event, r.offersJSON()}
	})
}

// delist leaves the resources their last offers.
func (t turn) delist(ctx context.Context, ids []int64) error {
	_, err := t.tx.ExecContext(ctx, `
		WITH gone AS (UPDATE bazaar_resources SET delisted_at = $2 WHERE id = ANY ($1) RETURNING id)
		INSERT INTO bazaar_changes (resource_id, at, event, offers) SELECT id, $2, 'delisted', '[]' FROM gone ORDER BY id`, pq.Array(ids), t.now)
	if err != nil {
		return fmt.Errorf("delist resources: %w", err)
	}
	return nil
}
