package money

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/contracts/chain"
)

const (
	// suspectCount is the lowest cap that nodes commonly put on an answer, some without saying so.
	suspectCount = 1000
	// A node is left alone for long after refusing logs, and briefly after lacking a block.
	refusalRest, lagRest = 10 * time.Minute, 30 * time.Second
	// patience is how long a node that has served logs is waited for, before another is believed alone.
	patience = time.Hour
)

var (
	transferTopic          = crypto.Keccak256Hash([]byte("Transfer(address,address,uint256)"))
	authorizationUsedTopic = crypto.Keccak256Hash([]byte("AuthorizationUsed(address,bytes32)"))
)

// A source is a node, and what it has shown of its logs.
type source struct {
	chain.Node
	tokens []common.Address
	// A node may serve new logs and not old ones.
	ahead, behind record
	// It gave the logs of this block, so it is taken to have all later ones.
	witnessed fading
}

type record struct{ servedAt, restUntil time.Time }

func (s *source) record(q Query) *record {
	if q.Backwards {
		return &s.behind
	}
	return &s.ahead
}

func (s *source) servedLately(q Query) bool { return time.Since(s.record(q).servedAt) < patience }

// An answer is one node's transfers in a range of blocks, in order.
type answer struct {
	source   *source
	from, to uint64
	entries  []entry
	// times are those that the logs came with, by block.
	times map[uint64]uint64
}

type entry struct {
	block           uint64
	tx              common.Hash
	index           uint
	token, from, to common.Address
	value           common.Hash
	authorized      bool
}

func (a *answer) narrow(from, to uint64) {
	a.from, a.to = from, to
	a.entries = slices.DeleteFunc(a.entries, func(e entry) bool { return e.block < from || e.block > to })
}

// equals leaves out the logs' indexes, in which clients differ on chains with system transactions.
func (a answer) equals(b answer) bool {
	return slices.EqualFunc(a.entries, b.entries, func(x, y entry) bool {
		x.index = y.index
		return x == y
	})
}

func (a answer) isShorterThan(b answer) bool { return len(a.entries) < len(b.entries) }

// read halves the range until the node serves it.
func (s *source) read(ctx context.Context, q Query) (answer, error) {
	record := s.record(q)
	if !q.Insist && time.Now().Before(record.restUntil) {
		return answer{}, ErrResting
	}
	fail := func(rest time.Duration, err error) (answer, error) {
		if ctx.Err() == nil {
			record.restUntil = time.Now().Add(rest)
		}
		return answer{}, err
	}
	// A node that is behind says that the blocks it lacks have no logs.
	if _, err := s.Headers(ctx, q.To); err != nil {
		return fail(lagRest, err)
	}
	a, err := s.ask(ctx, q)
	for errors.Is(err, chain.ErrTooWide) && q.From < q.To {
		if half := (q.To - q.From + 1) / 2; q.Backwards {
			q.From = q.To - half + 1
		} else {
			q.To = q.From + half - 1
		}
		a, err = s.ask(ctx, q)
	}
	if errors.Is(err, chain.ErrTooWide) && s.servesLogs(ctx, q) {
		// Anyone can fill a block with one wallet's transfers, which must not cost all the others this node.
		return answer{}, fmt.Errorf("%w: block %d has too many: %w", ErrInDoubt, q.From, err)
	}
	if err == nil {
		err = s.witness(ctx, a)
	}
	if err != nil {
		return fail(refusalRest, err)
	}
	record.servedAt, record.restUntil = time.Now(), time.Time{}
	return a, nil
}

// servesLogs asks for the transfers of no address.
func (s *source) servesLogs(ctx context.Context, q Query) bool {
	_, err := s.logs(ctx, q, []common.Hash{transferTopic}, []common.Hash{common.MaxHash})
	return err == nil
}

