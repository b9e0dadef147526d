// Package yield is the agent that says where a deposit would earn most among
// Venus, Aave and Lista, and whether moving it there is worth the cost.
package yield

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/assets"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/contracts/chain"
)

const (
	agentName = "yield"
	// version must change whenever the same block and input would give other bytes.
	version = "1"
)

// Config says which deployments the agent reads. Every other address is
// discovered from these.
type Config struct {
	// ChainID is the chain that reports name. A node of another chain is an error.
	ChainID uint64
	// Comptroller is Venus's, whose markets also give the assets and their prices.
	Comptroller common.Address
	// AavePool may be zero, to leave Aave out.
	AavePool common.Address
	// ListaVaults may be of any assets.
	ListaVaults []common.Address
	// GasPrice is in wei. It is configured, not read, so that a report can be replayed.
	GasPrice *big.Int
}

// An Agent compares lending venues. It implements [agents.Replayer].
type Agent struct {
	client *chain.Client
	cfg    Config
}

// New returns an agent that reads through market, a client of the chain that the venues are on.
func New(market *chain.Client, cfg Config) *Agent {
	return &Agent{client: market, cfg: cfg}
}

// Describe says what the agent sells.
func (*Agent) Describe() agents.Profile {
	return agents.Profile{
		Name: "Yield route",
		Description: "Where a deposit would earn most among Venus, Aave and Lista, by the rate that is left once it " +
			"is in, and whether the gain repays the move. Counts caps, pauses, fees and gas.",
		Category: "yield",
		InputSchema: fmt.Appendf(nil, `{
	"type": "object",
	"required": ["target"],
	"properties": {
		"target": {"type": "string", "title": "Asset", "description": "A symbol such as USDT or BNB, or the token's address"},
		"options": {
			"type": "object",
			"additionalProperties": false,
			"properties": {
				%q: {
					"type": ["number", "string", "null"], "default": "$%d",
					"title": "Size", "description": "In tokens, such as 2.5, or in dollars, such as $10,000"
				},
				%q: {
					"type": ["string", "null"], "default": %q,
					"title": "Where it is now", "description": "wallet, venus, aave, lista, or a market's or vault's address"
				},
				%q: {
					"type": ["number", "string", "null"], "minimum": %s, "maximum": %s, "default": %s,
					"title": "Days", "description": "How long the deposit would stay"
				}
			}
		}
	}
}`, sizeOption, defaultUSD, fromOption, wallet, daysOption.Name, daysOption.Min, daysOption.Max, daysOption.Default),
	}
}

// Version implements [agents.Replayer].
func (*Agent) Version() string { return version }

// Check makes the report and drops it: nothing less shows that the venues can be read.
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
	s, err := a.survey(ctx, a.client.Batch(block.Number), req)
	if err != nil {
		return nil, err
	}
	r := analyse(s)
	r.ChainID, r.Block, r.BlockTime = a.cfg.ChainID, block.Number, block.Time
	return json.Marshal(r)
}

// survey reads all that a report needs.
func (a *Agent) survey(ctx context.Context, batch *chain.Batch, req request) (*survey, error) {
	listed, err := assets.Read(ctx, batch, a.cfg.Comptroller)
	if err != nil {
		return nil, fmt.Errorf("read Venus's assets: %w", err)
	}
	s := &survey{days: req.days, gasPrice: a.cfg.GasPrice, unread: listed.Unread}
	if s.holding, err = req.holding(listed); err != nil {
		return nil, err
	}
	if s.gasUSD, err = listed.GasUSD(1, a.cfg.GasPrice); err != nil {
		return nil, err
	}
	if s.venues, err = readVenues(ctx, batch, a.readers(s.holding, req.from)); err != nil {
		return nil, fmt.Errorf("read the venues: %w", err)
	}
	if s.origin, err = req.from.find(s.holding, s.venues); err != nil {
		return nil, err
	}
	return s, s.answerable()
}

// readers has one reader for each venue that may lend the asset.
func (a *Agent) readers(h holding, from place) []reader {
	var readers []reader
	for _, market := range h.asset.Markets {
		readers = append(readers, venusReader(a.cfg.Comptroller, market, h, from.onVenus(h.asset)))
	}
	if a.cfg.AavePool != (common.Address{}) {
		readers = append(readers, aaveReader(a.cfg.AavePool, h.asset))
	}
	for _, vault := range a.cfg.ListaVaults {
		readers = append(readers, listaReader(vault, h.asset))
	}
	return readers
}
