package devnet_test

import (
	"crypto/ecdsa"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/provision"
	"github.com/hirehall/hirehall/internal/bindings"
)

var (
	accountABI         = bindings.NewAccount()
	accountIdentityABI = bindings.NewIdentity()
	accountCommerceABI = bindings.NewCommerce()
	accountRouterABI   = bindings.NewRouter()
)

// An accountDeployer puts one make of the account contracts on a chain, so that
// the same tests can hold ours and the real ones to the same promises.
type accountDeployer func(testing.TB, *chain.Wallet) (orchestrator, proxy common.Address)

func accountDeployOurs(tb testing.TB, w *chain.Wallet) (orchestrator, proxy common.Address) {
	tb.Helper()
	create := func(code []byte) common.Address {
		receipt, err := w.Send(tb.Context(), ethereum.CallMsg{Data: code})
		require.NoError(tb, err)
		return receipt.ContractAddress
	}
	orchestrator = create(common.FromHex(bindings.OrchestratorMetaData.Bin))
	return orchestrator, create(accountCreationCode(bindings.AccountMetaData.Bin, accountABI.PackConstructor(orchestrator)))
}

func accountCreationCode(bin string, arguments []byte) []byte {
	return append(common.FromHex(bin), arguments...)
}

// An accountWorld is a chain with the account contracts, an escrow and an identity registry.
type accountWorld struct {
	provision.Network
	account.Deployment
	chain          *devnet.Chain
	router, policy common.Address
}

func accountNewWorld(t *testing.T, deploy accountDeployer) accountWorld {
	t.Helper()
	var w accountWorld
	w.ChainID = 97
	payer := accountAddress(devnet.Key("payer"))
	builder, create := accountBuilder(t, w.ChainID, payer)
	token := create(accountCreationCode(bindings.TokenMetaData.Bin, bindings.NewToken().PackConstructor("Test", "T", 18, payer)))
	w.Commerce = create(accountCreationCode(bindings.CommerceMetaData.Bin, accountCommerceABI.PackConstructor(token, payer, payer)))
	w.router = create(accountCreationCode(bindings.RouterMetaData.Bin, accountRouterABI.PackConstructor(w.Commerce, payer)))
	w.policy = create(accountCreationCode(bindings.PolicyMetaData.Bin,
		bindings.NewPolicy().PackConstructor(w.Commerce, w.router, payer, 900, 1, []common.Address{payer})))
	w.Identity = create(common.FromHex(bindings.IdentityMetaData.Bin))
	require.NoError(t, builder.Send(w.router, accountRouterABI.PackSetPolicyWhitelist(w.policy, true)))

	alloc := builder.Alloc()
	alloc[payer] = types.Account{Nonce: alloc[payer].Nonce, Balance: new(big.Int).Lsh(common.Big1, 80)}
	w.chain, w.Client = accountStartChain(t, devnet.ChainOptions{
		ID: w.ChainID, Alloc: alloc, BlockTime: 20 * time.Millisecond,
		GenesisTime: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC), // no hourly cap resets during a test
	})
	w.Payer = chain.NewWallet(w.Client, devnet.Key("payer"))
	w.Orchestrator, w.Proxy = deploy(t, w.Payer)
	var err error
	w.Accounts, err = account.Open(t.Context(), w.Client, w.Deployment)
	require.NoError(t, err)
	return w
}

func accountStartChain(t *testing.T, options devnet.ChainOptions) (*devnet.Chain, *chain.Client) {
	t.Helper()
	c, err := devnet.StartChain(options)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.Close()) })
	client, err := chain.Dial(c.URL())
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return c, client
}

func accountAddress(key *ecdsa.PrivateKey) common.Address {
	return crypto.PubkeyToAddress(key.PublicKey)
}

func accountBatch(t *testing.T, client *chain.Client) *chain.Batch {
	t.Helper()
	head, err := client.Latest(t.Context())
	require.NoError(t, err)
	return client.Batch(head.Number)
}

func accountView[T any](t *testing.T, w accountWorld, to common.Address, data []byte, unpack func([]byte) (T, error)) T {
	t.Helper()
	b := accountBatch(t, w.Client)
	result := chain.View(b, to, data, unpack)
	require.NoError(t, b.Run(t.Context()))
	return result.Value
}

