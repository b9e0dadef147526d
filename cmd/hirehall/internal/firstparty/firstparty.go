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

// Agents returns the agents by slug, reading a market through client.
func Agents(client *chain.Client, m config.Market) map[string]agents.Agent {
	venus, gasPrice := m.VenusComptroller.Common(), m.GasPrice.Big()
	factory, quoter, router := m.PancakeFactory.Common(), m.PancakeQuoter.Common(), m.PancakeRouter.Common()
	return map[string]agents.Agent{
		"health": health.New(client, health.Config{ChainID: m.ChainID, Comptroller: venus}),
		"rebalance": rebalance.New(client, rebalance.Config{
			ChainID: m.ChainID, Comptroller: venus, Factory: factory, Quoter: quoter, Router: router, GasPrice: gasPrice,
			PositionManager: m.PancakePositionManager.Common(), MasterChef: m.PancakeMasterChef.Common(),
		}),
		"grid": grid.New(client, grid.Config{ChainID: m.ChainID, Comptroller: venus, Factory: factory, Quoter: quoter, Router: router, GasPrice: gasPrice}),
		"yield": yield.New(client, yield.Config{
			ChainID: m.ChainID, Comptroller: venus, AavePool: m.AavePool.Common(), ListaVaults: config.Commons(m.ListaVaults), GasPrice: gasPrice,
		}),
	}
}

// Slugs returns the agents' slugs, in the order in which they are listed.
func Slugs() []string { return []string{"health", "rebalance", "grid", "yield"} }
