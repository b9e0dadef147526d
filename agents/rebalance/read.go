package rebalance

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/assets"
	"github.com/hirehall/hirehall/agents/internal/pancake"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
)

var (
	managerABI    = bindings.NewPancakePositions()
	masterChefABI = bindings.NewPancakeMasterChef()
	poolABI       = bindings.NewPancakePool()
	erc20         = bindings.NewToken()
)

// unknownID is the manager's message for an id that was never minted, or was burnt.
const unknownID = "Invalid token ID"

// A reader makes one report's reads, all at one block.
type reader struct {
	cfg    Config
	batch  *chain.Batch
	assets *assets.List
}

// A draft is a position that is being read.
type draft struct {
	position
	terms bindings.PancakePositionsPosition
}

// read takes the same number of rounds for any number of ids. With skipEmpty, it
// leaves out the positions that hold nothing at all.
func (r *reader) read(ctx context.Context, ids []*big.Int, skipEmpty bool) (found findings, err error) {
	var asked []func() (*draft, error)
	for _, id := range ids {
		asked = append(asked, r.askTerms(id))
	}
	if r.assets, err = assets.Read(ctx, r.batch, r.cfg.Comptroller); err != nil {
		return findings{}, err
	}

	var drafts []*draft
	var tokens []func() bool
	for _, answer := range asked {
		d, err := answer()
		if err != nil {
			return findings{}, err
		}
		if !skipEmpty || d.liquidity.Sign()+d.terms.TokensOwed0.Sign()+d.terms.TokensOwed1.Sign() > 0 {
			drafts, tokens = append(drafts, d), append(tokens, r.askTokens(d))
		}
	}
	if err := r.batch.Run(ctx); err != nil {
		return findings{}, err
	}

	var pools []func() error
	for i, d := range drafts {
		if readable := tokens[i](); readable {
			found.positions, pools = append(found.positions, &d.position), append(pools, r.askPool(d))
		} else {
			found.unreadable = append(found.unreadable, d.id)
		}
	}
	if err := r.batch.Run(ctx); err != nil {
		return findings{}, err
	}
	for _, finish := range pools {
		if err := finish(); err != nil {
			return findings{}, err
		}
	}
	return found, nil
}

func (r *reader) askTerms(id *big.Int) func() (*draft, error) {
	b, manager, chef := r.batch, r.cfg.PositionManager, r.cfg.MasterChef
	terms := chain.Try(b, manager, managerABI.PackPositions(id), managerABI.UnpackPositions)
	holder := chain.Try(b, manager, managerABI.PackOwnerOf(id), managerABI.UnpackOwnerOf)
	stake := chain.View(b, chef, masterChefABI.PackUserPositionInfos(id), masterChefABI.UnpackUserPositionInfos)
	cake := chain.Try(b, chef, masterChefABI.PackPendingCake(id), masterChefABI.UnpackPendingCake)
	return func() (*draft, error) {
		if revertedWith(terms.Err, unknownID) {
			return nil, agents.Refuse("PancakeSwap V3 has no position %s: it was burnt or never minted. Check the id, or give the wallet's address", id)
		}
		d, err := &draft{terms: terms.Value}, cmp.Or(terms.Err, holder.Err)
		d.id, d.owner, d.liquidity = id, holder.Value, d.terms.Liquidity
		if d.owner == chef && stake.Value.User != (common.Address{}) {
			d.owner, d.pendingCake, err = stake.Value.User, cake.Value, cmp.Or(err, cake.Err)
		}
		if err != nil {
			return nil, fmt.Errorf("position %s: %w", id, err)
		}
		d.Range = pancake.Range{Lower: int(d.terms.TickLower.Int64()), Upper: int(d.terms.TickUpper.Int64())}
		return d, nil
	}
}

func revertedWith(err error, message string) bool {
	revert, ok := errors.AsType[*chain.Revert](err)
	if !ok {
		return false
	}
	reason, err := abi.UnpackRevert(revert.Data)
	return err == nil && reason == message
}

// askTokens also asks where their pool is.
func (r *reader) askTokens(d *draft) (finish func() (readable bool)) {
	pool := pancake.AskAddress(r.batch, r.cfg.Factory, d.terms.Token0, d.terms.Token1, d.terms.Fee.Int64())
	token0, token1 := r.askToken(d.terms.Token0), r.askToken(d.terms.Token1)
	return func() bool {
		first, second := token0(), token1()
		if first == nil || second == nil {
			return false
		}
		d.pool.Address, d.tokens = pool.Value, [2]token{*first, *second}
		return true
	}
}

// askToken's answer is nil for a token without usable decimals.
func (r *reader) askToken(address common.Address) func() *token {
	if listed := r.assets.ByToken(address); listed != nil {
		return func() *token { return &token{*listed, r.standing(listed)} }
	}
	symbol := chain.Try(r.batch, address, erc20.PackSymbol(), erc20.UnpackSymbol)
	decimals := chain.Try(r.batch, address, erc20.PackDecimals(), erc20.UnpackDecimals)
	return func() *token {
		if decimals.Err != nil {
			return nil
		}
		return &token{Asset: assets.Asset{Symbol: report.Symbol(symbol.Value, address), Token: address, Decimals: int(decimals.Value)}}
	}
}

// standing prefers a stablecoin, then WBNB, then anything else with a price.
func (r *reader) standing(listed *assets.Asset) int {
	switch {
	case listed.PriceUSD == nil:
		return 0
	case assets.Stable(listed.Symbol):
		return 3
	case listed == r.assets.Native():
		return 2
	}
	return 1
}

func (r *reader) askPool(d *draft) (finish func() error) {
	b, at := r.batch, d.pool.Address
	pool := pancake.AskPool(b, at)
	global0 := chain.View(b, at, poolABI.PackFeeGrowthGlobal0X128(), poolABI.UnpackFeeGrowthGlobal0X128)
	global1 := chain.View(b, at, poolABI.PackFeeGrowthGlobal1X128(), poolABI.UnpackFeeGrowthGlobal1X128)
	lower := chain.View(b, at, poolABI.PackTicks(d.terms.TickLower), poolABI.UnpackTicks)
	upper := chain.View(b, at, poolABI.PackTicks(d.terms.TickUpper), poolABI.UnpackTicks)
	return func() (err error) {
		if d.pool, err = pool(); err != nil {
			return err
		}
		low, high := lower.Value, upper.Value
		d.fees = pair{
			add(d.terms.TokensOwed0, d.earned(feeGrowth{global0.Value, low.FeeGrowthOutside0X128, high.FeeGrowthOutside0X128, d.terms.FeeGrowthInside0LastX128})),
			add(d.terms.TokensOwed1, d.earned(feeGrowth{global1.Value, low.FeeGrowthOutside1X128, high.FeeGrowthOutside1X128, d.terms.FeeGrowthInside1LastX128})),
		}
		return nil
	}
}
