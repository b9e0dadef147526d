// Package yield is the agent that says where a deposit would earn most among
// Venus, Aave and Lista, and whether moving it there is worth the cost.
package yield

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/analyst"
	"github.com/hirehall/hirehall/agents/internal/assets"
	"github.com/hirehall/hirehall/agents/internal/input"
	"github.com/hirehall/hirehall/contracts/chain"
)

// version must change whenever the same block and input would give other bytes.
const version = "1"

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

// New returns an agent that reads through market, a client of the chain that the venues are on.
func New(market *chain.Client, cfg Config) agents.FirstParty {
	return analyst.New(market, cfg.ChainID, analyst.Spec[request]{
		Entry: agents.Entry{Slug: "yield", Version: version, Product: "yield_route", Example: "USDT"},
		Name:  "Yield route",
		Description: "Where a deposit would earn most among Venus, Aave and Lista, by the rate that is left once it " +
			"is in, and whether the gain repays the move. Counts caps, pauses, fees and gas.",
		Category: "yield",
		Input: input.Form{Title: "Asset", Description: "A symbol such as USDT or BNB, or the token's address", Options: []input.Option{
			{Name: sizeOption, Default: fmt.Sprint("$", defaultUSD), Title: "Size", Description: "In tokens, such as 2.5, or in dollars, such as $10,000"},
			{Name: fromOption, Default: wallet, Word: true, Title: "Where it is now", Description: "wallet, venus, aave, lista, or a market's or vault's address"},
			daysOption.Option("Days", "How long the deposit would stay"),
		}},
		Parse: parse, Analyse: cfg.analyse,
	})
}

func (cfg Config) analyse(ctx context.Context, at analyst.Block, req request) (analyst.Report, error) {
	s, err := cfg.survey(ctx, at.Batch, req)
	if err != nil {
		return nil, err
	}
	return new(analyse(s)), nil
}

// survey reads all that a report needs.
func (cfg Config) survey(ctx context.Context, batch *chain.Batch, req request) (*survey, error) {
	listed, err := assets.Read(ctx, batch, cfg.Comptroller)
	if err != nil {
		return nil, fmt.Errorf("read Venus's assets: %w", err)
	}
	s := &survey{days: req.days, gasPrice: cfg.GasPrice, unread: listed.Unread}
	if s.holding, err = req.holding(listed); err != nil {
		return nil, err
	}
	if s.gasUSD, err = listed.GasUSD(1, cfg.GasPrice); err != nil {
		return nil, err
	}
	if s.venues, err = readVenues(ctx, batch, cfg.readers(s.holding, req.from)); err != nil {
		return nil, fmt.Errorf("read the venues: %w", err)
	}
	if s.origin, err = req.from.find(s.holding, s.venues); err != nil {
		return nil, err
	}
	return s, s.answerable()
}

// readers has one reader for each venue that may lend the asset.
func (cfg Config) readers(h holding, from place) []reader {
	var readers []reader
	for _, market := range h.asset.Markets {
		readers = append(readers, venusReader(cfg.Comptroller, market, h, from.onVenus(h.asset)))
	}
	if cfg.AavePool != (common.Address{}) {
		readers = append(readers, aaveReader(cfg.AavePool, h.asset))
	}
	for _, vault := range cfg.ListaVaults {
		readers = append(readers, listaReader(vault, h.asset))
	}
	return readers
}
