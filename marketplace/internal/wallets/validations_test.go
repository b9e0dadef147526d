package wallets

import (
	"bytes"
	"encoding/json"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/rpctest"
)

func TestAListOfValidationsTooLongToReadHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.longChain()
	w.cfg.Chains[0].Validation = at(50)
	w.restart()
	for id := range uint64(3) {
		w.agent(marketChain, id, at(1), at(0))
	}
	var tooLong atomic.Uint32
	w.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		var args struct {
			To   common.Address
			Data hexutil.Bytes
		}
		if call.Method != "eth_call" || json.Unmarshal(call.Params[0], &args) != nil {
			return nil
		}
		if args.To != at(50) || bytes.HasSuffix(args.Data, []byte{byte(tooLong.Load())}) {
			return &rpctest.Answer{Error: &rpctest.Error{Code: -32000, Message: "out of gas"}}
		}
		offset, length, request := common.Hash{31: 32}, common.Hash{31: 1}, common.Hash{}
		return &rpctest.Answer{Result: hexutil.Bytes(slices.Concat(offset[:], length[:], request[:]))}
	})
	read := func(all bool) []*int {
		require.NoError(t, w.watcher.chains[marketChain].readValidations(t.Context(), pass{start: time.Now(), all: all}))
		return []*int{w.facts(0).Validations, w.facts(1).Validations, w.facts(2).Validations}
	}
	one := new(1)
	require.Equal(t, []*int{nil, one, one}, read(true))

	calls := w.node.Count("eth_call")
	read(false)
	require.Equal(t, calls, w.node.Count("eth_call"), "it is tried again only when the others are")

	tooLong.Store(2)
	require.Equal(t, []*int{one, one, one}, read(true), "the last count stands")
}