// An accountAgent is one test's agent, with keys of its own.
type accountAgent struct {
	provision.Agent
	t          *testing.T
	w          accountWorld
	address    common.Address
	sessionKey *ecdsa.PrivateKey
	keyHash    common.Hash
}

func (w accountWorld) agent(t *testing.T) *accountAgent {
	t.Helper()
	admin, session := devnet.Key(t.Name()+" admin"), devnet.Key(t.Name()+" session")
	return &accountAgent{
		Agent: provision.Agent{
			Admin: admin, Session: accountAddress(session), Lifetime: 24 * time.Hour,
			HourlyCap: big.NewInt(1000), Balance: big.NewInt(params.GWei), URI: "https://agent.example/card.json",
		},
		t: t, w: w, address: accountAddress(admin), sessionKey: session, keyHash: account.KeyHash(accountAddress(session)),
	}
}

func (a *accountAgent) provision() uint64 {
	a.t.Helper()
	id, err := a.w.Provision(a.t.Context(), a.Agent)
	require.NoError(a.t, err)
	return id
}

func (a *accountAgent) session() account.Session {
	a.t.Helper()
	head, err := a.w.Client.Latest(a.t.Context())
	require.NoError(a.t, err)
	session, err := a.w.Accounts.ReadSession(a.t.Context(), head.Number, a.address, a.Session, a.w.Commerce)
	require.NoError(a.t, err)
	require.NotContains(a.t, []*big.Int{session.Cap, session.Headroom, session.Balance}, (*big.Int)(nil))
	return session
}

func (a *accountAgent) requireState(want account.State, detail string) account.Session {
	a.t.Helper()
	session := a.session()
	require.Equal(a.t, want, session.State, session.Detail)
	require.Contains(a.t, session.Detail, detail)
	return session
}

func (a *accountAgent) intent(fee int64, calls ...account.Call) account.Intent {
	a.t.Helper()
	head, err := a.w.Client.Latest(a.t.Context())
	require.NoError(a.t, err)
	b := a.w.Client.Batch(head.Number)
	nonce := account.Nonce(b, a.address, account.AdminSequence())
	require.NoError(a.t, b.Run(a.t.Context()))
	return account.Intent{
		Account: a.address, Calls: calls, Nonce: nonce.Value, Fee: big.NewInt(fee), FeeRecipient: a.w.Payer.Address(),
		CombinedGas: account.AdminGas, Expiry: head.Time + 300,
	}
}

// asRoot has the account make calls that must succeed.
func (a *accountAgent) asRoot(calls ...account.Call) {
	a.t.Helper()
	in := a.intent(0, calls...)
	msg, err := a.w.Accounts.SignWithRoot(in, a.Admin)
	require.NoError(a.t, err)
	require.NoError(a.t, a.w.Accounts.Outcome(a.w.send(a.t, msg).Logs, in.Account, in.Nonce))
}

// configure has the account call itself.
func (a *accountAgent) configure(calldata ...[]byte) {
	a.t.Helper()
	var calls []account.Call
	for _, data := range calldata {
		calls = append(calls, account.Call{To: a.address, Data: data})
	}
	a.asRoot(calls...)
}

// asSession sends an intent that the session key signs, and returns its outcome.
func (a *accountAgent) asSession(in account.Intent) (*types.Receipt, error) {
	a.t.Helper()
	msg, err := a.w.Accounts.SignWithSession(in, a.sessionKey)
	require.NoError(a.t, err)
	receipt := a.w.send(a.t, msg)
	return receipt, a.w.Accounts.Outcome(receipt.Logs, in.Account, in.Nonce)
}

func (w accountWorld) send(t *testing.T, msg ethereum.CallMsg) *types.Receipt {
	t.Helper()
	receipt, err := w.Payer.Send(t.Context(), msg)
	require.NoError(t, err)
	return receipt
}

// delegateElsewhere makes the agent's address run another contract's code.
func (a *accountAgent) delegateElsewhere(contract common.Address) {
	a.t.Helper()
	other := a.w.Deployment
	other.Proxy = contract
	system, err := account.Open(a.t.Context(), a.w.Client, other)
	require.NoError(a.t, err)
	delegation, err := system.Delegate(a.Admin, 0)
	require.NoError(a.t, err)
	a.w.send(a.t, ethereum.CallMsg{To: new(a.w.Payer.Address()), Gas: 100_000, AuthorizationList: []types.SetCodeAuthorization{delegation}})
}
