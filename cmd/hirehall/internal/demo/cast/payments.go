package cast

import (
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/bindings"
)

// facilitator sends every x402 payment, so no payer needs gas.
const facilitator = "bustlecog"

// payments are what the cast is paid, each of them several times over.
var payments = []struct {
	from, to     string
	times, cents int64
}{
	// Three others, of whom two come back.
	{regular, "quillmoth", 4, 12_50},
	{customer, "quillmoth", 2, 7_25},
	{passerBy, "quillmoth", 1, 3_00},

	{regular, "brindlewisp", 2, 4_00},
	{customer, "brindlewisp", 3, 2_00},
	{passerBy, "brindlewisp", 2, 1_50},

	// Self-dealing, and dust from many.
	{"mirrowgale owner", "mirrowgale", 4, 250_00},
	{"sock puppet 1", "mirrowgale", 2, 1},
	{"sock puppet 2", "mirrowgale", 2, 1},
	{"sock puppet 3", "mirrowgale", 2, 1},

	// Less than dust, so only its coin makes it funded.
	{passerBy, "ostrelune", 1, 50},

	{customer, "pennythrum", 1, 1},
	{"pennythrum", "tollivane", 1, 1},
}

func cents(n int64) *big.Int { return big.NewInt(n * 10_000) } // the stablecoin has 6 decimals

// preparations are the owner's transactions: money for those who pay, the BAP-578 token and the validations.
func preparations(at devnet.Contracts, start uint64) []ethereum.CallMsg {
	var calls []ethereum.CallMsg
	for _, role := range []string{facilitator, "ostrelune"} {
		calls = append(calls, ethereum.CallMsg{To: new(address(role)), Value: big.NewInt(params.Ether)})
	}
	call := func(to common.Address, data []byte) { calls = append(calls, ethereum.CallMsg{To: &to, Data: data}) }

	hasMoney := map[string]bool{}
	for _, p := range payments {
		if !hasMoney[p.from] {
			call(at.Stablecoin, bindings.NewStablecoin().PackMint(address(p.from), cents(1000_00)))
		}
		hasMoney[p.from], hasMoney[p.to] = true, true
	}

	token, lastAction := big.NewInt(bap578Token), new(big.Int).SetUint64(start)
	state := bindings.Bap578CollectionState{Balance: new(big.Int), Owner: address("tallowfinch"), Logic: at.Bap578Logic, LastAction: lastAction}
	call(at.Bap578Collection, bindings.NewBap578Collection().PackSet(token, state, "http://tallowfinch.test/agent.json"))
	call(at.Bap578Logic, bindings.NewBap578Logic().PackSet(token, bindings.Bap578LogicMetrics{
		Actions: big.NewInt(48), Successes: big.NewInt(45), Trades: big.NewInt(12), Pnl: big.NewInt(-params.Ether / 50),
		Interactions: big.NewInt(130), Positions: big.NewInt(2), LastActive: lastAction,
	}))
	call(at.Bap578Registrar, bindings.NewBap578Registrar().PackSet(token, big.NewInt(bap578Agent)))

	for _, request := range []string{"demo validation 1", "demo validation 2"} {
		call(at.Validation, bindings.NewValidation().PackAdd(big.NewInt(validatedAgent), crypto.Keccak256Hash([]byte(request))))
	}
	return calls
}

// settlements are the facilitator's transactions: each payment, as its payer authorised it by EIP-3009.
func settlements(chainID uint64, stablecoin common.Address) ([]ethereum.CallMsg, error) {
	var calls []ethereum.CallMsg
	for _, p := range payments {
		from, to, value := address(p.from), address(p.to), cents(p.cents)
		for range p.times {
			nonce := common.BigToHash(big.NewInt(int64(len(calls))))
			digest, _, err := apitypes.TypedDataAndHash(authorisation(chainID, stablecoin, apitypes.TypedDataMessage{
				"from": from.Hex(), "to": to.Hex(), "value": value, "validAfter": common.Big0, "validBefore": math.MaxBig256, "nonce": nonce[:],
			}))
			if err != nil {
				return nil, fmt.Errorf("hash a payment of %s: %w", p.from, err)
			}
			signature, err := crypto.Sign(digest, devnet.Key(p.from))
			if err != nil {
				return nil, fmt.Errorf("sign a payment of %s: %w", p.from, err)
			}
			v, r, s := signature[64]+27, [32]byte(signature), [32]byte(signature[32:])
			data := bindings.NewStablecoin().PackTransferWithAuthorization(from, to, value, common.Big0, math.MaxBig256, nonce, v, r, s)
			calls = append(calls, ethereum.CallMsg{To: &stablecoin, Data: data})
		}
	}
	return calls, nil
}

func authorisation(chainID uint64, stablecoin common.Address, message apitypes.TypedDataMessage) apitypes.TypedData {
	const primary = "TransferWithAuthorization"
	return apitypes.TypedData{
		PrimaryType: primary, Message: message,
		Domain: apitypes.TypedDataDomain{
			Name: "Hirehall demo dollar", Version: "1", ChainId: math.NewHexOrDecimal256(int64(chainID)), VerifyingContract: stablecoin.Hex(),
		},
		Types: apitypes.Types{
			"EIP712Domain": {
				{Name: "name", Type: "string"},
				{Name: "version", Type: "string"},
				{Name: "chainId", Type: "uint256"},
				{Name: "verifyingContract", Type: "address"},
			},
			primary: {
				{Name: "from", Type: "address"},
				{Name: "to", Type: "address"},
				{Name: "value", Type: "uint256"},
				{Name: "validAfter", Type: "uint256"},
				{Name: "validBefore", Type: "uint256"},
				{Name: "nonce", Type: "bytes32"},
			},
		},
	}
}
