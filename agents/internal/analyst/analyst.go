// Package analyst makes a first-party agent out of a [Spec]: what it sells, how
// it reads a task, and how it reports on one block of the market chain.
package analyst

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/input"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/contracts/chain"
)

// A Spec is all that one agent does not share with the others. A Request is its task, understood.
type Spec[Request any] struct {
	agents.Entry
	// Name, Description and Category are those of its [agents.Profile].
	Name, Description, Category string
	// Input gives the input schema. An option that it does not name is refused.
	Input input.Form
	// Parse refuses what it can without the chain.
	Parse func(agents.Task) (Request, error)
	// Analyse may read only through at, and no clock, so that a report can be repeated.
	Analyse func(ctx context.Context, at Block, req Request) (Report, error)
}

// A Block is the one that a report describes.
type Block struct {
	chain.Block
	// Batch reads the state at that block.
	Batch *chain.Batch
}

// A Report is a pointer to a struct that embeds a [report.Envelope].
type Report interface{ Stamp(report.Heading) }

// New returns an agent that reads through market. A node of another chain than chainID is an error.
func New[Request any](market *chain.Client, chainID uint64, spec Spec[Request]) agents.FirstParty {
	return &agent[Request]{market, chainID, spec}
}

type agent[Request any] struct {
	market  *chain.Client
	chainID uint64
	spec    Spec[Request]
}

func (a *agent[_]) Entry() agents.Entry { return a.spec.Entry }

func (a *agent[_]) Describe() agents.Profile {
	return agents.Profile{Name: a.spec.Name, Description: a.spec.Description, Category: a.spec.Category, InputSchema: a.spec.Input.Schema()}
}

// Check makes the report and drops it: nothing less shows that one can be made.
func (a *agent[_]) Check(ctx context.Context, task agents.Task) error {
	_, err := a.Run(ctx, task)
	return err
}

func (a *agent[_]) Run(ctx context.Context, task agents.Task) (json.RawMessage, error) {
	return a.run(ctx, task, func() (chain.Block, error) { return a.market.Latest(ctx) })
}

func (a *agent[_]) RunAt(ctx context.Context, task agents.Task, block uint64) (json.RawMessage, error) {
	return a.run(ctx, task, func() (chain.Block, error) { return a.market.BlockAt(ctx, block) })
}

func (a *agent[_]) run(ctx context.Context, task agents.Task, readBlock func() (chain.Block, error)) (json.RawMessage, error) {
	if err := a.spec.Input.KnownOptions(task); err != nil {
		return nil, err
	}
	req, err := a.spec.Parse(task)
	if err != nil {
		return nil, err
	}
	switch served, err := a.market.ChainID(ctx); {
	case err != nil:
		return nil, err
	case served != a.chainID:
		return nil, fmt.Errorf("the market node serves chain %d, not %d", served, a.chainID)
	}
	block, err := readBlock()
	if err != nil {
		return nil, err
	}
	r, err := a.spec.Analyse(ctx, Block{block, a.market.Batch(block.Number)}, req)
	if err != nil {
		return nil, err
	}
	r.Stamp(report.Heading{Agent: a.spec.Slug, Version: a.spec.Version, ChainID: a.chainID, Block: block.Number, BlockTime: block.Time})
	return json.Marshal(r)
}
