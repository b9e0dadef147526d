package rebalance

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/chain"
)

// maxPositions is the most that are read of one wallet, closed ones included.
const maxPositions = 300

// findings are the positions that a request means.
type findings struct {
	// positions has the one to report on first.
	positions []*position
	// unreadable holds the ids of a wallet's positions whose token gives no decimals.
	unreadable []*big.Int
}

func (r *reader) find(ctx context.Context, req request) (findings, error) {
	ids := []*big.Int{req.id}
	if req.id == nil {
		var err error
		if ids, err = r.idsOf(ctx, req.wallet); err != nil {
			return findings{}, fmt.Errorf("list the wallet's positions: %w", err)
		}
		if len(ids) == 0 {
			return findings{}, agents.Refuse("%s holds no PancakeSwap V3 position, staked or not: give a wallet that does, or a position's id", req.wallet)
		}
	}
	found, err := r.read(ctx, ids, req.id == nil)
	switch {
	case err != nil:
		return findings{}, fmt.Errorf("read PancakeSwap: %w", err)
	case len(found.positions) == 0 && len(found.unreadable) > 0:
		return findings{}, agents.Refuse("a token of position %s does not say its decimals, so its amounts cannot be told", found.unreadable[0])
	case len(found.positions) == 0:
		return findings{}, agents.Refuse("every PancakeSwap V3 position of %s is closed, with nothing to collect: there is nothing to rebalance", req.wallet)
	}
	slices.SortFunc(found.positions, mostPressing)
	return found, nil
}

// idsOf lists a wallet's positions. MasterChef lists the staked ones with the manager's functions.
func (r *reader) idsOf(ctx context.Context, wallet common.Address) ([]*big.Int, error) {
	holders := []common.Address{r.cfg.PositionManager, r.cfg.MasterChef}
	var counts, asked []*chain.Result[*big.Int]
	for _, holder := range holders {
		counts = append(counts, chain.View(r.batch, holder, managerABI.PackBalanceOf(wallet), managerABI.UnpackBalanceOf))
	}
	if err := r.batch.Run(ctx); err != nil {
		return nil, err
	}
	if total := add(counts[0].Value, counts[1].Value); total.Cmp(big.NewInt(maxPositions)) > 0 {
		return nil, agents.Refuse("%s holds %s positions, and at most %d are searched: give one position's id", wallet, total, maxPositions)
	}
	for i, holder := range holders {
		for index := range counts[i].Value.Int64() {
			data := managerABI.PackTokenOfOwnerByIndex(wallet, big.NewInt(index))
			asked = append(asked, chain.View(r.batch, holder, data, managerABI.UnpackTokenOfOwnerByIndex))
		}
	}
	if err := r.batch.Run(ctx); err != nil {
		return nil, err
	}
	ids := make([]*big.Int, len(asked))
	for i, id := range asked {
		ids[i] = id.Value
	}
	return ids, nil
}

// mostPressing puts positions that are adrift first and closed ones last, and among equals the largest.
func mostPressing(a, b *position) int {
	urgency := func(p *position) int {
		if p.adrift() {
			return 2
		}
		return p.liquidity.Sign()
	}
	return cmp.Or(urgency(b)-urgency(a), b.oracleUSD().Cmp(a.oracleUSD()), a.id.Cmp(b.id))
}
