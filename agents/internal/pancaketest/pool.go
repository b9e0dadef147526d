//go:build interop

package pancaketest

import (
	"math/big"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/internal/pancake"
	"github.com/hirehall/hirehall/contracts/chain"
)

// A Pool is a real pool.
type Pool struct {
	Contract
	// Tokens are token0 and token1.
	Tokens [2]Contract

	fee     *big.Int
	pancake *Pancake
}

// AddPool creates an empty pool in which one smallest unit of base costs price
// smallest units of quote. It keeps one observation, and its positions can be staked.
func (p *Pancake) AddPool(t *testing.T, base, quote Contract, fee int64, price *big.Rat) Pool {
	t.Helper()
	pool := Pool{Tokens: [2]Contract{base, quote}, fee: big.NewInt(fee), pancake: p}
	if base.Address.Cmp(quote.Address) > 0 {
		pool.Tokens, price = [2]Contract{quote, base}, new(big.Rat).Inv(price)
	}
	token0, token1, compiled := pool.Tokens[0].Address, pool.Tokens[1].Address, load(t, core+"PancakeV3Pool")
	spacing := p.Factory.Call(t, common.Address{}, "feeAmountTickSpacing", pool.fee)[0].(*big.Int)
	var parameters []byte
	for _, value := range []*big.Int{p.Factory.Address.Big(), token0.Big(), token1.Big(), pool.fee, spacing} {
		parameters = append(parameters, common.BigToHash(value).Bytes()...)
	}
	send(t, p.Admin, &p.deployer, slices.Concat(parameters, compiled.Bytecode))
	p.Manager.Send(t, p.Admin, "createAndInitializePoolIfNecessary", token0, token1, pool.fee, pancake.SqrtOf(price))

	address := p.Factory.Call(t, common.Address{}, "getPool", token0, token1, pool.fee)[0].(common.Address)
	pool.Contract = Contract{address, compiled.ABI, p.client}
	p.MasterChef.Send(t, p.Admin, "add", big.NewInt(1), address, false)
	p.Factory.Send(t, p.Admin, "setLmPool", address, p.rewardPool)
	return pool
}

// Tick returns the pool's present tick.
func (p Pool) Tick(t *testing.T) int {
	t.Helper()
	return int(p.Call(t, common.Address{}, "slot0")[1].(*big.Int).Int64())
}

// Mint gives owner a position of about that liquidity, at Admin's cost, and returns its id.
func (p Pool) Mint(t *testing.T, owner common.Address, r pancake.Range, liquidity *big.Int) *big.Int {
	t.Helper()
	amounts, none := r.Amounts(p.Call(t, common.Address{}, "slot0")[0].(*big.Int), liquidity), new(big.Int)
	params := struct {
		Token0, Token1                                         common.Address
		Fee, TickLower, TickUpper                              *big.Int
		Amount0Desired, Amount1Desired, Amount0Min, Amount1Min *big.Int
		Recipient                                              common.Address
		Deadline                                               *big.Int
	}{
		p.Tokens[0].Address, p.Tokens[1].Address, p.fee, big.NewInt(int64(r.Lower)), big.NewInt(int64(r.Upper)),
		amounts[0], amounts[1], none, none, owner, abi.MaxUint256,
	}
	logs := p.pancake.Manager.Send(t, p.pancake.Admin, "mint", params).Logs
	return logs[len(logs)-1].Topics[1].Big() // of IncreaseLiquidity
}

// SwapTo trades until the price is exactly that of a tick other than the present one.
func (p Pool) SwapTo(t *testing.T, tick int) {
	t.Helper()
	in, out := p.Tokens[0].Address, p.Tokens[1].Address
	if tick > p.Tick(t) {
		in, out = out, in
	}
	p.pancake.Router.Send(t, p.pancake.Admin, "exactInputSingle", struct {
		TokenIn, TokenOut                                       common.Address
		Fee                                                     *big.Int
		Recipient                                               common.Address
		Deadline, AmountIn, AmountOutMinimum, SqrtPriceLimitX96 *big.Int
	}{in, out, p.fee, p.pancake.Admin.Address(), abi.MaxUint256, new(big.Int).Lsh(big.NewInt(1), 160), new(big.Int), pancake.SqrtAt(tick)})
	require.InDelta(t, tick, p.Tick(t), 1) // falling onto a position's bound leaves the pool one tick below it
}

// Stake hands a position to MasterChef.
func (p *Pancake) Stake(t *testing.T, owner *chain.Wallet, id *big.Int) {
	t.Helper()
	p.Manager.Send(t, owner, "safeTransferFrom", owner.Address(), p.MasterChef.Address, id)
}
