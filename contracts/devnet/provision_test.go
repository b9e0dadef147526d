package devnet_test

import (
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/provision"
)

// sentDuring counts the payer's transactions.
func (w accountWorld) sentDuring(t *testing.T, act func()) int {
	t.Helper()
	count := func() int {
		b := accountBatch(t, w.Client)
		nonce := b.Nonce(w.Payer.Address())
		require.NoError(t, b.Run(t.Context()))
		return int(nonce.Value)
	}
	before := count()
	act()
	return count() - before
}

// requireProvisioned provisions the agent in that many transactions, and checks the result.
func (a *accountAgent) requireProvisioned(transactions int) (id uint64) {
	t, w := a.t, a.w
	t.Helper()
	require.Equal(t, transactions, w.sentDuring(t, func() { id = a.provision() }), "transactions")

	session := a.requireState(account.Active, "")
	require.Equal(t, []account.Permission{{Target: w.Commerce, Selector: accountSubmit}}, session.Allowlist)
	require.Equal(t, a.HourlyCap, session.Cap)
	require.Equal(t, a.Balance, session.Balance)
	token := new(big.Int).SetUint64(id)
	require.Equal(t, a.address, accountView(t, w, w.Identity, accountIdentityABI.PackOwnerOf(token), accountIdentityABI.UnpackOwnerOf))
	require.Equal(t, a.address, accountView(t, w, w.Identity, accountIdentityABI.PackGetAgentWallet(token), accountIdentityABI.UnpackGetAgentWallet))
	require.Equal(t, a.URI, accountView(t, w, w.Identity, accountIdentityABI.PackTokenURI(token), accountIdentityABI.UnpackTokenURI))
	return id
}

func (a *accountAgent) requireRefused(agent provision.Agent, cause string) {
	a.t.Helper()
	require.Zero(a.t, a.w.sentDuring(a.t, func() {
		_, err := a.w.Provision(a.t.Context(), agent)
		require.ErrorContains(a.t, err, cause)
	}))
}

func (a *accountAgent) revoke() error {
	_, err := a.w.Run(a.t.Context(), a.Admin, account.Revoke(a.address, a.Session))
	return err
}

// registerStranger registers an identity that belongs to the payer.
func (w accountWorld) registerStranger(t *testing.T) *big.Int {
	t.Helper()
	receipt := w.send(t, ethereum.CallMsg{To: &w.Identity, Data: accountIdentityABI.PackRegister()})
	transfer := receipt.Logs[0]
	return transfer.Topics[3].Big()
}

func (a *accountAgent) receiveGift() uint64 {
	a.t.Helper()
	id := a.w.registerStranger(a.t)
	a.w.send(a.t, ethereum.CallMsg{To: &a.w.Identity, Data: accountIdentityABI.PackTransferFrom(a.w.Payer.Address(), a.address, id)})
	return id.Uint64()
}

func TestProvisioningOurAccounts(t *testing.T) {
	t.Parallel()
	accountTestProvisioning(t, accountDeployOurs)
}

