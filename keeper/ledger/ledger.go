// Package ledger mirrors every job of the escrow contract in the database. It
// needs view calls only; logs, where a node serves them, make it quicker and
// add transactions to the timelines.
package ledger

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/postgres"
)

// Channel is the PostgreSQL channel on which a job's id is sent when it changes.
const Channel = "jobs"

// ErrNoJob means that no job has the id.
var ErrNoJob = errors.New("no such job")

// A Hook is called when a job appears or its chain state changes, inside the
// transaction that stores it. An error undoes both. before is nil for a new job.
type Hook func(ctx context.Context, tx *sqlx.Tx, before *Job, after Job) error

// Config sets up a [Ledger].
type Config struct {
	DB     *sqlx.DB
	Chain  *chain.Client
	Escrow *escrow.Escrow
	// FinalityDepth is how many blocks count as final when the chain's own finality stalls.
	FinalityDepth uint64
	OnChange      Hook
	Log           *slog.Logger
}

// A Ledger writes the mirror. This package's functions read it.
type Ledger struct {
	cfg       Config
	rotations rotations
	// share is how many new jobs the next Sync may read.
	share uint64
	// unlogged is the first block whose logs no node has given, to ask for again.
	unlogged uint64
}

// Open ties a new database to the escrow contract, and fails on one that mirrors another.
func Open(ctx context.Context, cfg Config) (*Ledger, error) {
	genesis, err := cfg.Chain.BlockAt(ctx, 0)
	if err != nil {
		return nil, err
	}
	_, err = cfg.DB.ExecContext(ctx, `INSERT INTO ledger_cursor (chain_id, genesis, commerce, block_hash) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		cfg.Escrow.ChainID, genesis.Hash, cfg.Escrow.Commerce, common.Hash{})
	if err != nil {
		return nil, fmt.Errorf("open the ledger: %w", err)
	}
	at, err := loadCursor(ctx, cfg.DB, "")
	if err != nil {
		return nil, err
	}
	if at.ChainID != cfg.Escrow.ChainID || at.Commerce != cfg.Escrow.Commerce {
		return nil, fmt.Errorf("this database holds the jobs of %s on chain %d, not of %s on chain %d: use a database for each escrow",
			at.Commerce, at.ChainID, cfg.Escrow.Commerce, cfg.Escrow.ChainID)
	}
	if at.Genesis != genesis.Hash {
		return nil, fmt.Errorf("this database follows an earlier chain with id %d, which has since been made anew: use an empty database", at.ChainID)
	}
	return &Ledger{cfg: cfg, rotations: newRotations(), share: maxUrgent, unlogged: math.MaxUint64}, nil
}

// Refresh reads one job at a block and stores it, for someone who cannot wait
// for the next [Ledger.Sync]. Any process may call it.
func (l *Ledger) Refresh(ctx context.Context, at chain.Block, id uint64) (Job, error) {
	jobs, err := l.cfg.Escrow.Jobs(ctx, at.Number, id)
	if err != nil {
		return Job{}, err
	}
	read, exists := jobs[id]
	switch stored, err := Get(ctx, l.cfg.DB, id); {
	case err == nil && (at.Number < stored.block || exists && stored.Equal(remembering(&stored, read))):
		return stored, nil // the node is behind the ledger, or has no news
	case !exists:
		return Job{}, ErrNoJob
	}
	err = postgres.InTx(ctx, l.cfg.DB, func(tx *sqlx.Tx) error {
		previous, err := loadCursor(ctx, tx, forUpdate)
		if err != nil || at.Number < previous.Block {
			return err
		}
		return l.apply(ctx, tx, previous, reading{at: at, ids: []uint64{id}, latest: jobs})
	})
	if err != nil {
		return Job{}, fmt.Errorf("store job %d: %w", id, err)
	}
	return Get(ctx, l.cfg.DB, id)
}
