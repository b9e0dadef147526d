// Package health is the agent that says how close a wallet's Venus core pool
// position is to liquidation, and what would bring it to a target health.
package health

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/input"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/contracts/chain"
)

const (
	agentName = "health"
	// version must change whenever the same block and input would give other bytes.
	version = "1"
)

var targetHealth = input.Number{Name: "targetHealth", Min: "1.05", Max: "5", Default: "1.5"}

// Config says which Venus deployment the agent reads. Every other address is
// discovered from the Comptroller.
type Config struct {
	// ChainID is the chain that reports name. A node of another chain is an error.
	ChainID     uint64
	Comptroller common.Address
}

// An Agent reports on Venus positions. It implements [agents.Agent].
type Agent struct {
	client *chain.Client
	cfg    Config
}

// New returns an agent that reads through market, a client of the chain that Venus is on.
func New(market *chain.Client, cfg Config) *Agent {
	return &Agent{client: market, cfg: cfg}
}

// Describe says what the agent sells.
func (*Agent) Describe() agents.Profile {
	return agents.Profile{
		Name: "Venus health factor",
		Description: "How close a wallet's Venus core pool position is to liquidation, the price at which each asset " +
			"would get it there, and how much to repay or supply to reach a target health. " +
			"Counts VAI debt and e-mode, and is checked against Venus's own figures.",
		Category: "lending",
		InputSchema: fmt.Appendf(nil, `{
	"type": "object",
	"required": ["target"],
	"properties": {
		"target": {"type": "string", "title": "Wallet", "description": "An address, or an explorer's link to one"},
		"options": {
			"type": "object",
			"additionalProperties": false,
			"properties": {
				%q: {
					"type": ["number", "string", "null"], "minimum": %s, "maximum": %s, "default": %s,
					"title": "Target health", "description": "The health that the advice should reach"
				}
			}
		}
	}
}`, targetHealth.Name, targetHealth.Min, targetHealth.Max, targetHealth.Default),
	}
}

// Version implements [agents.Replayer].
func (*Agent) Version() string { return version }

// Check makes the report and drops it: nothing less shows that Venus can be read.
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
	p, err := readPosition(ctx, a.client.Batch(block.Number), a.cfg.Comptroller, req.wallet)
	if err != nil {
		return nil, fmt.Errorf("read Venus at block %d: %w", block.Number, err)
	}
	r := analyse(p, req)
	r.ChainID, r.Block, r.BlockTime = a.cfg.ChainID, block.Number, block.Time
	return json.Marshal(r)
}

// A request is a task, understood.
type request struct {
	wallet common.Address
	// target is the health to reach, times 1e18.
	target *big.Int
}

func parse(task agents.Task) (request, error) {
	wallet, err := input.Address(task.Target)
	if err != nil {
		return request{}, err
	}
	if err := input.KnownOptions(task, targetHealth.Name); err != nil {
		return request{}, err
	}
	target, err := targetHealth.Read(task)
	if err != nil {
		return request{}, err
	}
	return request{wallet, divUp(mul(target.Num(), one), target.Denom())}, nil
}
