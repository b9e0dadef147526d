package devnet_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"
)

// traceMostGas is the most that each function was seen to use on the real
// contracts. The steps of a hire, which vary with its size, have their own test.
var traceMostGas = map[string]uint64{
	"setProvider": 74_593, "voteReject": 109_877, "settle": 138_960, "claimRefund": 61_957, "markExpired": 68_697,
	"register": 408_020, "setAgentURI": 44_158, "setAgentWallet": 72_345, "transferFrom": 63_492,
	"giveFeedback": 212_411, "revokeFeedback": 36_244,
}

// replay takes a step and holds our contracts to its recorded outcome.
func (r *traceRun) replay(step traceStep) {
	where := fmt.Sprintf("at +%d s, %s to %s: %s", step.At, step.From, step.To, step.Signature)
	require.Equal(r.t, r.start+step.At, r.now()+step.AdvanceSeconds, where)

	// A receipt has neither results nor revert data, so a transaction is first
	// tried as a call, on the same state and at the same time.
	method := r.method(step)
	output, err := r.call(step)
	switch step.Expect {
	case "ok":
		require.NoError(r.t, err, where)
		if step.Mode == "call" || step.Returns != nil {
			require.Equal(r.t, hexutil.Encode(r.pack(method.Outputs, step.Returns)), output.String(), where)
		}
	case "revert":
		require.ErrorContains(r.t, err, "execution reverted", where)
	default:
		data, _ := ethclient.RevertErrorData(err)
		require.Equal(r.t, hexutil.Encode(r.revertData(step)), hexutil.Encode(data), "%s: want %s, got %v", where, step.Expect, err)
	}
	if step.Mode == "call" {
		return
	}

	receipt := r.mine(step)
	require.Equal(r.t, step.Expect == "ok", receipt.Status == types.ReceiptStatusSuccessful, where)
	if most, ok := traceMostGas[method.RawName]; ok && step.Expect == "ok" {
		require.LessOrEqual(r.t, receipt.GasUsed, most, "%s: gas", where)
	}
	require.Len(r.t, receipt.Logs, len(step.Events), where)
	for i, event := range step.Events {
		log := receipt.Logs[i]
		require.Equal(r.t, r.log(event), traceLog{log.Address, log.Topics, hexutil.Encode(log.Data)}, "%s: %s", where, event.Name)
	}
}

func (r *traceRun) call(step traceStep) (output hexutil.Bytes, err error) {
	message := map[string]any{
		"from": r.address(step.From), "to": r.address(step.To),
		"gas": hexutil.Uint64(traceGas), "input": hexutil.Bytes(r.input(step)),
	}
	block := map[string]any{"time": hexutil.Uint64(r.start + step.At)}
	err = r.chain.client.Client().CallContext(r.t.Context(), &output, "eth_call", message, "latest", nil, block)
	return output, err
}

func (r *traceRun) mine(step traceStep) *types.Receipt {
	tx := r.send(step.From, new(r.address(step.To)), r.input(step))
	require.NoError(r.t, r.chain.SealAt(r.start+step.At))
	return r.receipt(tx)
}

func (r *traceRun) input(step traceStep) []byte {
	method := r.method(step)
	return slices.Concat(method.ID, r.pack(method.Inputs, r.withSignature(step.Args)))
}

// method finds the step's function. Some steps call one that must not exist,
// and those have only simple types.
func (r *traceRun) method(step traceStep) abi.Method {
	selector, contract := crypto.Keccak256([]byte(step.Signature))[:4], r.contracts[step.To]
	if method, err := contract.abi.MethodById(selector); err == nil {
		return *method
	}
	require.Equal(r.t, "revert", step.Expect, "%s has no %s", step.To, step.Signature)
	words := strings.FieldsFunc(step.Signature, func(c rune) bool { return strings.ContainsRune("(,)", c) })
	return abi.Method{ID: selector, Inputs: r.arguments(words[1:]...)}
}

func (r *traceRun) arguments(typeNames ...string) abi.Arguments {
	var arguments abi.Arguments
	for _, name := range typeNames {
		parsed, err := abi.NewType(name, "", nil)
		require.NoError(r.t, err)
		arguments = append(arguments, abi.Argument{Type: parsed})
	}
	return arguments
}

// revertData encodes the step's error, which may be that of any contract it reaches.
func (r *traceRun) revertData(step traceStep) []byte {
	failure := abi.NewError("Error", r.arguments("string"))
	for _, contract := range r.contracts {
		if custom, ok := contract.abi.Errors[step.Expect]; ok {
			failure = custom
		}
	}
	require.Equal(r.t, step.Expect, failure.Name, "no contract has this error")
	return slices.Concat(failure.ID[:4], r.pack(failure.Inputs, step.ErrorArgs))
}

type traceLog struct {
	address common.Address
	topics  []common.Hash
	data    string
}

func (r *traceRun) log(recorded traceEvent) traceLog {
	contract := r.contracts[recorded.Contract]
	event, ok := contract.abi.Events[recorded.Name]
	require.True(r.t, ok, "%s has no event %s", recorded.Contract, recorded.Name)
	require.Len(r.t, recorded.Args, len(event.Inputs), recorded.Name)

	topics := []common.Hash{event.ID}
	var data []any
	for _, input := range event.Inputs {
		require.Contains(r.t, recorded.Args, input.Name, recorded.Name)
		value := recorded.Args[input.Name]
		switch {
		case !input.Indexed:
			data = append(data, value)
		case input.Type.T == abi.StringTy: // recorded as its hash
			topics = append(topics, common.HexToHash(value.(string)))
		default:
			topics = append(topics, common.Hash(r.pack(abi.Arguments{{Type: input.Type}}, []any{value})))
		}
	}
	return traceLog{contract.address, topics, hexutil.Encode(r.pack(event.Inputs.NonIndexed(), data))}
}
