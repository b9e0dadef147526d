package devnet_test

import (
	"encoding/hex"
	"math/big"
	"reflect"
	"regexp"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
)

var traceRoleInHex = regexp.MustCompile(`\{\w+\}`)

func (r *traceRun) pack(arguments abi.Arguments, recorded []any) []byte {
	require.Len(r.t, recorded, len(arguments))
	values := make([]any, len(arguments))
	for i, argument := range arguments {
		values[i] = r.value(argument.Type, recorded[i]).Interface()
	}
	packed, err := arguments.Pack(values...)
	require.NoError(r.t, err)
	return packed
}

// value converts a recorded value to the Go type of its ABI type. An address is
// written "@role", and an array or a tuple as a list.
func (r *traceRun) value(of abi.Type, recorded any) reflect.Value {
	value := reflect.New(of.GetType()).Elem()
	switch of.T {
	case abi.AddressTy:
		value.Set(reflect.ValueOf(r.address(strings.TrimPrefix(recorded.(string), "@"))))
	case abi.IntTy, abi.UintTy:
		if n := r.integer(recorded.(string)); value.CanUint() {
			value.SetUint(n.Uint64())
		} else {
			value.Set(reflect.ValueOf(n))
		}
	case abi.BytesTy, abi.FixedBytesTy:
		value.Set(reflect.ValueOf(r.bytes(recorded.(string))).Convert(value.Type()))
	case abi.SliceTy:
		for _, element := range recorded.([]any) {
			value.Set(reflect.Append(value, r.value(*of.Elem, element)))
		}
	case abi.TupleTy:
		require.Len(r.t, recorded, len(of.TupleElems))
		for i, field := range recorded.([]any) {
			value.Field(i).Set(r.value(*of.TupleElems[i], field))
		}
	default:
		value.Set(reflect.ValueOf(recorded))
	}
	return value
}

// integer reads a decimal, or "$t+N" for N seconds after the scenario's start.
func (r *traceRun) integer(recorded string) *big.Int {
	digits, relative := strings.CutPrefix(recorded, "$t+")
	n, ok := new(big.Int).SetString(digits, 10)
	require.True(r.t, ok, "%q is not an integer", recorded)
	if relative {
		n.Add(n, new(big.Int).SetUint64(r.start))
	}
	return n
}

// bytes reads hex, in which "{role}" stands for an address. "$approved" and
// "$rejected" are the reasons that the router gives the escrow.
func (r *traceRun) bytes(recorded string) []byte {
	if verdict, ok := strings.CutPrefix(recorded, "$"); ok {
		policy := common.BytesToHash(r.address("policy").Bytes())
		return crypto.Keccak256(policy[:], crypto.Keccak256([]byte("OPTIMISTIC_"+strings.ToUpper(verdict))))
	}
	data, err := hexutil.Decode(traceRoleInHex.ReplaceAllStringFunc(recorded, func(role string) string {
		return hex.EncodeToString(r.address(strings.Trim(role, "{}")).Bytes())
	}))
	require.NoError(r.t, err, recorded)
	return data
}

// withSignature fills in the last argument of setAgentWallet, if it is written
// "$sig:signer:owner": the signer's consent to the three before it.
func (r *traceRun) withSignature(args []any) []any {
	if len(args) != 4 {
		return args
	}
	last, _ := args[3].(string)
	roles, ok := strings.CutPrefix(last, "$sig:")
	if !ok {
		return args
	}
	signer, owner, _ := strings.Cut(roles, ":")
	digest, _, err := apitypes.TypedDataAndHash(apitypes.TypedData{
		Types: apitypes.Types{
			"EIP712Domain": {
				{Name: "name", Type: "string"},
				{Name: "version", Type: "string"},
				{Name: "chainId", Type: "uint256"},
				{Name: "verifyingContract", Type: "address"},
			},
			"AgentWalletSet": {
				{Name: "agentId", Type: "uint256"},
				{Name: "newWallet", Type: "address"},
				{Name: "owner", Type: "address"},
				{Name: "deadline", Type: "uint256"},
			},
		},
		PrimaryType: "AgentWalletSet",
		Domain: apitypes.TypedDataDomain{
			Name:              "ERC8004IdentityRegistry",
			Version:           "1",
			ChainId:           math.NewHexOrDecimal256(int64(r.chain.ID())),
			VerifyingContract: r.address("identity").Hex(),
		},
		Message: apitypes.TypedDataMessage{
			"agentId":   r.integer(args[0].(string)),
			"newWallet": r.address(strings.TrimPrefix(args[1].(string), "@")).Hex(),
			"owner":     r.address(owner).Hex(),
			"deadline":  r.integer(args[2].(string)),
		},
	})
	require.NoError(r.t, err)
	signature, err := crypto.Sign(digest, devnet.Key(signer))
	require.NoError(r.t, err)
	signature[crypto.RecoveryIDOffset] += 27
	return []any{args[0], args[1], args[2], hexutil.Encode(signature)}
}
