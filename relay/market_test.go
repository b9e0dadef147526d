package relay_test

import (
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/provision"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/relay"
)

const (
	fee       = 400_000 * params.GWei
	hourlyCap = 20 * fee
	earnings  = 1000 // of the token, in each agent's account
)

var (
	tokenABI    = bindings.NewToken()
	commerceABI = bindings.NewCommerce()
	routerABI   = bindings.NewRouter()
	accountABI  = bindings.NewAccount()
	identityABI = bindings.NewIdentity()

	deliverable = [32]byte{0xd0}
)

// An accountDeployer puts one make of the account contracts on a chain.
type accountDeployer func(testing.TB, *chain.Wallet) (orchestrator, proxy common.Address)

func deployOurAccounts(tb testing.TB, owner *chain.Wallet) (orchestrator, proxy common.Address) {
	tb.Helper()
	orchestrator = create(tb, owner, bindings.OrchestratorMetaData.Bin, nil)
	return orchestrator, create(tb, owner, bindings.AccountMetaData.Bin, accountABI.PackConstructor(orchestrator))
}

func create(tb testing.TB, owner *chain.Wallet, bin string, arguments []byte) common.Address {
	tb.Helper()
	receipt, err := owner.Send(tb.Context(), ethereum.CallMsg{Data: append(common.FromHex(bin), arguments...)})
	require.NoError(tb, err)
	return receipt.ContractAddress
}

// A market is a chain with accounts and an escrow. Its heartbeat runs only for set-up.
type market struct {
	provision.Network
	chain                 *devnet.Chain
	deployment            account.Deployment
	token, router, policy common.Address
}

func newMarket(t *testing.T, deploy accountDeployer) *market {
	t.Helper()
	m := &market{chain: startChain(t, 10*time.Millisecond), deployment: account.Deployment{ChainID: chainID}}
	m.Client = dial(t, m.chain.URL())
	m.Payer = chain.NewWallet(m.Client, ownerKey)
	owner := m.Payer.Address()
	m.token = create(t, m.Payer, bindings.TokenMetaData.Bin, tokenABI.PackConstructor("Test", "T", 18, owner))
	m.Commerce = create(t, m.Payer, bindings.CommerceMetaData.Bin, commerceABI.PackConstructor(m.token, owner, owner))
	m.router = create(t, m.Payer, bindings.RouterMetaData.Bin, routerABI.PackConstructor(m.Commerce, owner))
	m.policy = create(t, m.Payer, bindings.PolicyMetaData.Bin,
		bindings.NewPolicy().PackConstructor(m.Commerce, m.router, owner, 900, 1, []common.Address{owner}))
	m.Identity = create(t, m.Payer, bindings.IdentityMetaData.Bin, nil)
	m.transact(t, m.router, routerABI.PackSetPolicyWhitelist(m.policy, true))
	m.deployment.Orchestrator, m.deployment.Proxy = deploy(t, m.Payer)
	var err error
	m.Accounts, err = account.Open(t.Context(), m.Client, m.deployment)
	require.NoError(t, err)
	return m
}

func (m *market) transact(t *testing.T, to common.Address, data []byte) {
	t.Helper()
	_, err := m.Payer.Send(t.Context(), ethereum.CallMsg{To: &to, Data: data})
	require.NoError(t, err)
}

// An agent has an account, a granted session key, a funded job, and a relay of its own.
type agent struct {
	*world
	provision.Agent
	m             *market
	intents       *relay.Intents
	address       common.Address
	identity, job *big.Int
}

