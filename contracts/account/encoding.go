package account

import (
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/hirehall/hirehall/internal/bindings"
)

// The Orchestrator takes an intent, and the calls within it, as opaque bytes, so
// its public ABI describes neither. The devnet's contracts pass both on as typed
// arguments, which gives their layout.
var (
	intentLayout = orchestratorABI.GetABI().Methods["chargeAndRun"].Inputs
	callsLayout  = abi.Arguments{accountABI.GetABI().Methods["run"].Inputs[1]}
)

// encodeExecute returns the calldata of the Orchestrator's execute. in.Fee is
// the signed maximum, and payment what the sender takes of it.
func encodeExecute(in Intent, payment *big.Int, signature []byte) ([]byte, error) {
	executionData, err := encodeCalls(in.Calls)
	if err != nil {
		return nil, err
	}
	encoded, err := intentLayout.Pack(bindings.OrchestratorIntent{
		Eoa:              in.Account,
		ExecutionData:    executionData,
		Nonce:            in.Nonce,
		PaymentMaxAmount: orZero(in.Fee),
		CombinedGas:      new(big.Int).SetUint64(in.CombinedGas),
		Expiry:           new(big.Int).SetUint64(in.Expiry),
		PaymentAmount:    payment,
		PaymentRecipient: in.FeeRecipient,
		Signature:        signature,
	})
	if err != nil {
		return nil, err
	}
	return orchestratorABI.TryPackExecute(encoded)
}

func encodeCalls(calls []Call) ([]byte, error) {
	encodable := make([]bindings.AccountCall, len(calls))
	for i, call := range calls {
		encodable[i] = bindings.AccountCall{To: call.To, Value: orZero(call.Value), Data: call.Data}
	}
	return callsLayout.Pack(encodable)
}

var intentTypes = apitypes.Types{
	"EIP712Domain": {
		{Name: "name", Type: "string"},
		{Name: "version", Type: "string"},
		{Name: "chainId", Type: "uint256"},
		{Name: "verifyingContract", Type: "address"},
	},
	"Intent": {
		{Name: "multichain", Type: "bool"},
		{Name: "eoa", Type: "address"},
		{Name: "calls", Type: "Call[]"},
		{Name: "nonce", Type: "uint256"},
		{Name: "payer", Type: "address"},
		{Name: "paymentToken", Type: "address"},
		{Name: "paymentMaxAmount", Type: "uint256"},
		{Name: "combinedGas", Type: "uint256"},
		{Name: "encodedPreCalls", Type: "bytes[]"},
		{Name: "encodedFundTransfers", Type: "bytes[]"},
		{Name: "settler", Type: "address"},
		{Name: "expiry", Type: "uint256"},
	},
	"Call": {
		{Name: "to", Type: "address"},
		{Name: "value", Type: "uint256"},
		{Name: "data", Type: "bytes"},
	},
}

// typedData is the intent as EIP-712 sees it. A zero payer is the account
// itself, and a zero token the native coin.
func (s *System) typedData(in Intent) apitypes.TypedData {
	calls := make([]any, len(in.Calls))
	for i, call := range in.Calls {
		calls[i] = map[string]any{"to": call.To.Hex(), "value": orZero(call.Value).String(), "data": hexutil.Encode(call.Data)}
	}
	zero := common.Address{}.Hex()
	return apitypes.TypedData{
		Types:       intentTypes,
		PrimaryType: "Intent",
		Domain:      s.domain,
		Message: apitypes.TypedDataMessage{
			"multichain":           false,
			"eoa":                  in.Account.Hex(),
			"calls":                calls,
			"nonce":                in.Nonce.String(),
			"payer":                zero,
			"paymentToken":         zero,
			"paymentMaxAmount":     orZero(in.Fee).String(),
			"combinedGas":          new(big.Int).SetUint64(in.CombinedGas).String(),
			"encodedPreCalls":      []any{},
			"encodedFundTransfers": []any{},
			"settler":              zero,
			"expiry":               new(big.Int).SetUint64(in.Expiry).String(),
		},
	}
}

func (s *System) digest(in Intent) ([]byte, error) {
	digest, _, err := apitypes.TypedDataAndHash(s.typedData(in))
	return digest, err
}
