// Package rebalance is the agent that says whether a PancakeSwap V3 position
// still earns fees, and how to move it back around the price if that pays.
package rebalance

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/contracts/chain"
)

const (
	agentName = "rebalance"
	// version must change whenever the same block and input would give other bytes.
	version = "1"
)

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

// An Agent reports on PancakeSwap V3 positions. It implements [agents.Replayer].
type Agent struct {
	client *chain.Client
	cfg    Config
}

// New returns an agent that reads through market, a client of the chain that PancakeSwap is on.
func New(market *chain.Client, cfg Config) *Agent {
	return &Agent{client: market, cfg: cfg}
}

// Describe says what the agent sells.
func (*Agent) Describe() agents.Profile {
	return agents.Profile{
		Name: "PancakeSwap V3 rebalancing",
		Description: "Whether a PancakeSwap V3 position, staked or not, is still in range, what it holds and has earned, " +
			"and the transactions that would re-centre it: the new range, the swap, and what it all costs.",
		Category: "liquidity",
		InputSchema: fmt.Appendf(nil, `{
	"type": "object",
	"required": ["target"],
	"properties": {
		"target": {"type": "string", "title": "Position", "description": "A position's id, a wallet's address, or a link to either"},
		"options": {
			"type": "object",
			"additionalProperties": false,
			"properties": {
				%q: {
					"type": ["number", "string", "null"], "minimum": %s, "maximum": %s,
					"title": "New width, %%", "description": "How far the new upper price is above the lower. Empty keeps the present width"
				}
			}
		}
	}
}`, widthPct.Name, widthPct.Min, widthPct.Max),
	}
}

// Version implements [agents.Replayer].
func (*Agent) Version() string { return version }

// Check makes the report and drops it: nothing less shows that there is a position to report on.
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
	req, err := parse(task, a.cfg.PositionManager)
	if err != nil {
		return nil, err
	}
	block, err := report.Pin(ctx, a.client, a.cfg.ChainID, number)
	if err != nil {
		return nil, err
	}
	r := &reader{cfg: a.cfg, batch: a.client.Batch(block.Number)}
	found, err := r.find(ctx, req)
	if err != nil {
		return nil, err
	}
	move, err := r.plan(ctx, found.positions[0], req.width)
	if err != nil {
		return nil, err
	}
	result := analyse(a.cfg, req, found, move)
	result.ChainID, result.Block, result.BlockTime = a.cfg.ChainID, block.Number, block.Time
	return json.Marshal(result)
}
