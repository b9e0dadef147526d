//go:build conformance

package yield

import (
	"encoding/json"
	"math/big"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/testenv"
)

func TestMainnetReadingsAreReproduced(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile(testenv.Conformance(t, "agents", "yield.json"))
	require.NoError(t, err)
	var readings []struct {
		VenusRatePerBlock, BlocksPerYear, AaveLiquidityRate      json.Number
		ListaSharePriceNow, ListaSharePriceThen, ListaWindowDays json.Number
		Expected                                                 struct{ VenusAPRPct, AaveAPRPct, ListaTrailingAPRPct float64 }
	}
	require.NoError(t, json.Unmarshal(data, &readings))
	require.NotEmpty(t, readings)

	integer := func(n json.Number) *big.Int { return units(n.String(), 0) }
	pct := func(f figures) float64 {
		value, _ := decimal(percent(f.rateNow, 20)).Float64()
		return value
	}
	for _, r := range readings {
		market := venusMarket{
			perBlockNow: integer(r.VenusRatePerBlock), blocksPerYear: integer(r.BlocksPerYear),
			shares: zero, exchangeRate: zero, supplyCap: zero, exitFee: zero,
		}
		require.InEpsilon(t, r.Expected.VenusAPRPct, pct(market.figures()), 1e-12)

		reserve := aaveReserve{data: bindings.AavePoolReserve{Configuration: zero, LiquidityRate: integer(r.AaveLiquidityRate)}}
		require.InEpsilon(t, r.Expected.AaveAPRPct, pct(reserve.figures()), 1e-12)

		// The reading is a share price's growth, which the agent does not read. Given to a
		// fully lent vault as its rate a second, it holds only our conversion to a year.
		growth := sub(ratio(integer(r.ListaSharePriceNow), integer(r.ListaSharePriceThen)), whole(1))
		perSecond, all := quo(growth, mul(decimal(r.ListaWindowDays.String()), whole(24*60*60))), e18("1")
		vault := listaVault{fee: zero, markets: []listaMarket{{
			state:    bindings.ListaVaultMarket{Supply: all, SupplyShares: all, Borrow: all, Fee: zero},
			position: bindings.ListaVaultPositionOutput{SupplyShares: all}, perSecond: part(e18("1"), perSecond),
		}}}
		require.InEpsilon(t, r.Expected.ListaTrailingAPRPct, pct(vault.figures()), 1e-3)
	}
}
