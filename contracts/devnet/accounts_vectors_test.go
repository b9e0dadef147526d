package devnet_test

import (
	"crypto/ecdsa"
	"encoding/json"
	"errors"
	"math/big"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/devnet/internal/genesis"
	"github.com/hirehall/hirehall/internal/bindings"
)

// accountVectors are one scenario, recorded on the real contracts' bytecode.
type accountVectors struct {
	ChainID   uint64
	Contracts struct {
		Orchestrator, Target struct{ Address common.Address }
	}
	InitialBalances map[common.Address]*math.HexOrDecimal256
	Keys            map[string]struct{ PrivateKey hexutil.Bytes }
	PeriodStarts    []struct {
		Timestamp uint64
		ByPeriod  []uint64
	}
	Steps []accountStep
}

type accountStep struct {
	ID, Kind, Signer string
	Subset           bool
	Timestamp        uint64
	KeyHash          common.Hash
	To               common.Address
	Data             hexutil.Bytes
	Intent           struct {
		EOA, PaymentRecipient common.Address
		Nonce                 *math.HexOrDecimal256
	}
	Tx struct {
		From, To          common.Address
		Gas               uint64
		Data              hexutil.Bytes
		AuthorizationList []struct{ Nonce uint64 }
	}
	Expect struct {
		Reverts, Incremented                      bool
		TxStatus                                  uint64
		Output                                    hexutil.Bytes
		Error                                     string
		FeePaid, GetNonceAfter, CurrentSpentAfter *math.HexOrDecimal256
		Events                                    []string
	}
}

