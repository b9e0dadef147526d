// Package health is the agent that says how close a wallet's Venus core pool
// position is to liquidation, and what would bring it to a target health.
package health

import (
	"context"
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

var targetHealth = input.Number{Name: "targetHealth", Min: "1.05", Max: "5", Default: "1.5"}

// Config says which Venus deployment the agent reads. Every other address is
// discovered from the Comptroller.
type Config struct {
	// ChainID is the chain that reports name. A node of another chain is an error.
	ChainID     uint64
	Comptroller common.Address
}

// New returns an agent that reads through market, a client of the chain that Venus is on.
func New(market *chain.Client, cfg Config) agents.FirstParty {
	return analyst.New(market, cfg.ChainID, analyst.Spec[request]{
		Entry: agents.Entry{
			Slug: "health", Version: version, Product: "health_factor_report",
			Wanted: "a wallet that borrows on Venus", DemoExample: "0xa5c70b109ADD3a4b026eb27d3A81a92115775a42",
		},
		Name: "Venus health factor",
		Description: "How close a wallet's Venus core pool position is to liquidation, the price at which each asset " +
			"would get it there, and how much to repay or supply to reach a target health. " +
			"Counts VAI debt and e-mode, and is checked against Venus's own figures.",
		Category: "lending",
		Input: input.Form{Title: "Wallet", Description: "An address, or an explorer's link to one", Options: []input.Option{
			targetHealth.Option("Target health", "The health that the advice should reach"),
		}},
		Parse: parse, Analyse: cfg.analyse,
	})
}

func (cfg Config) analyse(ctx context.Context, at analyst.Block, req request) (analyst.Report, error) {
	p, err := readPosition(ctx, at.Batch, cfg.Comptroller, req.wallet)
	if err != nil {
		return nil, fmt.Errorf("read Venus at block %d: %w", at.Number, err)
	}
	return new(analyse(p, req)), nil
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
	target, err := targetHealth.Read(task)
	if err != nil {
		return request{}, err
	}
	return request{wallet, divUp(mul(target.Num(), one), target.Denom())}, nil
}
