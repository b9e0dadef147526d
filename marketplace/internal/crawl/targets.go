package crawl

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

// How often a target is probed.
const (
	daily  = 24 * time.Hour
	hourly = time.Hour
)

// A Target is a question to ask of a URL, however many agents name it.
type Target struct {
	ID   int64
	Kind probe.Kind
	// Host is the first that its probe asks, and is the URL's if left out.
	URL, Host string
	// Input is what else its prober needs, or nil.
	Input json.RawMessage
	// Fast means hourly, and not daily.
	Fast bool
}

// Want returns the ids of targets, in order, and adds those that are new, due at once.
// One that is known keeps its schedule, and takes the Host and Input given. It may join
// the fast lane here, but leaves only by [SetFast]. Each URL must be UTF-8 without
// a NUL, of at most 2,048 bytes.
func Want(ctx context.Context, tx *sqlx.Tx, targets []Target) ([]int64, error) {
	if len(targets) == 0 {
		return nil, nil
	}
	var kinds, urls, hosts, inputs pq.StringArray
	var fast pq.BoolArray
	for _, t := range targets {
		if u, err := url.Parse(t.URL); err == nil {
			t.Host = cmp.Or(t.Host, u.Hostname())
		}
		kinds, urls, hosts = append(kinds, string(t.Kind)), append(urls, t.URL), append(hosts, CanonicalHost(t.Host))
		inputs, fast = append(inputs, string(t.Input)), append(fast, t.Fast)
	}
	// Rows that would not change are left out first, so that they are not locked.
	_, err := tx.ExecContext(ctx, `
		INSERT INTO crawl_targets AS t (kind, url, host, input, fast)
		SELECT DISTINCT ON (kind, url) kind, url, host, nullif(input, '')::jsonb, fast
		FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::boolean[]) AS w (kind, url, host, input, fast)
		WHERE (SELECT k.host = w.host AND k.input IS NOT DISTINCT FROM nullif(w.input, '')::jsonb AND k.fast >= w.fast
			FROM crawl_targets k WHERE k.kind = w.kind AND k.url = w.url) IS NOT TRUE
		ORDER BY kind, url, fast DESC
		ON CONFLICT (kind, url) DO UPDATE SET host = excluded.host, input = excluded.input, fast = t.fast OR excluded.fast,
			due_at = CASE WHEN excluded.fast THEN least(t.due_at, t.tried_at + make_interval(secs => $6)) ELSE t.due_at END`,
		kinds, urls, hosts, inputs, fast, hourly.Seconds())
	if err != nil {
		return nil, fmt.Errorf("add to the crawl: %w", err)
	}
	ids := make([]int64, 0, len(targets))
	err = tx.SelectContext(ctx, &ids, `
		SELECT (SELECT id FROM crawl_targets t WHERE t.kind = w.kind AND t.url = w.url)
		FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS w (kind, url, place) ORDER BY place`, kinds, urls)
	if err != nil {
		return nil, fmt.Errorf("find what was added to the crawl: %w", err)
	}
	return ids, nil
}

// Forget ends the probing of targets. Their probes stay until they are pruned.
func Forget(ctx context.Context, tx *sqlx.Tx, ids []int64) error {
	if _, err := tx.ExecContext(ctx, `DELETE FROM crawl_targets WHERE id = ANY ($1)`, pq.Array(ids)); err != nil {
		return fmt.Errorf("drop from the crawl: %w", err)
	}
	return nil
}

// Recall brings forgotten targets back under their IDs, and so with their probes, for [Want] to fill in.
// It passes over one that has no ID, or whose question is being asked.
func Recall(ctx context.Context, tx *sqlx.Tx, targets []Target) error {
	var ids pq.Int64Array
	var kinds, urls pq.StringArray
	for _, t := range targets {
		if t.ID != 0 {
			ids, kinds, urls = append(ids, t.ID), append(kinds, string(t.Kind)), append(urls, t.URL)
		}
	}
	_, err := tx.ExecContext(ctx, `
		INSERT INTO crawl_targets (id, kind, url, host) OVERRIDING SYSTEM VALUE
		SELECT *, '' FROM unnest($1::bigint[], $2::text[], $3::text[]) ON CONFLICT DO NOTHING`, ids, kinds, urls)
	if err != nil {
		return fmt.Errorf("bring back to the crawl: %w", err)
	}
	return nil
}

// SetFast makes exactly these targets, of those kinds, hourly.
func SetFast(ctx context.Context, db sqlx.ExecerContext, kinds []probe.Kind, ids []int64) error {
	_, err := db.ExecContext(ctx, `
		UPDATE crawl_targets SET fast = NOT fast,
			due_at = CASE WHEN fast THEN due_at ELSE least(due_at, tried_at + make_interval(secs => $3)) END
		WHERE kind = ANY ($1) AND (fast AND id <> ALL ($2) OR NOT fast AND id = ANY ($2))`,
		pq.Array(kinds), append(pq.Int64Array{}, ids...), hourly.Seconds()) // nil would be NULL
	if err != nil {
		return fmt.Errorf("set the fast lane: %w", err)
	}
	return nil
}

// Hasten makes targets due, and puts them at the front of their hosts' queues.
// One whose probe is already under way is probed once more.
func Hasten(ctx context.Context, tx *sqlx.Tx, ids []int64) error {
	_, err := tx.ExecContext(ctx, `
		UPDATE crawl_targets SET hastened_at = statement_timestamp(), due_at = least(due_at, now()) WHERE id = ANY ($1)`, pq.Array(ids))
	if err != nil {
		return fmt.Errorf("hasten probes: %w", err)
	}
	return nil
}