func accountLoadVectors(t *testing.T) (v accountVectors) {
	t.Helper()
	data, err := os.ReadFile("../account/testdata/vectors.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &v))
	return v
}

func TestOurAccountContractsReplayTheRecordedSteps(t *testing.T) {
	t.Parallel()
	accountReplayAll(t, common.FromHex(bindings.OrchestratorMetaData.Bin), func(create func([]byte) common.Address, orchestrator common.Address) common.Address {
		return create(accountCreationCode(bindings.AccountMetaData.Bin, accountABI.PackConstructor(orchestrator)))
	})
}

// An accountProxyMaker creates the contract that accounts delegate to.
type accountProxyMaker func(create func(code []byte) common.Address, orchestrator common.Address) common.Address

type accountReplay struct {
	accountVectors
	chain  *devnet.Chain
	client *chain.Client
	system *account.System
}

func accountReplayAll(t *testing.T, orchestratorCode []byte, makeProxy accountProxyMaker) {
	t.Helper()
	r := accountReplay{accountVectors: accountLoadVectors(t)}
	orchestrator := r.Contracts.Orchestrator.Address

	builder, create := accountBuilder(t, r.ChainID, common.Address{1})
	built, proxy := create(orchestratorCode), makeProxy(create, orchestrator)
	alloc := builder.Alloc()
	alloc[orchestrator] = alloc[built] // the recorded signatures name this address
	alloc[r.Contracts.Target.Address] = types.Account{Code: accountTargetCode()}
	for address, balance := range r.InitialBalances {
		alloc[address] = types.Account{Balance: (*big.Int)(balance)}
	}
	start := time.Unix(int64(r.Steps[0].Timestamp), 0).Add(-time.Hour)
	r.chain, r.client = accountStartChain(t, devnet.ChainOptions{ID: r.ChainID, Alloc: alloc, GenesisTime: start})
	var err error
	r.system, err = account.Open(t.Context(), r.client, account.Deployment{ChainID: r.ChainID, Orchestrator: orchestrator, Proxy: proxy})
	require.NoError(t, err)

	steps := slices.DeleteFunc(r.Steps, func(s accountStep) bool { return !s.Subset })
	require.Len(t, steps, 62)
	for _, step := range steps {
		replay := r.intent
		if step.Kind == "view" {
			replay = r.view
		}
		require.True(t, t.Run(step.ID, func(t *testing.T) { replay(t, step) }), "later steps depend on this one")
	}
}

func (r accountReplay) view(t *testing.T, step accountStep) {
	t.Helper()
	answer, err := r.client.Call(t.Context(), ethereum.CallMsg{To: &step.To, Data: step.Data})
	accountRequireAnswer(t, step.Expect.Output, step.Expect.Reverts, answer, err)
}

func (r accountReplay) intent(t *testing.T, step accountStep) {
	t.Helper()
	want, eoa, nonce := step.Expect, step.Intent.EOA, (*big.Int)(step.Intent.Nonce)
	msg := ethereum.CallMsg{From: step.Tx.From, To: &step.Tx.To, Gas: step.Tx.Gas, Data: step.Tx.Data}
	for _, recorded := range step.Tx.AuthorizationList {
		delegation, err := r.system.Delegate(r.key(t, step.Signer), recorded.Nonce)
		require.NoError(t, err)
		msg.AuthorizationList = append(msg.AuthorizationList, delegation)
	}

	// An empty block first, so that the call sees the transaction's time.
	require.NoError(t, r.chain.SealAt(step.Timestamp))
	answer, err := r.client.Call(t.Context(), msg)
	accountRequireAnswer(t, want.Output, want.TxStatus == types.ReceiptStatusFailed, answer, err)

	before := accountBatch(t, r.client)
	txCount, balanceBefore := before.Nonce(msg.From), before.Balance(step.Intent.PaymentRecipient)
	require.NoError(t, before.Run(t.Context()))
	receipt := r.mine(t, msg, txCount.Value, step.Timestamp)

	require.Equal(t, want.TxStatus, receipt.Status)
	require.Equal(t, want.Events, accountEventNames(receipt.Logs))
	switch outcome := r.system.Outcome(receipt.Logs, eoa, nonce); {
	case want.TxStatus == types.ReceiptStatusFailed:
		require.Equal(t, &account.Failure{Name: "NotExecuted"}, outcome)
	case want.Error != "":
		require.Equal(t, &account.Failure{Name: want.Error, Charged: want.Incremented}, outcome)
	default:
		require.NoError(t, outcome)
	}

	after := accountBatch(t, r.client)
	balance := after.Balance(step.Intent.PaymentRecipient)
	next := chain.Try(after, eoa, accountABI.PackGetNonce(new(big.Int).Rsh(nonce, 64)), accountABI.UnpackGetNonce)
	limits := chain.Try(after, eoa, accountABI.PackSpendInfos(step.KeyHash), accountABI.UnpackSpendInfos)
	require.NoError(t, after.Run(t.Context()))
	var spent *big.Int
	if len(limits.Value) > 0 {
		spent = limits.Value[0].CurrentSpent
	}
	require.Equal(t, (*big.Int)(want.FeePaid).String(), new(big.Int).Sub(balance.Value, balanceBefore.Value).String(), "fee")
	require.Equal(t, (*big.Int)(want.GetNonceAfter).String(), next.Value.String(), "next nonce")
	require.Equal(t, (*big.Int)(want.CurrentSpentAfter).String(), spent.String(), "spent")
}

func (r accountReplay) mine(t *testing.T, msg ethereum.CallMsg, nonce, timestamp uint64) *types.Receipt {
	t.Helper()
	tx, err := chain.Sign(r.key(t, "relayer"), r.ChainID, nonce, big.NewInt(params.GWei), msg)
	require.NoError(t, err)
	raw, err := tx.MarshalBinary()
	require.NoError(t, err)
	require.NoError(t, r.client.SendRaw(t.Context(), raw))
	require.NoError(t, r.chain.SealAt(timestamp))
	receipts, err := r.client.Receipts(t.Context(), tx.Hash())
	require.NoError(t, err)
	require.NotNil(t, receipts[0])
	return receipts[0]
}

func (r accountReplay) key(t *testing.T, name string) *ecdsa.PrivateKey {
	t.Helper()
	key, err := crypto.ToECDSA(r.Keys[name].PrivateKey)
	require.NoError(t, err)
	return key
}

func accountRequireAnswer(t *testing.T, want hexutil.Bytes, wantRevert bool, answer []byte, err error) {
	t.Helper()
	revert, reverted := errors.AsType[*chain.Revert](err)
	if reverted {
		answer, err = revert.Data, nil
	}
	require.NoError(t, err)
	require.Equal(t, wantRevert, reverted)
	require.Equal(t, want.String(), hexutil.Encode(answer))
}

func accountEventNames(logs []*types.Log) []string {
	known := map[common.Hash]string{accountJobSubmitted: "JobSubmitted"}
	for name, event := range accountABI.GetABI().Events {
		known[event.ID] = name
	}
	known[bindings.NewOrchestrator().GetABI().Events["IntentExecuted"].ID] = "IntentExecuted"
	names := []string{}
	for _, log := range logs {
		names = append(names, known[log.Topics[0]])
	}
	return names
}

var accountJobSubmitted = crypto.Keccak256Hash([]byte("JobSubmitted(uint256,address,bytes32)"))

// accountTargetCode is the commerce contract that the steps were recorded with:
// anyone may submit any job, once.
func accountTargetCode() []byte {
	jobID := func() []byte { return program.New().Push(4).Op(vm.CALLDATALOAD).Bytes() }
	accept := program.New().
		Push(1).Append(jobID()).Op(vm.SSTORE).
		Push(36).Op(vm.CALLDATALOAD).Push(0).Op(vm.MSTORE).
		Op(vm.CALLER).Append(jobID()).Push(accountJobSubmitted).Push(32).Push(0).Op(vm.LOG3, vm.STOP)

	p := program.New().Append(jobID()).Op(vm.SLOAD)
	const jumpSize = 3 // PUSH1, its byte, JUMPI
	p.Push(p.Size() + jumpSize + accept.Size()).Op(vm.JUMPI).Append(accept.Bytes()).Op(vm.JUMPDEST)
	return p.Mstore(crypto.Keccak256([]byte("WrongStatus()")), 0).Push(4).Push(0).Op(vm.REVERT).Bytes()
}

// accountBuilder returns a genesis builder, and a function that deploys with it.
func accountBuilder(t *testing.T, chainID uint64, sender common.Address) (*genesis.Builder, func(code []byte) common.Address) {
	t.Helper()
	builder, err := genesis.NewBuilder(chainID, sender)
	require.NoError(t, err)
	return builder, func(code []byte) common.Address {
		address, err := builder.Deploy(code)
		require.NoError(t, err)
		return address
	}
}
