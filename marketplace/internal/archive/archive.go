// Package archive keeps dated sets of files in the database, where every server
// process can read them. However large a file is, it passes through in small pieces.
package archive

import (
	"bufio"
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
)

// kept is how many snapshots a chain has at most.
const kept = 8

// A Draft is a snapshot that is being taken. Nobody sees it until its transaction commits.
type Draft struct {
	tx          *sqlx.Tx
	chainID, id uint64
}

// Begin starts a chain's next snapshot, and drops those that it outdates.
func Begin(ctx context.Context, tx *sqlx.Tx, chainID, verdicts uint64) (Draft, error) {
	d := Draft{tx: tx, chainID: chainID}
	err := tx.GetContext(ctx, &d.id, `
		WITH outdated AS (DELETE FROM snapshots WHERE id IN (SELECT id FROM snapshots WHERE chain_id = $1 ORDER BY id DESC OFFSET $3))
		INSERT INTO snapshots (chain_id, taken_at, verdicts) VALUES ($1, now(), $2) RETURNING id`, chainID, verdicts, kept-1)
	if err != nil {
		return Draft{}, fmt.Errorf("begin a snapshot: %w", err)
	}
	return d, nil
}

// Add stores the file that write gives. Its provenance will link to the stored copy.
func (d Draft) Add(ctx context.Context, name string, write func(io.Writer) (api.Provenance, error)) error {
	chunks, hash := newChunker(func(start int64, body []byte) error {
		_, err := d.tx.ExecContext(ctx, `INSERT INTO snapshot_chunks (snapshot_id, name, start, body) VALUES ($1, $2, $3, $4)`, d.id, name, start, body)
		return err
	}), sha256.New()
	buffered := bufio.NewWriterSize(io.MultiWriter(chunks, hash), chunkSize)
	provenance, err := write(buffered)
	if err != nil {
		return err
	}
	provenance.Data = href(d.chainID, d.id, name)
	described, err := json.Marshal(provenance)
	if err == nil {
		err = buffered.Flush()
	}
	if err == nil {
		_, err = d.tx.ExecContext(ctx, `INSERT INTO snapshot_files (snapshot_id, name, size, sha256, provenance) VALUES ($1, $2, $3, $4, $5)`,
			d.id, name, chunks.size, hash.Sum(nil), string(described))
	}
	if err != nil {
		return fmt.Errorf("store %s: %w", name, err)
	}
	return nil
}

func href(chainID, id uint64, name string) string {
	return fmt.Sprintf("/api/v1/registry/%d/snapshots/%d/%s", chainID, id, name)
}

// Last returns when a chain's newest snapshot was taken, and how many verdicts it has. With none, the time is zero.
func Last(ctx context.Context, q sqlx.QueryerContext, chainID uint64) (takenAt time.Time, verdicts uint64, err error) {
	err = q.QueryRowxContext(ctx, `SELECT taken_at, verdicts FROM snapshots WHERE chain_id = $1 ORDER BY id DESC LIMIT 1`, chainID).Scan(&takenAt, &verdicts)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return time.Time{}, 0, fmt.Errorf("look up the last snapshot: %w", err)
	}
	return takenAt, verdicts, nil
}

// List returns a chain's snapshots with ids below before, newest first.
func List(ctx context.Context, q sqlx.QueryerContext, chainID, before uint64) ([]api.Snapshot, error) {
	var files []struct {
		ID      uint64
		TakenAt time.Time `db:"taken_at"`
		api.SnapshotFile
	}
	err := sqlx.SelectContext(ctx, q, &files, `
		SELECT id, taken_at, name, size, encode(sha256, 'hex') AS sha256 FROM snapshots JOIN snapshot_files ON snapshot_id = id
		WHERE chain_id = $1 AND id < $2 ORDER BY id DESC, name`, chainID, before)
	if err != nil {
		return nil, fmt.Errorf("list the snapshots: %w", err)
	}
	snapshots := []api.Snapshot{}
	for i, file := range files {
		if i == 0 || file.ID != files[i-1].ID {
			snapshots = append(snapshots, api.Snapshot{ID: file.ID, TakenAt: file.TakenAt.UTC(), Licence: export.Licence})
		}
		file.Href = href(chainID, file.ID, file.Name)
		last := &snapshots[len(snapshots)-1]
		last.Files = append(last.Files, file.SnapshotFile)
	}
	return snapshots, nil
}

// Read writes out a stored file. tx must be repeatable, lest the snapshot be dropped halfway.
func Read(ctx context.Context, w io.Writer, tx *sqlx.Tx, chainID, id uint64, name string) (label export.Label, err error) {
	var (
		takenAt   time.Time
		described []byte
	)
	err = tx.QueryRowContext(ctx, `
		SELECT taken_at, provenance FROM snapshots JOIN snapshot_files ON snapshot_id = id WHERE (chain_id, id, name) = ($1, $2, $3)`,
		chainID, id, export.Clean(name)).Scan(&takenAt, &described)
	if errors.Is(err, sql.ErrNoRows) {
		return label, fault.New(fault.NotFound, "snapshot_not_found",
			"chain %d has no snapshot %d with a file %.80q: only the last %d are kept, and /snapshots lists their files", chainID, id, name, kept)
	}
	if err == nil {
		err = json.Unmarshal(described, &label.Provenance)
	}
	if err == nil {
		err = join(ctx, w, tx, id, name)
	}
	if err != nil {
		return label, fmt.Errorf("read %s of snapshot %d: %w", name, id, err)
	}
	table, format := export.Split(name)
	label.Name = fmt.Sprintf("%s-%d-%s.%s", table, chainID, takenAt.UTC().Format(time.DateOnly), format)
	return label, nil
}
