package devnet_test

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/bindings"
)

// traceGas is fixed, because a transaction that fails cannot be estimated.
const traceGas = 12_000_000

// A traceChain hosts many scenarios in turn, each on contracts of its own.
type traceChain struct {
	*devnet.Chain
	client *ethclient.Client
}

// traceStart starts a chain on which these roles can pay for gas.
func traceStart(t *testing.T, accounts ...string) *traceChain {
	t.Helper()
	alloc := types.GenesisAlloc{}
	for _, role := range accounts {
		alloc[traceAccount(role)] = types.Account{Balance: traceCoins(1000)}
	}
	chain, err := devnet.StartChain(devnet.ChainOptions{ID: 31337, Alloc: alloc})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, chain.Close()) })
	client, err := ethclient.DialContext(t.Context(), chain.URL())
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return &traceChain{chain, client}
}

func traceAccount(role string) common.Address {
	return crypto.PubkeyToAddress(devnet.Key(role).PublicKey)
}

func traceCoins(n int64) *big.Int {
	return new(big.Int).Mul(big.NewInt(n), big.NewInt(params.Ether))
}

// traceDeployEscrow builds the state that every escrow scenario starts from.
func traceDeployEscrow(t *testing.T, chain *traceChain) *traceRun {
	t.Helper()
	r := traceNewRun(t, chain, "owner")
	for _, token := range []string{"token", "token2"} {
		r.deploy(token, &bindings.TokenMetaData, "Demo", "DEMO", uint8(18), r.address("owner"))
		r.prepare(token, "mint", r.address("client"), traceCoins(1000))
	}
	r.deploy("commerce", &bindings.CommerceMetaData, r.address("token"), r.address("treasury"), r.address("owner"))
	r.deploy("router", &bindings.RouterMetaData, r.address("commerce"), r.address("owner"))
	r.deploy("policy", &bindings.PolicyMetaData, r.address("commerce"), r.address("router"), r.address("owner"),
		uint64(900), uint16(2), []common.Address{r.address("voter1"), r.address("voter2"), r.address("voter3")})
	r.prepare("router", "setPolicyWhitelist", r.address("policy"), true)

	// It answers every call with whether the first argument's first byte is
	// other than 0xff. To ERC-165, that is support for any interface.
	r.deployCode("noop_hook", program.New().
		Push(4).Op(vm.CALLDATALOAD).Push(0).Op(vm.BYTE).Push(0xff).Op(vm.EQ, vm.ISZERO).
		Push(0).Op(vm.MSTORE).Return(0, 32))
	r.begin()
	return r
}

// traceDeployRegistries builds the state that every registry scenario starts from.
func traceDeployRegistries(t *testing.T, chain *traceChain) *traceRun {
	t.Helper()
	r := traceNewRun(t, chain, "deployer")
	r.deploy("identity", &bindings.IdentityMetaData)
	r.deploy("reputation", &bindings.ReputationMetaData, r.address("identity"))
	r.contracts["multicall"] = traceContract{
		common.HexToAddress("0xcA11bde05977b3631167028862bE2a173976CA11"), bindings.NewMulticall3().GetABI(),
	}
	r.begin()
	return r
}

// A traceRun is one scenario in progress.
type traceRun struct {
	t         *testing.T
	chain     *traceChain
	deployer  string
	contracts map[string]traceContract // by role
	setUp     []*types.Transaction     // sent, and waiting for begin
	start     uint64                   // the time that steps count from
}

type traceContract struct {
	address common.Address
	abi     abi.ABI
}

func traceNewRun(t *testing.T, chain *traceChain, deployer string) *traceRun {
	t.Helper()
	return &traceRun{t: t, chain: chain, deployer: deployer, contracts: map[string]traceContract{}}
}

func (r *traceRun) address(role string) common.Address {
	if role == "zero" {
		return common.Address{}
	}
	if contract, ok := r.contracts[role]; ok {
		return contract.address
	}
	return traceAccount(role)
}

func (r *traceRun) deploy(role string, contract *bind.MetaData, args ...any) {
	parsed, err := contract.ParseABI()
	require.NoError(r.t, err)
	packed, err := parsed.Pack("", args...)
	require.NoError(r.t, err)
	r.contracts[role] = traceContract{r.create(append(common.FromHex(contract.Bin), packed...)), *parsed}
}

func (r *traceRun) deployCode(role string, code *program.Program) {
	r.contracts[role] = traceContract{address: r.create(program.New().ReturnViaCodeCopy(code.Bytes()).Bytes())}
}

func (r *traceRun) create(code []byte) common.Address {
	tx := r.send(r.deployer, nil, code)
	r.setUp = append(r.setUp, tx)
	return crypto.CreateAddress(r.address(r.deployer), tx.Nonce())
}

// prepare has the deployer call a contract before the scenario begins.
func (r *traceRun) prepare(role, method string, args ...any) {
	contract := r.contracts[role]
	data, err := contract.abi.Pack(method, args...)
	require.NoError(r.t, err)
	r.setUp = append(r.setUp, r.send(r.deployer, &contract.address, data))
}

// begin mines the set-up, and starts the scenario's clock at that block.
func (r *traceRun) begin() {
	require.NoError(r.t, r.chain.Seal())
	for _, tx := range r.setUp {
		require.Equal(r.t, types.ReceiptStatusSuccessful, r.receipt(tx).Status)
	}
	r.setUp, r.start = nil, r.now()
}

func (r *traceRun) send(from string, to *common.Address, data []byte) *types.Transaction {
	nonce, err := r.chain.client.PendingNonceAt(r.t.Context(), r.address(from))
	require.NoError(r.t, err)
	signer := types.LatestSignerForChainID(new(big.Int).SetUint64(r.chain.ID()))
	tx, err := types.SignNewTx(devnet.Key(from), signer, &types.LegacyTx{
		Nonce: nonce, GasPrice: big.NewInt(params.GWei), Gas: traceGas, To: to, Data: data,
	})
	require.NoError(r.t, err)
	require.NoError(r.t, r.chain.client.SendTransaction(r.t.Context(), tx))
	return tx
}

func (r *traceRun) receipt(tx *types.Transaction) *types.Receipt {
	receipt, err := r.chain.client.TransactionReceipt(r.t.Context(), tx.Hash())
	require.NoError(r.t, err)
	return receipt
}

// now is the latest block's time.
func (r *traceRun) now() uint64 {
	head, err := r.chain.client.HeaderByNumber(r.t.Context(), nil)
	require.NoError(r.t, err)
	return head.Time
}
