package wallets

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/marketplace/internal/bap578"
)

// Facts returns what is stored of each of a chain's agents, by five queries and no request to a chain.
func (w *Watcher) Facts(ctx context.Context, q sqlx.QueryerContext, chainID uint64, agents []uint64, now time.Time) (map[uint64]Facts, error) {
	on := w.chain(chainID)
	rows, err := loadAgents(ctx, q, on, agents)
	if err != nil {
		return nil, err
	}
	links := make([][]link, len(rows))
	var refs []string
	for i, row := range rows {
		links[i] = row.links(chainID, w.cfg.Escrow.ChainID)
		if len(row.Accounts) > 0 {
			refs = append(refs, agentref.Format(chainID, row.ID))
		}
	}
	linked := slices.Concat(links...)
	stored, err := w.loadWallets(ctx, q, linked, on.Identity)
	if err != nil {
		return nil, err
	}
	// Any file can name the busiest wallets, so payments are loaded only for those that count.
	theirs := map[wallet]*walletRow{}
	var accounts []common.Address
	for _, l := range linked {
		if row := stored[l.wallet]; l.binding(row.Agents).Counts() {
			theirs[l.wallet], accounts = row, append(accounts, l.address)
		}
	}
	if err := loadTransfers(ctx, q, theirs, now.Add(-Period)); err != nil {
		return nil, err
	}
	jobs, err := w.loadJobs(ctx, q, accounts, refs, now.Add(-Period))
	if err != nil {
		return nil, err
	}

	facts := make(map[uint64]Facts, len(rows))
	for i, row := range rows {
		f := Facts{Own: row.own(links[i]), Validations: row.Validations}
		var counting []held
		for _, l := range links[i] {
			h := held{l.wallet, stored[l.wallet]}
			b := l.binding(h.Agents)
			if f.Bindings = append(f.Bindings, b); b.Counts() {
				counting = append(counting, h)
			}
			if row.Wallet != nil && l.wallet == (wallet{chainID, *row.Wallet}) && h.Nonce != nil {
				f.Activity = &Activity{Wallet: l.address, Nonce: *h.Nonce, Owned: *h.Owned, At: h.UsageAt.UTC()}
			}
		}
		slices.SortStableFunc(f.Bindings, func(a, b Binding) int { return cmp.Compare(b.Confidence, a.Confidence) })
		f.Balance = w.balance(counting)
		f.addWindows(counting)
		f.addPayments(counting, jobs, agentref.Format(chainID, row.ID))
		if token, ok := bap578.ParseToken(row.Claim); ok {
			if f.Bap578 = showToken(token, bap578.Reading{}); row.Token != nil {
				if err := json.Unmarshal(row.Token, f.Bap578); err != nil {
					return nil, fmt.Errorf("read the BAP-578 token of agent %d: %w", row.ID, err)
				}
			}
		}
		facts[row.ID] = f
	}
	return facts, nil
}

// chain returns a chain's settings, which are empty if it has none.
func (w *Watcher) chain(id uint64) (c Chain) {
	if f := w.chains[id]; f != nil {
		return f.Chain
	}
	c.ChainID = id
	return c
}

// held is a wallet with its readings.
type held struct {
	wallet
	*walletRow
}

func (a agentRow) own(links []link) []common.Address {
	var own []common.Address
	if a.Owner != nil {
		own = append(own, *a.Owner)
	}
	for _, account := range a.Accounts {
		own = append(own, common.BytesToAddress(account))
	}
	for _, l := range links {
		own = append(own, l.address)
	}
	slices.SortFunc(own, common.Address.Cmp)
	return slices.Compact(own)
}

func (w *Watcher) balance(counting []held) *Balance {
	total, most := Balance{Complete: true}, -1.0
	for _, h := range counting {
		if h.Dollars == nil {
			total.Complete = false
			continue
		}
		total.Dollars += *h.Dollars
		total.Complete = total.Complete && !*h.Unpriced && len(w.chain(h.chainID).Stablecoins) > 0
		if *h.Dollars > most {
			most, total.Wallet, total.At = *h.Dollars, h.address, h.BalanceAt.UTC()
		}
	}
	if most < 0 {
		return nil
	}
	return &total
}

func (f *Facts) addWindows(counting []held) {
	var shared Span
	for _, h := range counting {
		window, ok := h.window(h.chainID)
		if !ok {
			continue
		}
		if window.Blocks.From > 1 && window.From.After(shared.From) {
			shared.From = window.From
		}
		if len(f.Windows) == 0 || window.To.Before(shared.To) {
			shared.To = window.To
		}
		f.Windows = append(f.Windows, window)
	}
	if len(counting) > 0 && len(f.Windows) == len(counting) && !shared.To.Before(shared.From) {
		f.Covered = &shared
	}
}
