package server

import (
	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/health"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/chain"
)

// FirstParty returns the server's own agents, by slug.
func FirstParty(market *chain.Client, cfg config.Market) map[string]agents.Agent {
	return map[string]agents.Agent{
		"health": health.New(market, health.Config{ChainID: cfg.ChainID, Comptroller: cfg.VenusComptroller.Common()}),
	}
}
