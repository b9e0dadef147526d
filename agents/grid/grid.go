// Package grid is the agent that sizes a trading grid for a PancakeSwap V3
// pool from the pool's own price history, or says why no grid would pay.
package grid

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/analyst"
	"github.com/hirehall/hirehall/agents/internal/input"
	"github.com/hirehall/hirehall/contracts/chain"
)

// version must change whenever the same block and input would give other bytes.
const version = "1"

// Config says which deployments the agent reads.
type Config struct {
	// ChainID is the chain that reports name. A node of another chain is an error.
	ChainID uint64
	// Comptroller is Venus's, which gives tokens their names and dollar prices.
	Comptroller common.Address
	// Factory and Quoter are PancakeSwap V3's factory and QuoterV2.
	Factory, Quoter common.Address
	// Router is PancakeSwap V3's SwapRouter. It is never read, only named in the
	// advice to swap, which names no contract if this is zero.
	Router common.Address
	// GasPrice is in wei. It is set rather than read, so that a report can be repeated.
	GasPrice *big.Int
}

// New returns an agent that reads through market, a client of the chain that the pools are on.
func New(market *chain.Client, cfg Config) agents.FirstParty {
	return analyst.New(market, cfg.ChainID, analyst.Spec[request]{
		Entry: agents.Entry{Slug: "grid", Version: version, Product: "grid_parameters", Example: "BNB/USDT"},
		Name:  "Grid parameters",
		Description: "The range, spacing and orders of a trading grid on a PancakeSwap V3 pool, from the volatility in " +
			"the pool's own price history. Counts the fee, price impact and gas, and says so when no grid would cover them " +
			"or the pool has too little history.",
		Category: "trading",
		Input: input.Form{Title: "Pair or pool", Description: "A pair such as BNB/USDT or BTC/USDT 0.05%, or a pool's address", Options: []input.Option{
			input.Number(capitalUSD).Option("Capital in USD", "What the grid trades with, such as $10,000 or 10k"),
			horizonHours.Option("Horizon in hours", "How long the price should stay in the range"),
		}},
		Parse: parse, Analyse: cfg.analyse,
	})
}

func (cfg Config) analyse(ctx context.Context, at analyst.Block, req request) (analyst.Report, error) {
	r := &reader{cfg: cfg, batch: at.Batch, now: uint32(at.Time)}
	m, err := r.readMarket(ctx, req)
	if refusal, ok := errors.AsType[*agents.Refusal](err); ok {
		return nil, refusal
	}
	if err != nil {
		return nil, fmt.Errorf("read the pool at block %d: %w", at.Number, err)
	}
	p, err := newPlan(ctx, m, req, r.quoteSwaps)
	if err != nil {
		return nil, fmt.Errorf("quote swaps at block %d: %w", at.Number, err)
	}
	return new(p.analysis()), nil
}
