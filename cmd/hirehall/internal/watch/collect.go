package watch

import (
	"context"
	"math"
	"math/big"
	"strconv"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/human"
)

// A collector turns readings into metrics at each scrape. What could not be read is left out.
type collector struct {
	*Watcher
	chains  map[*chain.Client]uint64
	sockets func() int
}

// Describe says nothing, which is how a collector declares that its metrics come and go.
func (collector) Describe(chan<- *prometheus.Desc) {}

func (c collector) Collect(metrics chan<- prometheus.Metric) {
	out := sink(metrics)
	c.collectProcess(out)
	books, funds := c.look(context.Background())
	out.gauge("database_up", "Whether the database answered.", oneIf(books.known), nil)
	if books.known {
		collectBooks(out, books.value)
	}
	if funds.known {
		c.collectFunds(out, funds.value)
	}
}

func (c collector) collectProcess(out sink) {
	out.gauge("leader", "Whether this process does the duties.", oneIf(c.cfg.Duties.Leads()), nil)
	out.gauge("sockets", "Open websockets.", float64(c.sockets()), nil)
	out.gauge("sockets_limit", "How many websockets may be open.", float64(c.cfg.Settings.Limits.Sockets), nil)
	for _, d := range c.cfg.Duties.Statuses() {
		out.counter("duty_failures_total", "Runs of a duty that failed in this process.", d.Failures, labels{"duty": d.Name})
	}
	// Several clients may share a chain and a host.
	type node struct{ chain, host string }
	calls, failures := map[node]uint64{}, map[node]uint64{}
	for client, id := range c.chains {
		for _, tally := range client.Tallies() {
			n := node{strconv.FormatUint(id, 10), tally.Host}
			calls[n] += tally.Calls
			failures[n] += tally.Failures
		}
	}
	for n := range calls {
		out.counter("rpc_calls_total", "Tries at a node. A batch is one.", calls[n], labels{"chain": n.chain, "host": n.host})
		out.counter("rpc_failures_total", "Tries that a node failed. A revert is none.", failures[n], labels{"chain": n.chain, "host": n.host})
	}
}

func collectBooks(out sink, b books) {
	if b.position.Block > 0 {
		out.gauge("ledger_block", "The last block that was read.", float64(b.position.Block), nil)
		out.gauge("ledger_age_seconds", "How long ago it was read.", b.position.Age.Seconds(), nil)
		out.gauge("finality_stalled", "Whether finality rests on depth alone.", oneIf(b.position.Stalled), nil)
	}
	for stage, count := range b.stages {
		out.gauge("jobs", "Jobs in escrow that are ours to deliver.", float64(count), labels{"stage": stage})
	}
	out.gauge("oldest_undelivered_job_seconds", "How long the oldest job that we owe has been funded.", b.undelivered, nil)
	out.gauge("oldest_undelivered_own_job_seconds", "The same, among first-party agents' jobs.", b.ownUndelivered, nil)
	out.gauge("oldest_overdue_job_seconds", "How long the oldest job that we delivered has been due and unsettled.", b.overdue, nil)
	for role, p := range b.pending {
		out.gauge("pending_transactions", "Transactions that are not mined.", float64(p.Count), labels{"account": role})
		out.gauge("oldest_pending_transaction_seconds", "The age of the oldest of them.", p.Oldest, labels{"account": role})
	}
	for _, d := range b.duties {
		out.gauge("duty_overdue", "Whether a duty has gone too long without a success.", oneIf(d.overdue), labels{"duty": d.Name})
		if d.Succeeded.Valid {
			out.gauge("duty_last_success_timestamp_seconds", "When a duty last succeeded, on any process.", float64(d.Succeeded.Time.Unix()), labels{"duty": d.Name})
		}
	}
}

func (c collector) collectFunds(out sink, f funds) {
	out.gauge("job_fee_coins", "What the largest job's submit costs now.", whole(f.fee, human.CoinDecimals), nil)
	gas := func(name string, amount *big.Int) {
		out.gauge("balance_coins", "An account's gas money.", whole(amount, human.CoinDecimals), labels{"account": name})
	}
	for _, b := range f.balances {
		gas(b.role, b.gas)
	}
	if f.sponsorTokens != nil {
		out.gauge("sponsor_tokens", "The sponsor's balance, in whole tokens.", whole(f.sponsorTokens, int(c.cfg.Escrow.Decimals)), nil)
	}
	for _, s := range f.sessions {
		gas(s.slug, s.Balance)
		out.gauge("session_active", "Whether a first-party agent's session could submit a job.", oneIf(s.State == account.Active), labels{"agent": s.slug})
		if s.Expiry != 0 {
			out.gauge("session_expiry_timestamp_seconds", "When that session expires.", float64(s.Expiry), labels{"agent": s.slug})
		}
	}
}

type (
	labels = prometheus.Labels
	sink   chan<- prometheus.Metric
)

func (s sink) gauge(name, help string, value float64, l labels) {
	s <- prometheus.MustNewConstMetric(prometheus.NewDesc("hirehall_"+name, help, nil, l), prometheus.GaugeValue, value)
}

func (s sink) counter(name, help string, value uint64, l labels) {
	s <- prometheus.MustNewConstMetric(prometheus.NewDesc("hirehall_"+name, help, nil, l), prometheus.CounterValue, float64(value))
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func whole(amount *big.Int, decimals int) float64 {
	units, _ := amount.Float64()
	return units / math.Pow10(decimals)
}
