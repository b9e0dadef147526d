package wallets

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/internal/money"
)

const (
	// PaidJob is SQL that is true of a job j that was paid for, and by neither a sponsor nor the account that it paid.
	PaidJob = `j.status = 'completed' AND j.budget > 0 AND j.client <> j.provider AND j.client NOT IN (SELECT address FROM sponsors)`
	// jobDate is when a job j was paid. The ledger may first read it long after, so the time that it fell due bounds that.
	jobDate = `to_timestamp(least(j.changed_at, nullif(j.submitted_at, 0) + j.dispute_window))`
)

// A jobRow is all the paid jobs between two accounts, under one listing or none.
type jobRow struct {
	Client, Provider common.Address
	Listing          string
	// ID and At are the latest one's.
	ID uint64
	At time.Time
	// These are of the period only.
	Count, Unpriced int
	Amount          postgres.Big
}

// jobIndex finds rows by the accounts and the listing that they name.
type jobIndex struct {
	byClient, byProvider map[common.Address][]*jobRow
	byListing            map[string][]*jobRow
}

// loadJobs reads the jobs of these accounts and listings, with their amounts in dollars.
func (w *Watcher) loadJobs(ctx context.Context, q sqlx.QueryerContext, accounts []common.Address, refs []string, since time.Time) (jobIndex, error) {
	escrow := w.cfg.Escrow
	priced := w.chains[escrow.ChainID] != nil && slices.Contains(w.chains[escrow.ChainID].Stablecoins, escrow.Token)
	var rows []*jobRow
	err := sqlx.SelectContext(ctx, q, &rows, `
		SELECT client, provider, coalesce(listing, '') AS listing, (array_agg(id ORDER BY at DESC, id DESC))[1] AS id, max(at) AS at,
			count(*) FILTER (WHERE at > $3) AS count, count(*) FILTER (WHERE at > $3 AND NOT priced) AS unpriced,
			coalesce(sum(budget) FILTER (WHERE at > $3 AND priced), 0) AS amount
		FROM (
			SELECT id, client, provider, listing, budget, `+jobDate+` AS at, $4 AND token = $5 AS priced FROM jobs j
			WHERE `+PaidJob+` AND (j.provider = ANY ($1) OR j.client = ANY ($1) OR j.listing = ANY ($2))
		) AS j GROUP BY 1, 2, 3`,
		addressArray(accounts), pq.StringArray(refs), since, priced, escrow.Token)
	if err != nil {
		return jobIndex{}, fmt.Errorf("load paid jobs: %w", err)
	}
	index := jobIndex{map[common.Address][]*jobRow{}, map[common.Address][]*jobRow{}, map[string][]*jobRow{}}
	for _, row := range rows {
		row.Amount.Int = money.Dollars(row.Amount.Int, escrow.Decimals)
		index.byClient[row.Client] = append(index.byClient[row.Client], row)
		if row.Listing != "" { // which says whose it is, whoever else has that address
			index.byListing[row.Listing] = append(index.byListing[row.Listing], row)
		} else {
			index.byProvider[row.Provider] = append(index.byProvider[row.Provider], row)
		}
	}
	return index, nil
}

// tellOfJobs passes on the agents whose jobs have been paid since it last looked.
func (w *Watcher) tellOfJobs(ctx context.Context) error {
	var rows []struct {
		Client, Provider common.Address
		Block            int64
	}
	err := w.cfg.DB.SelectContext(ctx, &rows, `
		SELECT client, provider, max(block) AS block FROM jobs j WHERE `+PaidJob+` AND j.block > $1 GROUP BY 1, 2`, w.jobsBlock)
	if err != nil {
		return fmt.Errorf("find newly paid jobs: %w", err)
	}
	var accounts []common.Address
	last := w.jobsBlock
	for _, row := range rows {
		accounts, last = append(accounts, row.Client, row.Provider), max(last, row.Block)
	}
	if err := postgres.InTx(ctx, w.cfg.DB, func(tx *sqlx.Tx) error { return w.cfg.tell(ctx, tx, accounts) }); err != nil {
		return err
	}
	w.jobsBlock = last
	return nil
}
