package grid

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents/internal/report"
)

// swapGas is what one swap through PancakeSwap's router uses.
const swapGas = 124_000

// A market is a pool as its trader sees it: base is bought and sold for quote.
type market struct {
	pool, router common.Address
	base, quote  token
	// fee is a fraction, and price is in whole quote tokens for one of base.
	fee, price *big.Rat
	// quoteUSD is the price of a quote token, and gasUSD the cost of one swap.
	quoteUSD, gasUSD *big.Rat
	gasPrice         *big.Int
	history          history
}

type token struct {
	address  common.Address
	symbol   string
	decimals int
	// oracleUSD is nil if Venus gives no price.
	oracleUSD *big.Rat
}

func (t token) units(amount *big.Rat) *big.Int { return scaled(amount, report.Pow10(t.decimals)) }

func (t token) amount(units *big.Int) *big.Rat {
	return new(big.Rat).SetFrac(units, report.Pow10(t.decimals))
}

// A swap buys or sells base. Its input is in whole tokens.
type swap struct {
	buy bool
	in  *big.Rat
	// reach is how far it may move the log price.
	reach *big.Rat
}

// A quoter returns each swap's output in whole tokens, or nil for one that the
// pool cannot fill within its reach.
type quoter func(ctx context.Context, swaps ...swap) ([]*big.Rat, error)

// loss is the fraction of a swap's value that the fee and its impact take.
func (m *market) loss(s swap, out *big.Rat) *big.Rat {
	if s.buy {
		return sub(one, quo(mul(out, m.price), s.in))
	}
	return sub(one, quo(out, mul(s.in, m.price)))
}
