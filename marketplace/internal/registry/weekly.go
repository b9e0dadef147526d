package registry

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/archive"
	"github.com/hirehall/hirehall/marketplace/internal/export"
	"github.com/hirehall/hirehall/marketplace/internal/paging"
)

const (
	day  = 24 * time.Hour
	week = 7 * day
)

// TakeSnapshots copies all the exports of each registry that is due, or with force of each
// that has a census. Several processes may call it at once.
func (s *Store) TakeSnapshots(ctx context.Context, force bool) error {
	var errs []error
	for _, r := range s.cfg.Registries {
		err := postgres.InTx(ctx, s.cfg.DB, func(tx *sqlx.Tx) error {
			// The reading begins after the lock is held, so it sees a snapshot that another process has just taken.
			if err := postgres.Lock(ctx, tx, fmt.Sprint("snapshot:", r.ChainID)); err != nil {
				return err
			}
			_, err := read(ctx, s, s.exports, r.ChainID, func(snap snapshot) (any, error) { return nil, s.takeSnapshot(ctx, tx, snap, force) })
			return err
		})
		if refusal, ok := errors.AsType[*fault.Error](err); err != nil && (!ok || refusal.Code != censusIncomplete) {
			errs = append(errs, fmt.Errorf("take a snapshot of chain %d: %w", r.ChainID, err))
		}
	}
	return errors.Join(errs...)
}

// takeSnapshot stores every export in tx, if that is forced or due. The first snapshot waits for
// a day of crawling. The next is due in a week, or in a day if the crawl has since more than
// doubled the verdicts, so that a nearly empty one is not the newest for long.
func (s *Store) takeSnapshot(ctx context.Context, tx *sqlx.Tx, snap snapshot, force bool) error {
	takenAt, had, err := archive.Last(ctx, snap, snap.chainID)
	if err != nil {
		return err
	}
	var (
		now, firstCensus time.Time
		verdicts         uint64
	)
	err = snap.QueryRowContext(ctx, `
		SELECT now(), min(published_at), (SELECT count(tier) FROM standings WHERE chain_id = $1) FROM censuses WHERE chain_id = $1`,
		snap.chainID).Scan(&now, &firstCensus, &verdicts)
	if err != nil {
		return fmt.Errorf("count the verdicts: %w", err)
	}
	age := now.Sub(takenAt)
	if due := now.Sub(firstCensus) >= day && (age >= week || age >= day && verdicts > 2*had); !due && !force {
		return nil
	}
	draft, err := archive.Begin(ctx, tx, snap.chainID, verdicts)
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		for _, format := range []export.Format{export.CSV, export.Parquet} {
			err := draft.Add(ctx, name+"."+string(format), func(w io.Writer) (api.Provenance, error) { return s.writeTable(ctx, w, snap, name, format) })
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// Snapshots returns a page of a registry's weekly snapshots, newest first.
func (s *Store) Snapshots(ctx context.Context, chainID uint64, params api.ListSnapshotsParams) (api.SnapshotPage, error) {
	before, err := paging.IDsBelow(params.Cursor)
	if err != nil {
		return api.SnapshotPage{}, err
	}
	return read(ctx, s, s.answers, chainID, func(snap snapshot) (api.SnapshotPage, error) {
		found, err := archive.List(ctx, snap, chainID, before)
		items, next := paging.Cut(found, paging.Limit(params.Limit), func(s api.Snapshot) string { return strconv.FormatUint(s.ID, 10) })
		return api.SnapshotPage{Items: items, Next: next}, err
	})
}

// SnapshotFile calls send with a file of a weekly snapshot. No connection is held meanwhile.
func (s *Store) SnapshotFile(ctx context.Context, chainID, id uint64, file string, send func(export.File) error) error {
	return s.spool.Serve(func(w io.Writer) (export.Label, error) {
		return read(ctx, s, s.exports, chainID, func(snap snapshot) (export.Label, error) { return archive.Read(ctx, w, snap.Tx, chainID, id, file) })
	}, send)
}
