package market

import (
	"math"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/internal/bindings"
)

// Pancake says where the PancakeSwap V3 stand-ins are.
type Pancake struct {
	Factory, PositionManager, MasterChef, Quoter, WBNB common.Address
	// Positions holds a position's id for each of these situations: in_range,
	// near_edge, out_of_range, staked, closed and full_range. One wallet owns them all.
	Positions map[string]uint64
	// Pools holds a pool for each of these prospects of a grid: viable
	// (WBNB/USDT, where the positions are), hopeless and no_history.
	Pools map[string]common.Address
}

// A poolTerms describes a pool of base against USDT, at Venus's price.
type poolTerms struct {
	name, base   string
	fee, spacing int64
	liquidity    *big.Int
}

var pancakePools = []poolTerms{
	{"viable", "WBNB", 500, 10, scaled(2, 24)},
	{"hopeless", "DOGE", 10_000, 200, scaled(1, 18)},
	{"no_history", "BTCB", 500, 10, scaled(1, 23)},
}

const (
	firstPositionID = 1001
	maxTick         = 887_272
)

// Bounds are in ticks from the price of BNB, and liquidity is in units of 1e18.
var pancakePositions = []struct {
	name                    string
	lower, upper, liquidity int64
	staked                  bool
}{
	{name: "in_range", lower: -500, upper: 500, liquidity: 10_000},
	{name: "near_edge", lower: -950, upper: 50, liquidity: 8_000},
	{name: "out_of_range", lower: 300, upper: 1_300, liquidity: 20_000},
	{name: "staked", lower: -1_400, upper: -200, liquidity: 5_000, staked: true},
	{name: "closed", lower: -2_000, upper: -1_500},
	{name: "full_range", lower: -2 * maxTick, upper: 2 * maxTick, liquidity: 100},
}

var (
	factoryABI    = bindings.NewPancakeFactory()
	poolABI       = bindings.NewPancakePool()
	positionsABI  = bindings.NewPancakePositions()
	masterChefABI = bindings.NewPancakeMasterChef()
)

// A pool is a deployed pool. Its tokens are in the order of their addresses.
type pool struct {
	poolTerms
	address, token0, token1 common.Address
	tick                    int64
	// up is 1 if ticks rise with the price of the base, and else -1.
	up int64
}

func (b *builder) pancake(v venus) Pancake {
	p := Pancake{
		Factory:         b.create(&bindings.PancakeFactoryMetaData, nil),
		PositionManager: b.create(&bindings.PancakePositionsMetaData, nil),
		MasterChef:      b.create(&bindings.PancakeMasterChefMetaData, nil),
		WBNB:            v.tokens["WBNB"],
		Pools:           map[string]common.Address{},
	}
	p.Quoter = b.create(&bindings.PancakeQuoterMetaData, bindings.NewPancakeQuoter().PackConstructor(p.Factory))
	for _, terms := range pancakePools {
		created := b.pool(v, terms)
		b.call(p.Factory, factoryABI.PackSetPool(created.token0, created.token1, big.NewInt(terms.fee), created.address))
		p.Pools[terms.name] = created.address
		if terms.name == "viable" {
			p.Positions = b.positions(p, created)
		}
	}
	return p
}

func (b *builder) pool(v venus, terms poolTerms) pool {
	p := pool{poolTerms: terms, token0: v.tokens[terms.base], token1: v.tokens["USDT"], up: 1}
	price := new(big.Rat).Quo(unitPrice(terms.base), unitPrice("USDT"))
	if p.token0.Cmp(p.token1) > 0 {
		p.token0, p.token1, p.up = p.token1, p.token0, -1
		price.Inv(price)
	}
	rough, _ := price.Float64()
	p.tick = int64(math.Floor(math.Log(rough) / math.Log(1.0001)))
	sqrtPrice := new(big.Int).Lsh(price.Num(), 192)
	sqrtPrice.Sqrt(sqrtPrice.Quo(sqrtPrice, price.Denom()))

	past := histories[terms.name]
	path := make([]*big.Int, len(past.offsets))
	for i, offset := range past.offsets {
		path[i] = big.NewInt(p.tick + p.up*offset)
	}
	p.address = b.create(&bindings.PancakePoolMetaData, poolABI.PackConstructor(p.token0, p.token1, big.NewInt(p.fee), big.NewInt(p.spacing)))
	b.call(p.address, poolABI.PackSetState(sqrtPrice, big.NewInt(p.tick), p.liquidity))
	b.call(p.address, poolABI.PackSetHistory(past.step, path))
	return p
}

// unitPrice is the price in cents of a token's smallest unit.
func unitPrice(symbol string) *big.Rat {
	for _, m := range venusMarkets {
		if m.symbol == symbol {
			return new(big.Rat).SetFrac(big.NewInt(m.priceCents), scaled(1, m.decimals))
		}
	}
	panic("no demo market for " + symbol)
}

// positions gives each position fees of 0.02 WBNB and 12 USDT.
func (b *builder) positions(at Pancake, p pool) map[string]uint64 {
	wallet := demoAddress("liquidity provider")
	ids, none := map[string]uint64{}, new(big.Int)
	owed0, owed1 := scaled(2, 16), scaled(12, 18)
	if p.up < 0 {
		owed0, owed1 = owed1, owed0
	}
	for i, position := range pancakePositions {
		id, holder := big.NewInt(int64(firstPositionID+i)), wallet
		if position.staked {
			holder = at.MasterChef
			b.call(at.MasterChef, masterChefABI.PackAddStake(id, wallet, scaled(35, 17)))
		}
		one, other := p.usableTick(position.lower), p.usableTick(position.upper)
		b.call(at.PositionManager, positionsABI.PackSetPosition(id, holder, bindings.PancakePositionsPosition{
			Nonce: none, Token0: p.token0, Token1: p.token1, Fee: big.NewInt(p.fee),
			TickLower: big.NewInt(min(one, other)), TickUpper: big.NewInt(max(one, other)),
			Liquidity:                scaled(position.liquidity, 18),
			FeeGrowthInside0LastX128: none, FeeGrowthInside1LastX128: none, TokensOwed0: owed0, TokensOwed1: owed1,
		}))
		ids[position.name] = id.Uint64()
	}
	return ids
}

// usableTick returns a tick on the pool's spacing, about that far from the price of the base.
func (p pool) usableTick(offset int64) int64 {
	return min(max(p.tick+p.up*offset, -maxTick), maxTick) / p.spacing * p.spacing
}
