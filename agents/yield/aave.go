package yield

import (
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents/internal/assets"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/internal/bindings"
)

// The Pool's binding also has the views of its rate strategy. Where a view has
// two forms, abigen ends one's name with a 0.
var (
	aaveABI  = bindings.NewAavePool()
	tokenABI = bindings.NewToken()
)

// Where a reserve's configuration keeps each setting, and how wide the numbers are.
const (
	activeBit, frozenBit, pausedBit     = 56, 57, 60
	reserveFactorBit, reserveFactorBits = 64, 16
	supplyCapBit, supplyCapBits         = 116, 36
)

// An aaveReserve is what has been read of one asset in the Pool. Each view that
// came after core-v3 1.19.3 falls back by itself, as they came in several releases.
type aaveReserve struct {
	pool  common.Address
	asset *assets.Asset

	data                          bindings.AavePoolReserve
	strategy                      common.Address
	cash, debt, deficit, supplied *big.Int
	curve                         bindings.AavePoolCurve
}

func aaveReader(pool common.Address, asset *assets.Asset) reader {
	r := &aaveReserve{pool: pool, asset: asset, deficit: new(big.Int)}
	return reader{
		venue:   &venue{protocol: aave, contract: pool},
		rounds:  []func(*probe){r.askReserve, r.askTotals, r.askLegacyCurve},
		figures: r.figures,
	}
}

func (r *aaveReserve) askReserve(p *probe) {
	a, token := aaveABI, r.asset.Token
	need(p, &r.data, r.pool, a.PackGetReserveData(token), a.UnpackGetReserveData)
	p.check(func() error {
		if r.data.AToken == (common.Address{}) {
			return errNotLent
		}
		r.strategy = r.data.Strategy
		return nil
	})
	prefer(p, &r.strategy, r.pool, a.PackRESERVEINTERESTRATESTRATEGY(), a.UnpackRESERVEINTERESTRATESTRATEGY)
	prefer(p, &r.cash, r.pool, a.PackGetVirtualUnderlyingBalance(token), a.UnpackGetVirtualUnderlyingBalance)
	prefer(p, &r.deficit, r.pool, a.PackGetReserveDeficit(token), a.UnpackGetReserveDeficit)
}

func (r *aaveReserve) askTotals(p *probe) {
	a, token := aaveABI, r.asset.Token
	need(p, &r.supplied, r.data.AToken, tokenABI.PackTotalSupply(), tokenABI.UnpackTotalSupply)
	need(p, &r.debt, r.data.DebtToken, tokenABI.PackTotalSupply(), tokenABI.UnpackTotalSupply)
	if r.cash == nil {
		need(p, &r.cash, token, tokenABI.PackBalanceOf(r.data.AToken), tokenABI.UnpackBalanceOf)
	}
	prefer(p, &r.curve.OptimalUsage, r.strategy, a.PackGetOptimalUsageRatio(token), a.UnpackGetOptimalUsageRatio)
	prefer(p, &r.curve.BaseRate, r.strategy, a.PackGetBaseVariableBorrowRate0(token), a.UnpackGetBaseVariableBorrowRate0)
	prefer(p, &r.curve.Slope1, r.strategy, a.PackGetVariableRateSlope10(token), a.UnpackGetVariableRateSlope10)
	prefer(p, &r.curve.Slope2, r.strategy, a.PackGetVariableRateSlope2(token), a.UnpackGetVariableRateSlope2)
}

// askLegacyCurve reads a strategy that serves one reserve, and so takes no asset.
func (r *aaveReserve) askLegacyCurve(p *probe) {
	a, c := aaveABI, &r.curve
	if c.OptimalUsage == nil || c.BaseRate == nil || c.Slope1 == nil || c.Slope2 == nil {
		need(p, &c.OptimalUsage, r.strategy, a.PackOPTIMALUSAGERATIO(), a.UnpackOPTIMALUSAGERATIO)
		need(p, &c.BaseRate, r.strategy, a.PackGetBaseVariableBorrowRate(), a.UnpackGetBaseVariableBorrowRate)
		need(p, &c.Slope1, r.strategy, a.PackGetVariableRateSlope1(), a.UnpackGetVariableRateSlope1)
		need(p, &c.Slope2, r.strategy, a.PackGetVariableRateSlope20(), a.UnpackGetVariableRateSlope20)
	}
	p.check(func() error {
		if c.OptimalUsage.Sign() == 0 {
			return errors.New("its strategy has no curve for this asset")
		}
		return nil
	})
}

func (r *aaveReserve) figures() figures {
	f := figures{
		rateNow: ray(r.data.LiquidityRate), rateAfter: r.rateAfter,
		supplied: r.supplied, withdrawable: r.cash, exitFee: new(big.Rat),
	}
	if tokens := r.setting(supplyCapBit, supplyCapBits); tokens.Sign() > 0 {
		// The cap also counts interest that the treasury is owed.
		taken := plus(r.supplied, part(r.data.AccruedToTreasury, ray(r.data.LiquidityIndex)))
		f.room = excess(tokens.Mul(tokens, report.Pow10(r.asset.Decimals)), taken)
	}
	switch config := r.data.Configuration; {
	case config.Bit(activeBit) == 0:
		f.shut, f.withdrawable = excludedClosed, new(big.Int)
	case config.Bit(pausedBit) == 1:
		f.shut, f.withdrawable = excludedPaused, new(big.Int)
	case config.Bit(frozenBit) == 1:
		f.shut = excludedFrozen
	}
	return f
}

func (r *aaveReserve) rateAfter(deposit *big.Int) *big.Rat {
	if r.debt.Sign() == 0 {
		return new(big.Rat)
	}
	funds := plus(plus(r.cash, r.debt), deposit)
	// Supply that nothing backs shares the interest, but does not move the borrowers' rate.
	earning := plus(funds, plus(r.deficit, r.data.Unbacked))
	gross := mul(r.borrowRate(ratio(r.debt, funds)), ratio(r.debt, earning))
	return lessFee(gross, ratio(r.setting(reserveFactorBit, reserveFactorBits), big.NewInt(10_000)))
}

func (r *aaveReserve) borrowRate(used *big.Rat) *big.Rat {
	optimal, base, slope1 := ray(r.curve.OptimalUsage), ray(r.curve.BaseRate), ray(r.curve.Slope1)
	if used.Cmp(optimal) <= 0 {
		return add(base, mul(slope1, quo(used, optimal)))
	}
	beyond := quo(sub(used, optimal), sub(whole(1), optimal))
	return add(add(base, slope1), mul(ray(r.curve.Slope2), beyond))
}

// setting cuts a number out of the reserve's configuration.
func (r *aaveReserve) setting(bit, width uint) *big.Int {
	n := new(big.Int).Rsh(r.data.Configuration, bit)
	return n.Mod(n, new(big.Int).Lsh(big.NewInt(1), width))
}
