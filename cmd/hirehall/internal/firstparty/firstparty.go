// Package firstparty builds the marketplace's own agents: for the server to
// run, and for a buyer to run again.
package firstparty

import (
	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/grid"
	"github.com/hirehall/hirehall/agents/health"
	"github.com/hirehall/hirehall/agents/rebalance"
	"github.com/hirehall/hirehall/agents/yield"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/chain"
)

// All returns the agents, reading a market through client, which may be nil if none is to be run.
// It is the only list of them. A new one goes last, as the devnet gives out ids in this order.
func All(client *chain.Client, m config.Market) []agents.FirstParty {
	venus, gasPrice := m.VenusComptroller.Common(), m.GasPrice.Big()
	factory, quoter, router := m.PancakeFactory.Common(), m.PancakeQuoter.Common(), m.PancakeRouter.Common()
	return []agents.FirstParty{
		health.New(client, health.Config{ChainID: m.ChainID, Comptroller: venus}),
		rebalance.New(client, rebalance.Config{
			ChainID: m.ChainID, Comptroller: venus, Factory: factory, Quoter: quoter, Router: router, GasPrice: gasPrice,
			PositionManager: m.PancakePositionManager.Common(), MasterChef: m.PancakeMasterChef.Common(),
		}),
		grid.New(client, grid.Config{ChainID: m.ChainID, Comptroller: venus, Factory: factory, Quoter: quoter, Router: router, GasPrice: gasPrice}),
		yield.New(client, yield.Config{
			ChainID: m.ChainID, Comptroller: venus, AavePool: m.AavePool.Common(), ListaVaults: config.Commons(m.ListaVaults), GasPrice: gasPrice,
		}),
	}
}

// Agents returns [All] by slug.
func Agents(client *chain.Client, m config.Market) map[string]agents.Agent {
	bySlug := map[string]agents.Agent{}
	for _, agent := range All(client, m) {
		bySlug[agent.Entry().Slug] = agent
	}
	return bySlug
}

// Slugs returns the slugs of [All], in order.
func Slugs() (slugs []string) {
	for _, agent := range All(nil, config.Market{}) {
		slugs = append(slugs, agent.Entry().Slug)
	}
	return slugs
}
