package yield

import (
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents/internal/assets"
	"github.com/hirehall/hirehall/internal/bindings"
)

var (
	comptrollerABI = bindings.NewComptroller()
	vTokenABI      = bindings.NewVToken()
	rateModelABI   = bindings.NewRateModel()
)

// The Comptroller's numbers for the actions that it can pause.
const (
	actionMint   uint8 = 0
	actionRedeem uint8 = 1
)

// A venusMarket is what has been read of one vToken. Its rates come from its own
// model, so they are exact whichever curve that has.
type venusMarket struct {
	comptroller, vToken common.Address
	size                *big.Int
	// fromVenus means that the deposit is the size less Venus's fee on redeeming.
	fromVenus bool

	model                                     common.Address
	cash, borrows, reserves, reserveFactor    *big.Int
	shares, exchangeRate, supplyCap, exitFee  *big.Int
	paused, mintPaused, redeemPaused          bool
	perBlockNow, perBlockAfter, blocksPerYear *big.Int
}

func venusReader(comptroller common.Address, market assets.Market, h holding, fromVenus bool) reader {
	m := &venusMarket{comptroller: comptroller, vToken: market.VToken, size: h.size, fromVenus: fromVenus}
	return reader{
		venue:   &venue{protocol: venus, contract: market.VToken, native: market.Native},
		rounds:  []func(*probe){m.askState, m.askRates, m.askTwoKinks},
		figures: m.figures,
	}
}

func (m *venusMarket) askState(p *probe) {
	v, c := vTokenABI, comptrollerABI
	need(p, &m.model, m.vToken, v.PackInterestRateModel(), v.UnpackInterestRateModel)
	need(p, &m.cash, m.vToken, v.PackGetCash(), v.UnpackGetCash)
	need(p, &m.borrows, m.vToken, v.PackTotalBorrows(), v.UnpackTotalBorrows)
	need(p, &m.reserves, m.vToken, v.PackTotalReserves(), v.UnpackTotalReserves)
	need(p, &m.reserveFactor, m.vToken, v.PackReserveFactorMantissa(), v.UnpackReserveFactorMantissa)
	need(p, &m.shares, m.vToken, v.PackTotalSupply(), v.UnpackTotalSupply)
	need(p, &m.exchangeRate, m.vToken, v.PackExchangeRateStored(), v.UnpackExchangeRateStored)
	need(p, &m.supplyCap, m.comptroller, c.PackSupplyCaps(m.vToken), c.UnpackSupplyCaps)
	need(p, &m.exitFee, m.comptroller, c.PackTreasuryPercent(), c.UnpackTreasuryPercent)
	need(p, &m.paused, m.comptroller, c.PackProtocolPaused(), c.UnpackProtocolPaused)
	need(p, &m.mintPaused, m.comptroller, c.PackActionPaused(m.vToken, actionMint), c.UnpackActionPaused)
	need(p, &m.redeemPaused, m.comptroller, c.PackActionPaused(m.vToken, actionRedeem), c.UnpackActionPaused)
}

func (m *venusMarket) askRates(p *probe) {
	deposit := m.size
	if m.fromVenus {
		deposit = figures{exitFee: wad(m.exitFee)}.proceeds(m.size)
	}
	rateWith := func(cash *big.Int) []byte {
		return rateModelABI.PackGetSupplyRate(cash, m.borrows, m.reserves, m.reserveFactor)
	}
	need(p, &m.perBlockNow, m.model, rateWith(m.cash), rateModelABI.UnpackGetSupplyRate)
	need(p, &m.perBlockAfter, m.model, rateWith(plus(m.cash, deposit)), rateModelABI.UnpackGetSupplyRate)
	prefer(p, &m.blocksPerYear, m.model, rateModelABI.PackBlocksPerYear(), rateModelABI.UnpackBlocksPerYear)
}

// askTwoKinks asks for the blocks in a year by the name that two-kink models
// use. The number is never assumed: it changes with the chain's block time.
func (m *venusMarket) askTwoKinks(p *probe) {
	if m.blocksPerYear == nil {
		need(p, &m.blocksPerYear, m.model, rateModelABI.PackBLOCKSPERYEAR(), rateModelABI.UnpackBLOCKSPERYEAR)
	}
	p.check(func() error {
		if m.blocksPerYear.Sign() == 0 {
			return errors.New("its rate model counts no blocks in a year")
		}
		return nil
	})
}

func (m *venusMarket) figures() figures {
	supplied := part(m.shares, wad(m.exchangeRate))
	f := figures{
		rateNow:   m.yearly(m.perBlockNow),
		rateAfter: func(*big.Int) *big.Rat { return m.yearly(m.perBlockAfter) },
		supplied:  supplied, withdrawable: m.cash, room: excess(m.supplyCap, supplied), exitFee: wad(m.exitFee),
	}
	switch {
	case m.paused || m.mintPaused:
		f.shut = excludedPaused
	case m.supplyCap.Sign() == 0:
		f.shut = excludedClosed
	}
	if m.paused || m.redeemPaused {
		f.withdrawable = new(big.Int)
	}
	return f
}

func (m *venusMarket) yearly(perBlock *big.Int) *big.Rat {
	return mul(wad(perBlock), rat(m.blocksPerYear))
}