func (s *source) ask(ctx context.Context, q Query) (answer, error) {
	wallets := make([]common.Hash, len(q.Wallets))
	for i, wallet := range q.Wallets {
		wallets[i] = common.BytesToHash(wallet[:])
	}
	received, err := s.logs(ctx, q, []common.Hash{transferTopic}, nil, wallets)
	if err != nil {
		return answer{}, err
	}
	sent, err := s.logs(ctx, q, []common.Hash{transferTopic}, wallets)
	if err != nil {
		return answer{}, err
	}
	isNothing := func(l types.Log) bool { return common.BytesToHash(l.Data) == common.Hash{} }
	received, sent = slices.DeleteFunc(received, isNothing), slices.DeleteFunc(sent, isNothing)
	used, err := s.authorizations(ctx, q, received)
	if err != nil {
		return answer{}, err
	}

	a := answer{source: s, from: q.From, to: q.To, times: map[uint64]uint64{}}
	for i, l := range slices.Concat(received, sent) {
		a.times[l.BlockNumber] = l.BlockTimestamp
		a.entries = append(a.entries, entry{
			block: l.BlockNumber, tx: l.TxHash, index: l.Index, token: l.Address, value: common.BytesToHash(l.Data),
			from: common.BytesToAddress(l.Topics[1][:]), to: common.BytesToAddress(l.Topics[2][:]),
			authorized: i < len(received) && used[authorizationOf(l)],
		})
	}
	// One between two of the wallets is in both lists, and the first has its authorisation.
	order := func(x, y entry) int { return cmp.Or(cmp.Compare(x.block, y.block), cmp.Compare(x.index, y.index)) }
	slices.SortStableFunc(a.entries, order)
	a.entries = slices.CompactFunc(a.entries, func(x, y entry) bool { return order(x, y) == 0 && x.tx == y.tx })
	return a, nil
}

type authorization struct {
	tx, payer common.Hash
	token     common.Address
}

// authorizationOf takes either event, as both name the payer first.
func authorizationOf(l types.Log) authorization {
	return authorization{l.TxHash, l.Topics[1], l.Address}
}

// authorizations returns those that the transfers' payers used.
func (s *source) authorizations(ctx context.Context, q Query, transfers []types.Log) (map[authorization]bool, error) {
	var payers []common.Hash
	for _, l := range transfers {
		payers = append(payers, l.Topics[1])
	}
	slices.SortFunc(payers, common.Hash.Cmp)
	used := map[authorization]bool{}
	for some := range slices.Chunk(slices.Compact(payers), 500) {
		logs, err := s.logs(ctx, q, []common.Hash{authorizationUsedTopic}, some)
		if err != nil {
			return nil, err
		}
		for _, l := range logs {
			used[authorizationOf(l)] = true
		}
	}
	return used, nil
}

// logs returns the stablecoins' logs of an event with two indexed arguments, if they are what was asked for.
func (s *source) logs(ctx context.Context, q Query, topics ...[]common.Hash) ([]types.Log, error) {
	logs, err := s.Logs(ctx, q.From, q.To, s.tokens, topics...)
	if err != nil {
		return nil, err
	}
	if len(logs) >= suspectCount && q.From < q.To {
		return nil, chain.ErrTooWide
	}
	for _, l := range logs {
		matches := !l.Removed && l.BlockNumber >= q.From && l.BlockNumber <= q.To && slices.Contains(s.tokens, l.Address) && len(l.Topics) == 3
		for i, allowed := range topics {
			matches = matches && (allowed == nil || slices.Contains(allowed, l.Topics[i]))
		}
		if !matches {
			return nil, fmt.Errorf("node %s gave a log that was not asked for", s)
		}
	}
	return logs, nil
}

// witness finds out a node that says "none" of logs that it has dropped, or never serves.
// A header's bloom shows for certain whether its block has any log.
func (s *source) witness(ctx context.Context, a answer) error {
	if s.witnessed.fresh() && s.witnessed.block <= a.from {
		return nil
	}
	ends, err := s.Headers(ctx, a.from, a.to)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(ends, func(h chain.Header) bool { return h.HasLogs })
	if i < 0 {
		return nil
	}
	block := ends[i].Number
	logs, err := s.Logs(ctx, block, block, nil)
	if err != nil { // some nodes want a contract named, which leaves this test undecided
		return ctx.Err()
	}
	if len(logs) == 0 {
		return fmt.Errorf("node %s says that block %d has no logs, and its header says that it has", s, block)
	}
	s.witnessed.set(block)
	return nil
}
