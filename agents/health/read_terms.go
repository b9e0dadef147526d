package health

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/hirehall/hirehall/agents/internal/assets"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/contracts/chain"
)

// The modes of getEffectiveLtvFactor, which answers for the wallet's own e-mode pool.
const (
	modeFactor    uint8 = 0
	modeThreshold uint8 = 1
)

const priceDecimals = assets.PriceDecimals

// readTerms reads the prices, weights and limits of the markets that the wallet uses.
func (r *reader) readTerms(ctx context.Context) error {
	var finish []func() error
	for _, m := range r.markets {
		finish = append(finish, r.askForced(m))
		if !m.vai {
			finish = append(finish, r.askWeights(m), r.askLimits(m))
		}
		if !m.vai && !m.native {
			token := chain.View(r.batch, m.address, vToken.PackUnderlying(), vToken.UnpackUnderlying)
			finish = append(finish, func() error { m.token = token.Value; return nil })
		}
	}
	return r.run(ctx, finish)
}

func (r *reader) askForced(m *market) (finish func() error) {
	b, at := r.batch, r.comptroller
	all := chain.View(b, at, venus.PackIsForcedLiquidationEnabled(m.address), venus.UnpackIsForcedLiquidationEnabled)
	own := chain.View(b, at, venus.PackIsForcedLiquidationEnabledForUser(r.wallet, m.address), venus.UnpackIsForcedLiquidationEnabledForUser)
	return func() error {
		m.forced = all.Value || own.Value
		return nil
	}
}

// askWeights leaves the market's prices nil unless the oracles give all three.
func (r *reader) askWeights(m *market) (finish func() error) {
	b, at := r.batch, r.comptroller
	factor := chain.View(b, at, venus.PackGetEffectiveLtvFactor(r.wallet, m.address, modeFactor), venus.UnpackGetEffectiveLtvFactor)
	threshold := chain.View(b, at, venus.PackGetEffectiveLtvFactor(r.wallet, m.address, modeThreshold), venus.UnpackGetEffectiveLtvFactor)
	spot := chain.Try(b, r.oracle, venus.PackGetUnderlyingPrice(m.address), venus.UnpackGetUnderlyingPrice)
	bounds := chain.Try(b, r.boundedOracle, venus.PackGetBoundedPricesView(m.address), venus.UnpackGetBoundedPricesView)
	return func() error {
		m.factor, m.threshold = factor.Value, threshold.Value
		prices := []*big.Int{spot.Value, bounds.Value.CollateralPrice, bounds.Value.DebtPrice}
		if !slices.ContainsFunc(prices, func(price *big.Int) bool { return price == nil || price.Sign() == 0 }) {
			m.price, m.collateralPrice, m.debtPrice = prices[0], prices[1], prices[2]
		}
		return nil
	}
}

func (r *reader) askLimits(m *market) (finish func() error) {
	b, at := r.batch, r.comptroller
	supplyCap := chain.View(b, at, venus.PackSupplyCaps(m.address), venus.UnpackSupplyCaps)
	total := chain.View(b, m.address, vToken.PackTotalSupply(), vToken.UnpackTotalSupply)
	cash := chain.View(b, m.address, vToken.PackGetCash(), vToken.UnpackGetCash)
	actions := []uint8{actionSupply, actionRedeem, actionRepay, actionEnter}
	paused := make([]*chain.Result[bool], len(actions))
	for i, action := range actions {
		paused[i] = chain.View(b, at, venus.PackActionPaused(m.address, action), venus.UnpackActionPaused)
	}
	return func() error {
		m.room, m.cash = positivePart(sub(supplyCap.Value, times(m.rate, total.Value))), cash.Value
		for i, action := range actions {
			if paused[i].Value {
				m.paused = append(m.paused, action)
			}
		}
		return nil
	}
}

func (r *reader) readTokens(ctx context.Context) error {
	var finish []func() error
	for _, m := range r.markets {
		switch {
		case m.native:
			m.symbol, m.decimals = nativeSymbol, 18
		case !m.vai:
			finish = append(finish, r.askToken(m))
		}
	}
	return r.run(ctx, finish)
}

func (r *reader) askToken(m *market) (finish func() error) {
	symbol := chain.Try(r.batch, m.token, erc20.PackSymbol(), erc20.UnpackSymbol)
	decimals := chain.View(r.batch, m.token, erc20.PackDecimals(), erc20.UnpackDecimals)
	return func() error {
		m.symbol, m.decimals = report.Symbol(symbol.Value, m.token), int(decimals.Value)
		if m.decimals > priceDecimals {
			return fmt.Errorf("token %s has %d decimals, more than Venus can price", m.token, m.decimals)
		}
		return nil
	}
}

// setAsideUnpriced fails if the health depends on a missing price.
func (r *reader) setAsideUnpriced() error {
	var priced []*market
	for _, m := range r.markets {
		switch {
		case m.price != nil:
			priced = append(priced, m)
		case m.entered:
			return fmt.Errorf("the oracle has no price for %s (market %s), so the health is unknown", m.symbol, m.address)
		default:
			r.unpriced = append(r.unpriced, m)
		}
	}
	r.markets = priced
	return nil
}