func (m *market) hireAgent(t *testing.T) *agent {
	t.Helper()
	a := &agent{world: worldOn(t, m.chain), m: m}
	keys, err := relay.OpenKeyring(t.Context(), a.cfg.DB, secret)
	require.NoError(t, err)
	a.Agent = provision.Agent{
		Admin: devnet.Key(t.Name() + " admin"), Lifetime: 24 * time.Hour,
		HourlyCap: big.NewInt(hourlyCap), Balance: big.NewInt(2 * hourlyCap),
	}
	a.address = addressOf(a.Admin)
	a.Session, err = keys.Add(t.Context(), a.cfg.DB, devnet.Key(t.Name()+" session"))
	require.NoError(t, err)

	keys, err = relay.OpenKeyring(t.Context(), a.cfg.DB, secret) // as after a restart
	require.NoError(t, err)
	accounts, err := account.Open(t.Context(), a.cfg.Chain, m.deployment)
	require.NoError(t, err)
	a.intents = relay.NewIntents(a.sender, accounts, keys)

	m.chain.Resume()
	defer m.chain.Pause()
	id, err := m.Provision(t.Context(), a.Agent)
	require.NoError(t, err)
	a.identity = new(big.Int).SetUint64(id)
	m.transact(t, m.token, tokenABI.PackMint(a.address, big.NewInt(earnings)))
	m.transact(t, m.Commerce, commerceABI.PackCreateJob(a.address, m.router, new(big.Int).SetUint64(a.head().Time+7200), "work", m.router))
	a.job = view(a.world, m.Commerce, commerceABI.PackJobCounter(), commerceABI.UnpackJobCounter)
	m.transact(t, m.router, routerABI.PackRegisterJob(a.job, m.policy))
	m.transact(t, m.Commerce, commerceABI.PackSetBudget(a.job, common.Big0, nil))
	m.transact(t, m.Commerce, commerceABI.PackFund(a.job, common.Big0, nil))
	return a
}

func view[T any](w *world, to common.Address, data []byte, unpack func([]byte) (T, error)) T {
	w.t.Helper()
	b := w.direct.Batch(w.head().Number)
	result := chain.View(b, to, data, unpack)
	require.NoError(w.t, b.Run(w.t.Context()))
	return result.Value
}

// submit is the intent that the agent's grant is for.
func (a *agent) submit(label string) relay.Intent {
	gas, _ := account.SubmitGas(0, len("work"))
	return relay.Intent{
		Label: label, Account: a.address, SessionKey: a.Session, Sequence: account.JobSequence(a.job.Uint64()),
		Calls:       []account.Call{{To: a.m.Commerce, Data: commerceABI.PackSubmit(a.job, deliverable, nil)}},
		CombinedGas: gas, Fee: big.NewInt(fee), Expiry: a.head().Time + 300,
	}
}

func (a *agent) intend(in relay.Intent) error {
	return a.intents.Send(a.t.Context(), a.head().Block, in)
}

// finish runs the chain until the label's intent is final, and returns its outcome.
func (a *agent) finish(label string) relay.Outcome {
	a.t.Helper()
	a.run(3)
	outcomes, err := a.intents.Outcomes(a.t.Context(), label)
	require.NoError(a.t, err)
	require.True(a.t, outcomes[label].Final)
	return outcomes[label]
}

// passEveryTrial makes the node say that any intent would succeed.
func (a *agent) passEveryTrial() {
	orchestrator := hexutil.Encode(a.m.deployment.Orchestrator[:])
	a.proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method != "eth_call" || !strings.Contains(string(call.Params[0]), `"to":"`+orchestrator) {
			return nil
		}
		return &rpctest.Answer{Result: common.Hash{}}
	})
}

func (a *agent) spent() int64 { return a.Balance.Int64() - a.balance(a.address).Int64() }

func (a *agent) delivered() bool {
	return view(a.world, a.m.Commerce, commerceABI.PackGetJob(a.job), commerceABI.UnpackGetJob).Deliverable == deliverable
}

func (a *agent) uncharged(at chain.Block, address common.Address) int64 {
	a.t.Helper()
	fees, err := a.intents.Uncharged(a.t.Context(), at, address)
	require.NoError(a.t, err)
	return fees.Int64()
}
