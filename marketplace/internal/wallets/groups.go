package wallets

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/postgres"
)

const (
	// groupSize is half of the topics that go-ethereum takes in one filter.
	groupSize = 500
	// maxSpan is how many blocks are asked for at first.
	maxSpan = 10_000
	// finalityDepth is how many blocks count as final where a chain names none, or its finality stalls.
	finalityDepth = 96
)

// errOvertaken means that another process changed a group after it was loaded.
var errOvertaken = errors.New("the group has changed")

// A group is some wallets whose logs are asked for together.
type group struct {
	ID, Version int64
	ToBlock     uint64     `db:"to_block"`
	ToTime      time.Time  `db:"to_time"`
	CaughtUpAt  time.Time  `db:"caught_up_at"`
	StuckSince  *time.Time `db:"stuck_since"`
	Span        uint64
	members     []member
}

type member struct {
	Address   common.Address
	FromBlock uint64    `db:"from_block"`
	FromTime  time.Time `db:"from_time"`
	Holding   *postgres.Big
}

func addressesOf(members []member) []common.Address {
	addresses := make([]common.Address, len(members))
	for i, m := range members {
		addresses[i] = m.Address
	}
	return addresses
}

func timeOf(b chain.Block) time.Time { return time.Unix(int64(b.Time), 0).UTC() }

// tokens does not depend on the order in which the stablecoins are configured.
func (c Chain) tokens() []byte {
	return fingerprint(slices.SortedFunc(slices.Values(c.Stablecoins), common.Address.Cmp)...)
}

// loadGroup gives a group that is gone no members.
func (f *follower) loadGroup(ctx context.Context, id int64) (group, error) {
	var g group
	err := f.cfg.DB.GetContext(ctx, &g, `SELECT id, version, to_block, to_time, caught_up_at, stuck_since, span FROM wallet_groups WHERE id = $1`, id)
	if errors.Is(err, sql.ErrNoRows) {
		return group{}, nil
	}
	if err == nil {
		err = f.cfg.DB.SelectContext(ctx, &g.members, `SELECT address, from_block, from_time, holding FROM wallet_windows WHERE group_id = $1`, id)
	}
	if err != nil {
		return g, fmt.Errorf("load a group of wallets: %w", err)
	}
	return g, nil
}

// change saves a group along with what fn writes, unless it has changed since it was loaded.
func (f *follower) change(ctx context.Context, g group, fn func(tx *sqlx.Tx) error) error {
	return postgres.InTx(ctx, f.cfg.DB, func(tx *sqlx.Tx) error {
		err := tx.GetContext(ctx, &g.Version, `
			UPDATE wallet_groups SET (version, to_block, to_time, caught_up_at, stuck_since, span) = (version + 1, $3, $4, $5, $6, $7)
			WHERE id = $1 AND version = $2 RETURNING version`,
			g.ID, g.Version, g.ToBlock, g.ToTime, g.CaughtUpAt, g.StuckSince, g.Span)
		if errors.Is(err, sql.ErrNoRows) {
			return errOvertaken
		}
		if err == nil {
			err = fn(tx)
		}
		if err != nil {
			return fmt.Errorf("store transfers: %w", err)
		}
		return nil
	})
}

// adapt narrows the span to what the nodes served, and otherwise lets it grow back.
func (g *group) adapt(asked, served uint64) {
	if served < asked {
		g.Span = served
	} else {
		g.Span = min(maxSpan, g.Span+g.Span/8+1)
	}
}

// enrol gives an empty window to each wallet that counts and has none. Windows of other stablecoins go.
func (f *follower) enrol(ctx context.Context) error {
	db := f.cfg.DB
	if _, err := db.ExecContext(ctx, `DELETE FROM wallet_groups WHERE chain_id = $1 AND tokens IS DISTINCT FROM $2`, f.ChainID, f.tokens()); err != nil || len(f.Stablecoins) == 0 {
		return err
	}
	var fresh []common.Address
	err := db.SelectContext(ctx, &fresh, `
		SELECT address FROM `+counted+` AS c WHERE NOT EXISTS (SELECT FROM wallet_windows w WHERE w.chain_id = $2 AND w.address = c.address)`,
		f.cfg.Escrow.ChainID, f.ChainID)
	if err != nil || len(fresh) == 0 {
		return err
	}
	head, err := f.Client.Head(ctx, finalityDepth)
	if err != nil {
		return err
	}
	final, err := f.Client.BlockAt(ctx, head.Final)
	for len(fresh) > 0 && err == nil {
		err = postgres.InTx(ctx, db, func(tx *sqlx.Tx) (err error) {
			fresh, err = f.fill(ctx, tx, fresh, final)
			return err
		})
	}
	return err
}

// fill adds wallets to the newest group, or to a new one that starts after final, and returns those left over.
func (f *follower) fill(ctx context.Context, tx *sqlx.Tx, wallets []common.Address, final chain.Block) ([]common.Address, error) {
	if err := postgres.Lock(ctx, tx, fmt.Sprint("wallet groups ", f.ChainID)); err != nil {
		return nil, err
	}
	var newest struct{ ID, Size int }
	err := tx.GetContext(ctx, &newest, `
		SELECT id, (SELECT count(*) FROM wallet_windows WHERE group_id = g.id) AS size
		FROM wallet_groups g WHERE chain_id = $1 ORDER BY id DESC LIMIT 1`, f.ChainID)
	if errors.Is(err, sql.ErrNoRows) || newest.Size >= groupSize {
		err = tx.GetContext(ctx, &newest, `
			INSERT INTO wallet_groups (chain_id, tokens, to_block, to_time, span) VALUES ($1, $2, $3, $4, $5) RETURNING id, 0 AS size`,
			f.ChainID, f.tokens(), final.Number, timeOf(final), maxSpan)
	}
	if err != nil {
		return nil, err
	}
	room := min(len(wallets), groupSize-newest.Size)
	_, err = tx.ExecContext(ctx, `
		WITH g AS (UPDATE wallet_groups SET version = version + 1 WHERE id = $1 RETURNING *)
		INSERT INTO wallet_windows (chain_id, address, group_id, from_block, from_time)
		SELECT g.chain_id, address, g.id, g.to_block + 1, g.to_time FROM g, unnest($2::bytea[]) AS address
		ON CONFLICT DO NOTHING`,
		newest.ID, addressArray(wallets[:room]))
	return wallets[room:], err
}
