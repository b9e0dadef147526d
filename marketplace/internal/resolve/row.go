package resolve

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/crawl"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
)

// A transaction takes at most batchAgents agents, and stops early once their files come to batchBytes
// or have taken batchTime to decode. Otherwise a run of gzip bombs could outlast every try, and never be passed.
const (
	batchAgents = 2000
	batchBytes  = 16 << 20
	batchTime   = 2 * time.Second
)

// A row is one agent's in registrations.
type row struct {
	agent    registration.Agent
	revision int64
	cutHash  []byte
	// file is where its file is fetched from. Its URL is empty if the URI alone decides.
	file crawl.Target

	bucket    api.Bucket
	probeID   sql.NullInt64
	checkedAt sql.NullTime
	reading   *registration.Reading
	readAt    sql.NullTime
	fileHash  []byte
}

func (s *source) agent(id uint64) registration.Agent {
	return registration.Agent{ChainID: s.ChainID, ID: id, Identity: s.Identity}
}

// newRow fills in all that a URI says by itself.
func (s *source) newRow(id uint64, revision int64, at registration.Location) *row {
	r := &row{agent: s.agent(id), revision: revision, bucket: at.Bucket}
	if at.URL != "" {
		r.file = crawl.Target{Kind: probe.KindFile, URL: at.URL, Host: at.Host}
		return r
	}
	r.checkedAt = sql.NullTime{Time: time.Now(), Valid: true}
	if file, ok := registration.Parse(at.Body); ok {
		r.reading, r.readAt = new(file.For(r.agent)), r.checkedAt
	}
	return r
}

const columns = `chain_id, agent_id, revision, cut_hash, target_id, bucket, probe_id, checked_at, reading, read_at, file_hash, name, description`

func (r *row) values() []any {
	var reading []byte
	var name, description string
	if r.reading != nil {
		reading, _ = json.Marshal(r.reading) // it has only text, booleans and lists
		name, description = r.reading.Name, r.reading.Description
	}
	return []any{
		int64(r.agent.ChainID), int64(r.agent.ID), r.revision, bytesOrNull(r.cutHash), orNull(r.file.ID),
		orNull(string(r.bucket)), r.probeID, r.checkedAt, orNull(string(reading)), r.readAt, bytesOrNull(r.fileHash), orNull(name), orNull(description),
	}
}

func orNull[T comparable](value T) any {
	if value == *new(T) {
		return nil
	}
	return value
}

func bytesOrNull(value []byte) any {
	if value == nil {
		return nil
	}
	return value
}

// place stores the rows of new URIs, and leaves the unknown agents unchecked. A file that has been
// fetched already, for this agent or another, is taken in by [Resolver.takeNews].
func (t turn) place(ctx context.Context, s *source, rows []*row, unknown []uint64) error {
	var files []*crawl.Target
	for _, r := range rows {
		if r.file.URL != "" {
			files = append(files, &r.file)
		}
	}
	if err := t.want(ctx, files); err != nil {
		return err
	}
	rows, err := t.skipUnmoved(ctx, s, rows)
	if err != nil {
		return err
	}
	if err := t.replace(ctx, s.ChainID, rows, unknown); err != nil {
		return err
	}
	var named []int64
	for _, r := range rows {
		if r.file.ID != 0 {
			named = append(named, r.file.ID)
		}
	}
	_, err = t.tx.ExecContext(ctx, `
		INSERT INTO registration_news (target_id, differs) SELECT id, false FROM crawl_targets WHERE id = ANY ($1) AND latest IS NOT NULL`, pq.Array(named))
	return err
}

// skipUnmoved leaves out the rows whose agents name the same file as before, so that their readings stand.
func (t turn) skipUnmoved(ctx context.Context, s *source, rows []*row) ([]*row, error) {
	var agents, targets, revisions []int64
	var hashes [][]byte
	for _, r := range rows {
		if r.file.ID != 0 {
			agents, targets, revisions = append(agents, int64(r.agent.ID)), append(targets, r.file.ID), append(revisions, r.revision)
			hashes = append(hashes, r.cutHash)
		}
	}
	if len(agents) == 0 {
		return rows, nil
	}
	var unmoved []uint64
	err := t.tx.SelectContext(ctx, &unmoved, `
		UPDATE registrations r SET revision = n.revision, cut_hash = nullif(n.cut_hash, '')
		FROM unnest($2::bigint[], $3::bigint[], $4::bigint[], $5::bytea[]) AS n (agent_id, target_id, revision, cut_hash)
		WHERE r.chain_id = $1 AND r.agent_id = ANY ($2) AND (r.agent_id, r.target_id) = (n.agent_id, n.target_id)
		RETURNING r.agent_id`, s.ChainID, pq.Array(agents), pq.Array(targets), pq.Array(revisions), pq.Array(hashes))
	slices.Sort(unmoved)
	return slices.DeleteFunc(rows, func(r *row) bool {
		_, found := slices.BinarySearch(unmoved, r.agent.ID)
		return found
	}), err
}

// replace writes agents' rows and endpoints anew, deletes those of the gone, and forgets the targets that this leaves unnamed.
func (t turn) replace(ctx context.Context, chainID uint64, rows []*row, gone []uint64) error {
	agents := slices.Clone(gone)
	var endpoints []*endpoint
	for _, r := range rows {
		agents, endpoints = append(agents, r.agent.ID), append(endpoints, r.endpoints()...)
	}
	if len(agents) == 0 {
		return nil
	}
	targets := make([]*crawl.Target, len(endpoints))
	for i, e := range endpoints {
		targets[i] = &e.target
	}
	if err := t.want(ctx, targets); err != nil {
		return err
	}

	var former []int64
	err := t.tx.SelectContext(ctx, &former, `
		WITH files AS (DELETE FROM registrations WHERE chain_id = $1 AND agent_id = ANY ($2) RETURNING target_id),
		endpoints AS (DELETE FROM registration_endpoints WHERE chain_id = $1 AND agent_id = ANY ($2) RETURNING target_id)
		SELECT target_id FROM files WHERE target_id IS NOT NULL UNION SELECT target_id FROM endpoints`, chainID, pq.Array(agents))
	if err != nil {
		return err
	}
	if err := postgres.Copy(ctx, t.tx, "registrations ("+columns+")", rows, (*row).values); err != nil {
		return err
	}
	err = postgres.Copy(ctx, t.tx, "registration_endpoints (chain_id, agent_id, target_id, service)", endpoints, func(e *endpoint) []any {
		return []any{int64(chainID), int64(e.agent), e.target.ID, e.service}
	})
	if err != nil {
		return err
	}
	return t.forgetUnnamed(ctx, former)
}
