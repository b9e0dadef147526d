package money

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
)

// Why [Reader.Transfers] covered nothing, though the chain may be sound.
var (
	// ErrNoLogs means that the nodes that were asked did not give the logs.
	ErrNoLogs = errors.New("the logs are not served")
	// ErrResting means that a node failed a while ago, and was not asked again yet.
	ErrResting = errors.New("the nodes that refused logs are being left alone")
	// ErrInDoubt means that the logs of these wallets differ between nodes, do not explain a balance, or are too many for one answer.
	ErrInDoubt = errors.New("the logs are in doubt")
)

// A Query asks for the transfers to and from some wallets, in blocks that are final.
type Query struct {
	// Wallets should be at most 1,000, which is as many topics as nodes take.
	Wallets []common.Address
	// From is at least 1.
	From, To uint64
	// Backwards means that a narrower range keeps To, and not From.
	Backwards bool
	// Insist asks even the nodes that failed a while ago.
	Insist bool
	// Opening is what wallets held in stablecoins just before From, where that is known.
	Opening map[common.Address]*big.Int
}

// A Stretch is all the transfers of some blocks.
type Stretch struct {
	From, To  chain.Block
	Transfers []Transfer
	// CrossChecked means that two nodes agreed on it.
	CrossChecked bool
	// Closing is what wallets held in stablecoins at To, if that was read.
	Closing map[common.Address]*big.Int
}

// A Transfer is a stablecoin's, of more than nothing.
type Transfer struct {
	From, To common.Address
	Dollars  *big.Int
	Block    uint64
	At       time.Time
	// X402 means that its transaction used an EIP-3009 authorisation of its payer's, on
	// the same token. It is looked for only if the recipient is one of the query's wallets.
	X402 bool
}

// Transfers covers as much of the query's range as the nodes will serve at once.
//
// Nodes give empty or cut logs as success. So two must agree, where two serve logs at all,
// and a lone node's must explain the change in each balance, where a node has the state.
func (r *Reader) Transfers(ctx context.Context, q Query) (Stretch, error) {
	if err := r.learnDecimals(ctx); err != nil {
		return Stretch{}, err
	}
	agreed, crossChecked, err := r.agree(ctx, q)
	if err != nil {
		return Stretch{}, err
	}
	s, err := r.date(ctx, agreed)
	if err != nil {
		return Stretch{}, err
	}
	if s.CrossChecked = crossChecked; !crossChecked {
		if s.Closing, err = r.reconcile(ctx, q, s); err != nil {
			return Stretch{}, err
		}
	}
	return s, nil
}

// agree asks one node after another, until two give the same answer and none a longer one.
func (r *Reader) agree(ctx context.Context, q Query) (_ answer, crossChecked bool, _ error) {
	var (
		answers  []answer
		failures []error
		awaited  bool
	)
	for _, s := range r.sources {
		a, err := s.read(ctx, q)
		if ctx.Err() != nil {
			return answer{}, false, ctx.Err()
		}
		if err != nil {
			if !errors.Is(err, ErrResting) {
				failures = append(failures, err)
			}
			awaited = awaited || s.servedLately(q)
			continue
		}
		q.From, q.To = a.from, a.to
		for i := range answers {
			answers[i].narrow(a.from, a.to)
		}
		if slices.ContainsFunc(answers, a.equals) && !slices.ContainsFunc(answers, a.isShorterThan) {
			return a, true, nil
		}
		answers = append(answers, a)
	}
	switch {
	case len(answers) > 1:
		return answer{}, false, fmt.Errorf("%w: nodes %s and %s differ on blocks %d to %d", ErrInDoubt, answers[0].source, answers[1].source, q.From, q.To)
	case len(answers) == 1 && !awaited:
		return answers[0], false, nil
	case len(failures) == 0:
		return answer{}, false, ErrResting
	}
	err := errors.Join(failures...)
	if !errors.Is(err, ErrInDoubt) {
		err = fmt.Errorf("%w: %w", ErrNoLogs, err)
	}
	return answer{}, false, err
}

