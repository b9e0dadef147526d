// Package grid is the agent that sizes a trading grid for a PancakeSwap V3
// pool from the pool's own price history, or says why no grid would pay.
package grid

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/contracts/chain"
)

const (
	agentName = "grid"
	// version must change whenever the same block and input would give other bytes.
	version = "1"
)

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

// An Agent sizes grids. It implements [agents.Replayer].
type Agent struct {
	client *chain.Client
	cfg    Config
}

// New returns an agent that reads through market, a client of the chain that the pools are on.
func New(market *chain.Client, cfg Config) *Agent {
	return &Agent{client: market, cfg: cfg}
}

// Describe says what the agent sells.
func (*Agent) Describe() agents.Profile {
	return agents.Profile{
		Name: "Grid parameters",
		Description: "The range, spacing and orders of a trading grid on a PancakeSwap V3 pool, from the volatility in " +
			"the pool's own price history. Counts the fee, price impact and gas, and says so when no grid would cover them " +
			"or the pool has too little history.",
		Category: "trading",
		InputSchema: fmt.Appendf(nil, `{
	"type": "object",
	"required": ["target"],
	"properties": {
		"target": {"type": "string", "title": "Pair or pool", "description": "A pair such as BNB/USDT or BTC/USDT 0.05%%, or a pool's address"},
		"options": {
			"type": "object",
			"additionalProperties": false,
			"properties": {
				%q: {
					"type": ["number", "string", "null"], "minimum": %s, "maximum": %s, "default": %s,
					"title": "Capital in USD", "description": "What the grid trades with, such as $10,000 or 10k"
				},
				%q: {
					"type": ["number", "string", "null"], "minimum": %s, "maximum": %s, "default": %s,
					"title": "Horizon in hours", "description": "How long the price should stay in the range"
				}
			}
		}
	}
}`, capitalUSD.Name, capitalUSD.Min, capitalUSD.Max, capitalUSD.Default,
			horizonHours.Name, horizonHours.Min, horizonHours.Max, horizonHours.Default),
	}
}

// Version implements [agents.Replayer].
func (*Agent) Version() string { return version }

// Check makes the report and drops it: nothing less shows that the pool can be read.
func (a *Agent) Check(ctx context.Context, task agents.Task) error {
	_, err := a.Run(ctx, task)
	return err
}

// Run reports on the latest block.
func (a *Agent) Run(ctx context.Context, task agents.Task) (json.RawMessage, error) {
	return a.run(ctx, task, nil)
}

// RunAt reports on the given block. The same block and task give the same
// bytes; an old block needs an archive node.
func (a *Agent) RunAt(ctx context.Context, task agents.Task, block uint64) (json.RawMessage, error) {
	return a.run(ctx, task, &block)
}

func (a *Agent) run(ctx context.Context, task agents.Task, number *uint64) (json.RawMessage, error) {
	req, err := parse(task)
	if err != nil {
		return nil, err
	}
	block, err := report.Pin(ctx, a.client, a.cfg.ChainID, number)
	if err != nil {
		return nil, err
	}
	r := &reader{cfg: a.cfg, batch: a.client.Batch(block.Number), now: uint32(block.Time)}
	m, err := r.readMarket(ctx, req)
	if refusal, ok := errors.AsType[*agents.Refusal](err); ok {
		return nil, refusal
	}
	if err != nil {
		return nil, fmt.Errorf("read the pool at block %d: %w", block.Number, err)
	}
	p, err := newPlan(ctx, m, req, r.quoteSwaps)
	if err != nil {
		return nil, fmt.Errorf("quote swaps at block %d: %w", block.Number, err)
	}
	result := p.analysis()
	result.ChainID, result.Block, result.BlockTime = a.cfg.ChainID, block.Number, block.Time
	return json.Marshal(result)
}
