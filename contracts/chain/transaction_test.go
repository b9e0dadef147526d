package chain_test

import (
	"errors"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/rpctest"
)

func TestSendRawSaysWhyATransactionWasTurnedDown(t *testing.T) {
	t.Parallel()
	unknown := errors.New("an error of no class")
	for message, want := range map[string]error{
		"already known":           nil,
		"Known transaction: 0a1b": nil,

		"nonce too low: next nonce 5, tx nonce 4":                  chain.ErrNonceUsed,
		"replacement transaction underpriced":                      chain.ErrUnderpriced,
		"transaction underpriced: gas tip cap 1, minimum needed 5": chain.ErrUnderpriced,
		"transaction gas price below minimum":                      chain.ErrUnderpriced,
		"max fee per gas less than block base fee":                 chain.ErrUnderpriced,
		"Insufficient funds for gas * price + value: balance 0":    chain.ErrNoFunds,

		"oversized data: transaction size 140000, limit 131072":       chain.ErrInvalidTx,
		"intrinsic gas too low: gas 1, minimum needed 21000":          chain.ErrInvalidTx,
		"insufficient gas for floor data gas cost":                    chain.ErrInvalidTx,
		"transaction gas limit too high":                              chain.ErrInvalidTx,
		"exceeds block gas limit":                                     chain.ErrInvalidTx,
		"invalid sender":                                              chain.ErrInvalidTx,
		"transaction type not supported":                              chain.ErrInvalidTx,
		"tx fee (2.00 ether) exceeds the configured cap (1.00 ether)": chain.ErrInvalidTx,
		"authority already reserved":                                  chain.ErrInvalidTx,

		"nonce too high":           unknown,
		"txpool is full":           unknown,
		"unknown transaction type": unknown,
		"in-flight transaction limit reached for delegated accounts": unknown,
	} {
		got := dial(t, nodeThatAnswers(t, refusal(-32000, message)).URL()).SendRaw(t.Context(), []byte{1})
		if want == nil {
			require.NoError(t, got, message)
			continue
		}
		require.ErrorContains(t, got, message)
		for _, class := range []error{chain.ErrNonceUsed, chain.ErrUnderpriced, chain.ErrNoFunds, chain.ErrInvalidTx} {
			require.Equal(t, errors.Is(want, class), errors.Is(got, class), "is %q in the class %q?", message, class)
		}
	}
}

func TestTheGasMarginNeverMakesATransactionInvalid(t *testing.T) {
	t.Parallel()
	for estimate, want := range map[uint64]uint64{100_000: 125_000, 16_000_000: params.MaxTxGas, 20_000_000: 20_000_000} {
		node := nodeThatAnswers(t, &rpctest.Answer{Result: hexutil.Uint64(estimate)})
		gas, err := dial(t, node.URL()).EstimateGas(t.Context(), ethereum.CallMsg{})
		require.NoError(t, err)
		require.Equal(t, want, gas)
	}
}
