// Package rebalance is the agent that says whether a PancakeSwap V3 position
// still earns fees, and how to move it back around the price if that pays.
package rebalance

import (
	"context"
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
	// Comptroller is Venus's, whose oracle gives the dollar prices.
	Comptroller                                  common.Address
	Factory, PositionManager, MasterChef, Quoter common.Address
	// Router is PancakeSwap V3's SwapRouter. It is never read, only named in the
	// advice to swap, which names no contract if this is zero.
	Router common.Address
	// GasPrice, in wei, is what costs are worked out at.
	GasPrice *big.Int
}

// New returns an agent that reads through market, a client of the chain that PancakeSwap is on.
func New(market *chain.Client, cfg Config) agents.FirstParty {
	return analyst.New(market, cfg.ChainID, analyst.Spec[request]{
		Entry: agents.Entry{
			Slug: "rebalance", Version: version, Product: "rebalance_and_add_liquidity_plan",
			Wanted: "the id of an open PancakeSwap V3 position", DemoExample: "1003",
		},
		Name: "PancakeSwap V3 rebalancing",
		Description: "Whether a PancakeSwap V3 position, staked or not, is still in range, what it holds and has earned, " +
			"and the transactions that would re-centre it: the new range, the swap, and what it all costs.",
		Category: "liquidity",
		Input: input.Form{Title: "Position", Description: "A position's id, a wallet's address, or a link to either", Options: []input.Option{{
			Name: widthPct.Name, Min: widthPct.Min, Max: widthPct.Max,
			Title: "New width, %", Description: "How far the new upper price is above the lower. Empty keeps the present width",
		}}},
		Parse:   func(task agents.Task) (request, error) { return parse(task, cfg.PositionManager) },
		Analyse: cfg.analyse,
	})
}

func (cfg Config) analyse(ctx context.Context, at analyst.Block, req request) (analyst.Report, error) {
	r := &reader{cfg: cfg, batch: at.Batch}
	found, err := r.find(ctx, req)
	if err != nil {
		return nil, err
	}
	move, err := r.plan(ctx, found.positions[0], req.width)
	if err != nil {
		return nil, err
	}
	return new(analyse(cfg, req, found, move)), nil
}