// date reads the times that the logs lack.
func (r *Reader) date(ctx context.Context, a answer) (Stretch, error) {
	times, undated := map[uint64]uint64{}, []uint64{a.from, a.to}
	for _, e := range a.entries {
		if times[e.block] = a.times[e.block]; times[e.block] == 0 {
			undated = append(undated, e.block)
		}
	}
	headers, err := a.source.Headers(ctx, slices.Compact(slices.Sorted(slices.Values(undated)))...)
	if err != nil {
		return Stretch{}, fmt.Errorf("date transfers: %w", err)
	}
	for _, header := range headers {
		times[header.Number] = header.Time
	}
	s := Stretch{From: headers[0].Block, To: headers[len(headers)-1].Block}
	for _, e := range a.entries {
		s.Transfers = append(s.Transfers, Transfer{
			From: e.from, To: e.to, Dollars: Dollars(e.value.Big(), r.decimals[e.token]),
			Block: e.block, At: time.Unix(int64(times[e.block]), 0).UTC(), X402: e.authorized,
		})
	}
	return s, nil
}

// reconcile checks that the transfers explain each wallet's change of balance, and returns the closing balances.
func (r *Reader) reconcile(ctx context.Context, q Query, s Stretch) (map[common.Address]*big.Int, error) {
	closing, err := r.held(ctx, s.To.Number, q.Wallets)
	if err != nil || closing == nil {
		return nil, err
	}
	unknown := slices.DeleteFunc(slices.Clone(q.Wallets), func(wallet common.Address) bool { return q.Opening[wallet] != nil })
	read, err := r.held(ctx, s.From.Number-1, unknown)
	if err != nil {
		return nil, err
	}
	expected := map[common.Address]*big.Int{}
	for _, opening := range []map[common.Address]*big.Int{q.Opening, read} {
		for wallet, dollars := range opening {
			expected[wallet] = new(big.Int).Set(dollars)
		}
	}
	for _, t := range s.Transfers {
		if balance := expected[t.From]; balance != nil {
			balance.Sub(balance, t.Dollars)
		}
		if balance := expected[t.To]; balance != nil {
			balance.Add(balance, t.Dollars)
		}
	}
	for wallet, balance := range closing {
		if want := expected[wallet]; want != nil && want.Cmp(balance) != 0 {
			return nil, fmt.Errorf("%w: those of blocks %d to %d do not explain the balance of %s", ErrInDoubt, s.From.Number, s.To.Number, wallet)
		}
	}
	return closing, nil
}

// held returns the wallets' stablecoins at a block, or nil if no node has its state.
func (r *Reader) held(ctx context.Context, block uint64, wallets []common.Address) (map[common.Address]*big.Int, error) {
	if len(wallets) == 0 || r.pruned.fresh() && block <= r.pruned.block {
		return nil, nil
	}
	// Nodes have many ways to refuse an old state, so any answer that is an error is taken for one.
	switch _, err := r.client.CallAt(ctx, block, &chain.Multicall3, multicall.PackGetBlockNumber()); {
	case ctx.Err() != nil, errors.Is(err, chain.ErrUnavailable) && !errors.Is(err, chain.ErrNoState):
		return nil, errors.Join(err, ctx.Err())
	case err != nil:
		r.pruned.set(block)
		return nil, nil //nolint:nilerr // the state is gone, which is no failure
	}
	b := r.client.Batch(block)
	holdings := make([]holding, len(wallets))
	for i, wallet := range wallets {
		holdings[i] = r.addHolding(b, wallet, chain.Try) // a token may be younger than the block
	}
	if err := b.Run(ctx); err != nil {
		return nil, fmt.Errorf("read balances at block %d: %w", block, err)
	}
	held := map[common.Address]*big.Int{}
	for i, wallet := range wallets {
		held[wallet] = r.total(holdings[i])
	}
	return held, nil
}

// memory is how long what was learnt of a node is believed.
const memory = 10 * time.Minute

// A fading is a block number that is forgotten after a while.
type fading struct {
	block uint64
	at    time.Time
}

func (f *fading) set(block uint64) { *f = fading{block, time.Now()} }

func (f *fading) fresh() bool { return time.Since(f.at) < memory }
