package census

import (
	"bytes"
	"context"
	"database/sql"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/postgres"
)

// A batch is how some agents' details and feedback, at one block, differ from those stored.
type batch struct {
	ids     []uint64 // ascending
	block   uint64
	details []detail
	added   []feedback
	revoked []feedback
	// failure is why the batch could not be read.
	failure error
}

func (b batch) span() span { return span{b.ids[0], b.ids[len(b.ids)-1] + 1} }

// A detail is a row of registry_details.
type detail struct {
	Agent uint64 `db:"agent_id"`
	URI   []byte `db:"uri"`
	// Size is null if the URI is unknown.
	Size   sql.NullInt64 `db:"uri_size"`
	Wallet []byte        `db:"wallet"`
}

func newDetail(d registry.Detail) detail {
	row := detail{Agent: d.ID, URI: d.URI}
	if d.URI != nil {
		row.Size = sql.NullInt64{Int64: int64(d.URISize), Valid: true}
	}
	if d.Wallet != (common.Address{}) {
		row.Wallet = d.Wallet.Bytes()
	}
	return row
}

func (d detail) equal(other detail) bool {
	return d.Size == other.Size && bytes.Equal(d.URI, other.URI) && bytes.Equal(d.Wallet, other.Wallet)
}

func (d detail) row(chainID uint64) []any {
	var uri, wallet any
	if d.Size.Valid {
		uri = d.URI
	}
	if d.Wallet != nil {
		wallet = d.Wallet
	}
	return []any{int64(chainID), int64(d.Agent), uri, d.Size, wallet}
}

func (r *round) readBatch(ctx context.Context, ids []uint64) (batch, error) {
	var rows []detail
	err := r.db.SelectContext(ctx, &rows, `
		SELECT agent_id, uri, uri_size, wallet FROM registry_details WHERE chain_id = $1 AND agent_id = ANY ($2)`,
		r.registry.ChainID, pq.Array(ids))
	if err != nil {
		return batch{}, fmt.Errorf("look up details: %w", err)
	}
	stored := make(map[uint64]detail, len(rows))
	for _, row := range rows {
		stored[row.Agent] = row
	}
	b, err := readPinned(ctx, r.pin, func(block uint64) (batch, error) {
		details, err := r.reader.Details(ctx, block, ids)
		if err != nil {
			return batch{}, err
		}
		b := batch{ids: ids, block: block}
		for _, d := range details {
			row := newDetail(d)
			if old, ok := stored[d.ID]; !ok || d.URI != nil && !old.equal(row) { // an unreadable URI is no news
				b.details = append(b.details, row)
			}
		}
		b.added, b.revoked, err = r.readFeedback(ctx, block, ids)
		return b, err
	})
	if err != nil {
		return batch{}, fmt.Errorf("read the details of agents %s: %w", batch{ids: ids}.span(), err)
	}
	return b, nil
}

// storeBatch writes a batch and moves a stage's cursor past it, or does neither.
func (r *round) storeBatch(ctx context.Context, cursor string, b batch) error {
	chainID := r.registry.ChainID
	return postgres.InTx(ctx, r.db, func(tx *sqlx.Tx) error {
		err := fenced(tx.ExecContext(ctx, `
			UPDATE census_registries SET `+cursor+` = $4, details_block = greatest(details_block, $5)
			WHERE chain_id = $1 AND identity = $2 AND reputation = $3`,
			chainID, r.registry.Identity, r.registry.Reputation, b.span().to, b.block))
		if err != nil {
			return err
		}
		if len(b.details) > 0 {
			changed := make([]uint64, len(b.details))
			for i, d := range b.details {
				changed[i] = d.Agent
			}
			if _, err := tx.ExecContext(ctx, `DELETE FROM registry_details WHERE chain_id = $1 AND agent_id = ANY ($2)`, chainID, pq.Array(changed)); err != nil {
				return err
			}
		}
		err = postgres.Copy(ctx, tx, "registry_details (chain_id, agent_id, uri, uri_size, wallet)", b.details,
			func(d detail) []any { return d.row(chainID) })
		if err != nil {
			return err
		}
		return storeFeedback(ctx, tx, chainID, b.added, b.revoked)
	})
}