func accountTestProvisioning(t *testing.T, deploy accountDeployer) {
	t.Helper()
	w := accountNewWorld(t, deploy)

	t.Run("the first run sends two transactions and the next none", func(t *testing.T) {
		a := w.agent(t)
		id := a.requireProvisioned(2)
		require.Equal(t, id, a.requireProvisioned(0))
		a.ID = &id
		require.Equal(t, id, a.requireProvisioned(0))
	})

	t.Run("a run that stopped half-way is finished with the same identity", func(t *testing.T) {
		a := w.agent(t)
		a.Balance = new(big.Int).Lsh(common.Big1, 100)
		_, err := w.Provision(t.Context(), a.Agent)
		require.ErrorContains(t, err, "insufficient funds")
		next := w.registerStranger(t)

		a.Balance = big.NewInt(5)
		require.Equal(t, next.Uint64()-1, a.requireProvisioned(1))
	})

	t.Run("an address that has sent transactions is delegated too", func(t *testing.T) {
		a := w.agent(t)
		w.send(t, ethereum.CallMsg{To: &a.address, Value: big.NewInt(1e15)})
		_, err := chain.NewWallet(w.Client, a.Admin).Send(t.Context(), ethereum.CallMsg{To: new(w.Payer.Address())})
		require.NoError(t, err)
		a.Balance = big.NewInt(1e15)
		a.requireProvisioned(2)
	})

	t.Run("an address that was an account once becomes one again", func(t *testing.T) {
		a := w.agent(t)
		id := a.requireProvisioned(2)
		auth := w.Accounts.Delegation(1)
		auth.Address = common.Address{}
		auth, err := types.SignSetCode(a.Admin, auth)
		require.NoError(t, err)
		w.send(t, ethereum.CallMsg{To: new(w.Payer.Address()), Gas: 100_000, AuthorizationList: []types.SetCodeAuthorization{auth}})
		a.requireState(account.Missing, "not an account yet")
		require.Equal(t, id, a.requireProvisioned(1))
	})

	t.Run("an identity that a stranger sent is not taken for the agent's", func(t *testing.T) {
		a := w.agent(t)
		gift := a.receiveGift()
		require.Equal(t, gift+1, a.requireProvisioned(2))
		a.receiveGift()
		require.Equal(t, gift+1, a.requireProvisioned(0))
	})

	t.Run("a changed cap, balance or URI is applied", func(t *testing.T) {
		a := w.agent(t)
		a.provision()
		a.HourlyCap = big.NewInt(2000)
		a.requireProvisioned(1)
		a.Balance = new(big.Int).Add(a.Balance, common.Big1)
		a.requireProvisioned(1)
		a.URI = "https://agent.example/moved.json"
		a.requireProvisioned(1)
	})

	t.Run("the longest URI fits", func(t *testing.T) {
		a := w.agent(t)
		a.URI = strings.Repeat("u", 8192)
		a.requireProvisioned(2)
	})

	t.Run("a grant is renewed in its last quarter, or after it", func(t *testing.T) {
		a := w.agent(t)
		const hour = 3600
		a.provision()
		first := a.session().Expiry
		require.NoError(t, w.chain.Advance(17*hour))
		a.requireProvisioned(0)
		require.NoError(t, w.chain.Advance(2*hour))
		a.requireProvisioned(1)
		require.GreaterOrEqual(t, a.session().Expiry, first+19*hour)

		require.NoError(t, w.chain.Advance(25*hour))
		a.requireState(account.Expired, "")
		a.requireProvisioned(1)
	})

	t.Run("a grant that is too broad is narrowed, or else reported", func(t *testing.T) {
		a := w.agent(t)
		a.provision()
		a.configure(accountABI.PackSetCanExecute(a.keyHash, w.Identity, accountAnySelector, true), a.authorizeData(0, true))
		a.requireProvisioned(1)

		a.configure(accountABI.PackSetCanExecute(accountAnyKey, w.Identity, accountAnySelector, true))
		_, err := w.Provision(t.Context(), a.Agent)
		require.ErrorContains(t, err, "all of its keys")
	})

	t.Run("revoking stops the session, and sends nothing if there is none", func(t *testing.T) {
		a := w.agent(t)
		revoke := func() { require.NoError(t, a.revoke()) }
		revokeNone := func() { require.ErrorContains(t, a.revoke(), "KeyDoesNotExist") }
		require.Zero(t, w.sentDuring(t, revokeNone))
		a.provision()
		require.Equal(t, 1, w.sentDuring(t, revoke))
		require.Zero(t, w.sentDuring(t, revokeNone))

		_, err := a.asSession(a.intent(1))
		require.Equal(t, &account.Failure{Name: "VerificationError"}, err)
		a.requireProvisioned(1)
	})

	t.Run("an address that delegates elsewhere is left alone", func(t *testing.T) {
		a := w.agent(t)
		a.delegateElsewhere(w.Commerce)
		a.requireRefused(a.Agent, "already delegates to another contract")
		require.ErrorContains(t, a.revoke(), "already delegates to another contract")
	})

	t.Run("a mistake is named and nothing is sent", func(t *testing.T) {
		a := w.agent(t)
		strangers, gift := w.registerStranger(t).Uint64(), a.receiveGift()
		for cause, spoil := range map[string]func(*provision.Agent){
			"no admin key":              func(g *provision.Agent) { g.Admin = nil },
			"must not be the payer's":   func(g *provision.Agent) { g.Admin = devnet.Key("payer") },
			"no session key":            func(g *provision.Agent) { g.Session = common.Address{} },
			"must not be the admin key": func(g *provision.Agent) { g.Session = a.address },
			"at least a minute":         func(g *provision.Agent) { g.Lifetime = time.Second },
			"cap must be above zero":    func(g *provision.Agent) { g.HourlyCap = nil },
			"the limit is 8192":         func(g *provision.Agent) { g.URI = strings.Repeat("u", 8193) },
			"is not in the registry":    func(g *provision.Agent) { g.ID = new(gift + 1) },
			"belongs to":                func(g *provision.Agent) { g.ID = &strangers },
			"has the agent wallet":      func(g *provision.Agent) { g.ID = &gift },
		} {
			agent := a.Agent
			spoil(&agent)
			a.requireRefused(agent, cause)
		}
		a.w.Identity = common.Address{1}
		a.requireRefused(a.Agent, "no contract answered")
	})
}

func TestProvisioningFindsAnIdentityBehindManyNewerOnes(t *testing.T) {
	t.Parallel()
	w := accountNewWorld(t, accountDeployOurs)
	a := w.agent(t)
	require.Zero(t, a.requireProvisioned(2))

	t.Run("another account registers 450", func(t *testing.T) {
		other := w.agent(t)
		other.provision()
		for range 3 {
			in := other.intent(0, slices.Repeat([]account.Call{{To: w.Identity, Data: accountIdentityABI.PackRegister()}}, 150)...)
			in.CombinedGas = 14_000_000
			msg, err := w.Accounts.SignWithRoot(in, other.Admin)
			require.NoError(t, err)
			require.NoError(t, w.Accounts.Outcome(w.send(t, msg).Logs, in.Account, in.Nonce))
		}
	})
	require.Zero(t, a.requireProvisioned(0))
}
