package yield

import (
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents/internal/assets"
	"github.com/hirehall/hirehall/internal/bindings"
)

// The vault's binding also has the views of Moolah, where it lends, and of the rate models.
var listaABI = bindings.NewListaVault()

// stranger stands for the buyer, whose wallet is not known, in asking who may deposit.
var stranger = common.HexToAddress("0x000000000000000000000000000000000000dEaD")

const (
	secondsPerYear = 31_536_000
	// maxListaMarkets bounds the reads that one vault can ask of the node.
	maxListaMarkets = 100
)

// A listaVault is what has been read of one vault.
type listaVault struct {
	address, want common.Address

	asset, moolah           common.Address
	total, room, fee, count *big.Int
	open                    bool
	markets                 []listaMarket
}

// A listaMarket is one of those that a vault lends in.
type listaMarket struct {
	id       [32]byte
	params   bindings.ListaVaultParams
	state    bindings.ListaVaultMarket
	position bindings.ListaVaultPositionOutput
	// perSecond is the borrowers' rate, and nil where the vault earns nothing.
	perSecond *big.Int
}

func listaReader(address common.Address, asset *assets.Asset) reader {
	v := &listaVault{address: address, want: asset.Token}
	return reader{
		venue:   &venue{protocol: lista, contract: address, assetUnknown: true},
		rounds:  []func(*probe){v.askVault, v.askQueue, v.askMarkets, v.askRates},
		figures: v.figures,
	}
}

func (v *listaVault) askVault(p *probe) {
	l := listaABI
	need(p, &v.asset, v.address, l.PackAsset(), l.UnpackAsset)
	p.check(func() error {
		p.venue.assetUnknown = false
		if v.asset != v.want {
			return errNotLent
		}
		return nil
	})
	need(p, &v.total, v.address, l.PackTotalAssets(), l.UnpackTotalAssets)
	need(p, &v.room, v.address, l.PackMaxDeposit(stranger), l.UnpackMaxDeposit)
	need(p, &v.open, v.address, l.PackIsWhiteList(stranger), l.UnpackIsWhiteList)
	need(p, &v.fee, v.address, l.PackFee(), l.UnpackFee)
	need(p, &v.moolah, v.address, l.PackMOOLAH(), l.UnpackMOOLAH)
	need(p, &v.count, v.address, l.PackWithdrawQueueLength(), l.UnpackWithdrawQueueLength)
	p.check(func() error {
		if v.count.Cmp(big.NewInt(maxListaMarkets)) > 0 {
			return fmt.Errorf("it lends in more than %d markets", maxListaMarkets)
		}
		return nil
	})
}

func (v *listaVault) askQueue(p *probe) {
	v.markets = make([]listaMarket, v.count.Int64())
	for i := range v.markets {
		need(p, &v.markets[i].id, v.address, listaABI.PackWithdrawQueue(big.NewInt(int64(i))), listaABI.UnpackWithdrawQueue)
	}
}

func (v *listaVault) askMarkets(p *probe) {
	for i := range v.markets {
		l, m := listaABI, &v.markets[i]
		need(p, &m.params, v.moolah, l.PackIdToMarketParams(m.id), l.UnpackIdToMarketParams)
		need(p, &m.state, v.moolah, l.PackMarket(m.id), l.UnpackMarket)
		need(p, &m.position, v.moolah, l.PackPosition(m.id, v.address), l.UnpackPosition)
	}
}

func (v *listaVault) askRates(p *probe) {
	for i := range v.markets {
		if m := &v.markets[i]; m.params.Irm != (common.Address{}) && m.held().Sign() > 0 {
			need(p, &m.perSecond, m.params.Irm, listaABI.PackBorrowRateView(m.params, m.state), listaABI.UnpackBorrowRateView)
		}
	}
}

// held is the vault's part of the market's supply.
func (m *listaMarket) held() *big.Int {
	if m.state.SupplyShares.Sign() == 0 {
		return new(big.Int)
	}
	return part(m.state.Supply, ratio(m.position.SupplyShares, m.state.SupplyShares))
}

// interest is what the vault earns there in a year, before its own fee.
func (m *listaMarket) interest() *big.Rat {
	if m.perSecond == nil {
		return new(big.Rat)
	}
	rate := mul(mul(wad(m.perSecond), whole(secondsPerYear)), ratio(m.state.Borrow, m.state.Supply))
	return lessFee(mul(rate, rat(m.held())), wad(m.state.Fee))
}

func (v *listaVault) figures() figures {
	held, withdrawable, interest := new(big.Int), new(big.Int), new(big.Rat)
	for _, m := range v.markets {
		held.Add(held, m.held())
		withdrawable.Add(withdrawable, least(m.held(), excess(m.state.Supply, m.state.Borrow)))
		interest.Add(interest, m.interest())
	}
	rate := new(big.Rat)
	if held.Sign() > 0 {
		rate = lessFee(quo(interest, rat(held)), wad(v.fee))
	}
	f := figures{
		rateNow: rate,
		// An estimate: the same interest, shared among more. Borrowers' rates would fall too.
		rateAfter: func(deposit *big.Int) *big.Rat { return mul(rate, ratio(v.total, plus(v.total, deposit))) },
		supplied:  v.total, withdrawable: withdrawable, room: v.room, exitFee: new(big.Rat),
	}
	if !v.open {
		f.shut = excludedRestricted
	}
	return f
}
