package rebalance

import (
	"fmt"
	"math/big"
	"strconv"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"

	"github.com/hirehall/hirehall/agents/internal/pancake"
	"github.com/hirehall/hirehall/agents/internal/report"
)

const (
	// slippage is how far the price may move before a step reverts, in basis
	// points. A tick is one basis point too.
	slippage    = 50
	basisPoints = 10_000
)

// An action is one transaction. They are made in order, by the position's owner.
type action struct {
	report.Call
	// AlsoApprove is a second token that Contract must be allowed to spend.
	AlsoApprove string `json:"alsoApprove,omitempty"`
	// Args holds every argument but the deadline, under its name in the contract's ABI.
	Args args `json:"args"`
}

type args map[string]string

func actions(cfg Config, p *position, move *plan) []action {
	steps, held := []action{}, p.holdings()
	moving := move != nil && move.hold == ""
	if !moving && (p.verdict() != verdictClosed || held[0].Sign()+held[1].Sign() == 0) {
		return steps
	}
	if p.staked() {
		steps = append(steps, p.unstake(cfg.MasterChef))
	}
	if !moving {
		return append(steps, p.collect(cfg.PositionManager))
	}
	steps = append(steps, p.remove(cfg.PositionManager), p.collect(cfg.PositionManager))
	if move.swap.sold.Sign() > 0 {
		steps = append(steps, p.trade(cfg.Router, move.swap))
	}
	return append(steps, p.mint(cfg.PositionManager, move))
}

func (p *position) unstake(masterChef common.Address) action {
	return action{
		Call: report.Call{
			Kind: "unstake", Summary: fmt.Sprintf("Unstake position %s, which also pays its CAKE.", p.id),
			Contract: masterChef.Hex(), Function: "withdraw(uint256,address)",
			Symbol: "CAKE", Amount: report.Units(p.pendingCake, cakeDecimals), Units: p.pendingCake.String(),
		},
		Args: args{"_tokenId": p.id.String(), "_to": p.owner.Hex()},
	}
}

func (p *position) remove(manager common.Address) action {
	least := leastAmounts(p.pool.SqrtPrice, slippage, func(root *big.Int) pair { return p.Amounts(root, p.liquidity) })
	return action{
		Call: report.Call{
			Kind: "remove", Summary: "Remove all the liquidity: " + p.both(p.amounts()) + ".",
			Contract: manager.Hex(), Function: "decreaseLiquidity((uint256,uint128,uint256,uint256,uint256))",
			Symbol: "liquidity", Amount: p.liquidity.String(), Units: p.liquidity.String(),
		},
		Args: args{"tokenId": p.id.String(), "liquidity": p.liquidity.String(), "amount0Min": least[0].String(), "amount1Min": least[1].String()},
	}
}

func (p *position) collect(manager common.Address) action {
	all := sub(math.BigPow(2, 128), big.NewInt(1)).String()
	return action{
		Call: p.call("collect", "Collect "+p.both(p.holdings())+".", manager,
			"collect((uint256,address,uint128,uint128))", p.quote(), p.holdings()[p.quote()]),
		Args: args{"tokenId": p.id.String(), "recipient": p.owner.Hex(), "amount0Max": all, "amount1Max": all},
	}
}

func (p *position) trade(router common.Address, s *swap) action {
	in, out := p.tokens[s.sell], p.tokens[1-s.sell]
	a := action{
		Call: p.call("swap", fmt.Sprintf("Swap %s for about %s on PancakeSwap V3's SwapRouter.", in.say(s.sold), out.say(s.bought)), router,
			"exactInputSingle((address,address,uint24,address,uint256,uint256,uint256,uint160))", s.sell, s.sold),
		Args: args{
			"tokenIn": in.Token.Hex(), "tokenOut": out.Token.Hex(), "fee": strconv.FormatInt(p.pool.Fee, 10), "recipient": p.owner.Hex(),
			"amountIn": s.sold.String(), "amountOutMinimum": s.minimumOut().String(), "sqrtPriceLimitX96": "0",
		},
	}
	a.Approve = in.Token.Hex()
	if router == (common.Address{}) {
		a.Contract = ""
	}
	return a
}

func (s swap) minimumOut() *big.Int { return scale(s.bought, basisPoints-slippage, basisPoints) }

// deposit is what to offer the mint. It keeps back a basis point, since offering
// one wei more than the wallet holds would revert.
func (s swap) deposit() swap {
	s.held = pair{scale(s.held[0], basisPoints-1, basisPoints), scale(s.held[1], basisPoints-1, basisPoints)}
	return s
}

func (p *position) mint(manager common.Address, move *plan) action {
	offer, target := move.swap.deposit(), move.target
	// In a narrow range, the usual slippage would allow any mix at all.
	least := leastAmounts(offer.sqrtPrice, min(slippage, target.Width()/10+1), func(root *big.Int) pair {
		return target.Amounts(root, swap{held: offer.held, sqrtPrice: root}.liquidity(target))
	})
	a := action{
		Call: p.call("mint", fmt.Sprintf("Open a position over %s with %s.", p.span(target), p.both(offer.held)), manager,
			"mint((address,address,uint24,int24,int24,uint256,uint256,uint256,uint256,address,uint256))", p.quote(), offer.held[p.quote()]),
		AlsoApprove: p.baseToken().Token.Hex(),
		Args: args{
			"token0": p.tokens[0].Token.Hex(), "token1": p.tokens[1].Token.Hex(), "fee": strconv.FormatInt(p.pool.Fee, 10),
			"tickLower": strconv.Itoa(target.Lower), "tickUpper": strconv.Itoa(target.Upper),
			"amount0Desired": offer.held[0].String(), "amount1Desired": offer.held[1].String(),
			"amount0Min": least[0].String(), "amount1Min": least[1].String(), "recipient": p.owner.Hex(),
		},
	}
	a.Approve = p.quoteToken().Token.Hex()
	return a
}

// leastAmounts returns the least of each token that amountsAt gives within that
// many ticks of a price. There is less of token0 above it, and of token1 below.
func leastAmounts(sqrtPrice *big.Int, ticks int, amountsAt func(sqrtPrice *big.Int) pair) pair {
	tick := pancake.TickAt(sqrtPrice)
	return pair{
		amountsAt(pancake.SqrtAt(min(tick+1+ticks, pancake.MaxTick)))[0],
		amountsAt(pancake.SqrtAt(max(tick-ticks, -pancake.MaxTick)))[1],
	}
}

// call describes a transaction by its amount of the token at that index.
func (p *position) call(kind, summary string, contract common.Address, function string, index int, units *big.Int) report.Call {
	return report.Call{
		Kind: kind, Summary: summary, Contract: contract.Hex(), Function: function,
		Symbol: p.tokens[index].Symbol, Amount: p.tokens[index].whole(units), Units: units.String(),
	}
}
