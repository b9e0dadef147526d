package watch

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace/api"
)

const (
	// staleAfter is how long the ledger may go without a new block.
	staleAfter = 30 * time.Second
	// lateAfter is how long a job may stay unsettled once it is due, or a transaction unmined.
	lateAfter = 2 * time.Minute
	// lowGasJobs is how many of the largest jobs an account should be able to pay for.
	lowGasJobs   = 20
	expiryNotice = 7 * 24 * time.Hour
)

const (
	databaseDown = "the database is not answering: check PostgreSQL, and the way to it"
	stopping     = "the server is stopping: ask another"
)

// problems are sentences that anyone may read, so none quotes an error.
type problems []string

func (p *problems) when(wrong bool, format string, args ...any) {
	if wrong {
		*p = append(*p, fmt.Sprintf(format, args...))
	}
}

// NotReady says why the server should get no requests.
func (w *Watcher) NotReady(ctx context.Context) []string {
	if w.stopping.Load() {
		return []string{stopping}
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	position := w.position.get(ctx)
	if !position.known {
		return []string{databaseDown}
	}
	return w.staleness(position.value)
}

// Health names all that is wrong, with the remedy.
func (w *Watcher) Health(ctx context.Context) api.Health {
	books, funds := w.look(ctx)
	health, p := api.Health{Status: api.HealthStatusOk}, problems{}
	p.when(w.stopping.Load(), stopping)
	p.when(!books.known, databaseDown)
	if books.known {
		p = append(p, w.judgeBooks(books.value)...)
		for _, d := range books.value.duties {
			shown := api.Duty{Name: d.Name}
			if d.Succeeded.Valid {
				shown.LastSuccess = new(d.Succeeded.Time.UTC())
			}
			health.Duties = append(health.Duties, shown)
		}
	}
	p.when(funds.failed, "balances and sessions could not be read from chain %d: check its nodes", w.cfg.Escrow.ChainID)
	if funds.known {
		p = append(p, w.judgeFunds(funds.value)...)
	}
	if health.Problems = p; len(p) > 0 {
		health.Status = api.HealthStatusDegraded
	}
	return health
}

func (w *Watcher) staleness(position ledger.Position) (p problems) {
	p.when(position.Age > staleAfter, "no block of chain %d has been read for %s: check its nodes", w.cfg.Escrow.ChainID, position.Age.Round(time.Second))
	return p
}

func (w *Watcher) judgeBooks(b books) problems {
	p := w.staleness(b.position)
	p.when(b.position.Stalled, "chain %d is not finalizing, so blocks count as final at a depth of %d: if it is so only on your nodes, use others",
		w.cfg.Escrow.ChainID, w.cfg.Settings.Escrow.FinalityDepth)
	p = append(p, b.senderProblems...)
	for _, sender := range w.senders() {
		oldest := b.pending[sender.role].Oldest
		p.when(oldest > lateAfter.Seconds(), "a transaction of the %s has been pending for %s: check the nodes, and escrow.max_gas_price", sender.role, span(oldest))
	}

	if slices.ContainsFunc(b.duties, func(d dutyRecord) bool { return d.Silence < leaderlessAfter.Seconds() }) {
		for _, d := range b.duties {
			p.when(d.Failing, "the %s duty keeps failing: the leader's log says why", d.Name)
			p.when(d.overdue && !d.Failing, "the %s duty is overdue, with no success for %s: see the leader's log, and restart it if it is stuck", d.Name, span(d.Idle))
		}
	} else {
		p = append(p, "no process is leading, so nothing is submitted or settled: restart the server whose session holds the advisory lock in PostgreSQL")
	}

	p.when(b.ownBlocked > 0, "this server's own agents' funded jobs are blocked (%d): each one's reason, in /api/v1/jobs?status=funded, names the remedy", b.ownBlocked)
	p.when(b.overdue > lateAfter.Seconds(), "a delivered job has been due for %s and is not settled: check the keeper's gas money, and the leader's log", span(b.overdue))
	return p
}

func (w *Watcher) judgeFunds(f funds) (p problems) {
	p.when(f.closed != "", "no hire can be made: %s", f.closed)
	enough := new(big.Int).Mul(f.fee, big.NewInt(lowGasJobs))
	judgeGas := func(h holder, gas *big.Int) {
		p.when(gas.Cmp(enough) < 0, "the %s is low on gas money, with %s: send the chain's coin to %s, until it has well over %s",
			h.role, human.Units(gas.String(), human.CoinDecimals), h.address, human.Units(enough.String(), human.CoinDecimals))
	}
	for _, b := range f.balances {
		judgeGas(b.holder, b.gas)
		if terms := w.cfg.Settings.Sponsor; b.role == "sponsor" && terms.OverallLimit > 0 {
			p.when(f.sponsorTokens.Cmp(terms.MaxPrice.Big()) < 0, "the sponsor is out of tokens for a hire at sponsor.max_price: send tokens to %s", b.address)
		}
	}
	for _, s := range f.sessions {
		if s.State != account.Active {
			p = append(p, fmt.Sprintf("the %s cannot submit: %s", s.holder.role, s.Detail))
			continue
		}
		judgeGas(s.holder, s.Balance)
		p.when(s.Expiry != 0 && s.Expiry < f.now+uint64(expiryNotice.Seconds()),
			"the %s's session expires at %s: run `hirehall setup` again to renew it", s.holder.role, human.Moment(time.Unix(int64(s.Expiry), 0)))
	}
	return p
}

func span(seconds float64) time.Duration { return time.Duration(seconds) * time.Second }
