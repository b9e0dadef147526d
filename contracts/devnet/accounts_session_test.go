package devnet_test

import (
	"bytes"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
)

const (
	accountHourly = 1
	accountDaily  = 2
)

var (
	accountSubmit      = [4]byte{0x9e, 0x63, 0x79, 0x8d}
	accountAnySelector = [4]byte{0x32, 0x32, 0x32, 0x32}
	accountAnyKey      = [32]byte(bytes.Repeat([]byte{0x32}, 32))
)

func (a *accountAgent) authorizeData(expiry uint64, admin bool) []byte {
	return accountABI.PackAuthorize(bindings.AccountKey{
		Expiry: new(big.Int).SetUint64(expiry), KeyType: 2, IsSuperAdmin: admin, PublicKey: common.LeftPadBytes(a.Session[:], 32),
	})
}

func (a *accountAgent) limitData(period uint8, wei int64) []byte {
	return accountABI.PackSetSpendLimit(a.keyHash, common.Address{}, period, big.NewInt(wei))
}

// spend has the session pay a fee for an intent without calls.
func (a *accountAgent) spend(fee int64) {
	a.t.Helper()
	_, err := a.asSession(a.intent(fee))
	require.NoError(a.t, err)
}

func TestSessionsOnOurAccounts(t *testing.T) {
	t.Parallel()
	accountTestSessions(t, accountDeployOurs)
}

func accountTestSessions(t *testing.T, deploy accountDeployer) {
	t.Helper()
	w := accountNewWorld(t, deploy)

	t.Run("missing without the supported code", func(t *testing.T) {
		a := w.agent(t)
		a.requireState(account.Missing, "not an account yet")
		a.delegateElsewhere(w.Commerce)
		a.requireState(account.Missing, "other code")
	})

	t.Run("missing on an account that obeys another Orchestrator", func(t *testing.T) {
		a := w.agent(t)
		a.provision()
		var err error
		a.w.Orchestrator, _ = accountDeployOurs(t, w.Payer)
		a.w.Accounts, err = account.Open(t.Context(), w.Client, a.w.Deployment)
		require.NoError(t, err)
		a.requireState(account.Missing, "obeys the Orchestrator at")
	})

	t.Run("missing without the right to submit, or once revoked", func(t *testing.T) {
		a := w.agent(t)
		a.provision()
		a.configure(accountABI.PackSetCanExecute(a.keyHash, w.Commerce, accountSubmit, false))
		require.True(t, a.requireState(account.Missing, "may not call submit").HasKey())
		a.asRoot(account.Revoke(a.address, a.Session))
		require.False(t, a.requireState(account.Missing, "has not granted").HasKey())
	})

	t.Run("active as granted, also with the entry that the Altana SDK adds", func(t *testing.T) {
		a := w.agent(t)
		a.provision()
		a.spend(300)
		session := a.requireState(account.Active, "may submit results until 2026-01-02 ")
		require.Equal(t, []account.Permission{{Target: w.Commerce, Selector: accountSubmit}}, session.Allowlist)
		require.EqualValues(t, 1000, session.Cap.Int64())
		require.EqualValues(t, 700, session.Headroom.Int64())
		require.Equal(t, a.Balance.Int64()-300, session.Balance.Int64())

		a.configure(accountABI.PackSetCanExecute(a.keyHash, w.Orchestrator, accountAnySelector, true))
		require.Len(t, a.requireState(account.Active, "").Allowlist, 2)
	})

	t.Run("too broad if the key may do more, or for ever", func(t *testing.T) {
		a := w.agent(t)
		a.provision()
		expiry := a.session().Expiry
		a.configure(a.authorizeData(expiry, true))
		a.requireState(account.TooBroad, "is an admin")
		a.configure(a.authorizeData(0, false))
		a.requireState(account.TooBroad, "never expires")
		a.configure(a.authorizeData(expiry, false), accountABI.PackSetCanExecute(a.keyHash, w.Commerce, accountAnySelector, true))
		a.requireState(account.TooBroad, "may also call 0x32323232 on "+w.Commerce.Hex())
		a.configure(
			accountABI.PackSetCanExecute(a.keyHash, w.Commerce, accountAnySelector, false),
			accountABI.PackSetCanExecute(accountAnyKey, w.Commerce, accountSubmit, true))
		a.requireState(account.TooBroad, "all of its keys")
	})

	t.Run("unfunded with an empty account", func(t *testing.T) {
		a := w.agent(t)
		a.Balance = nil
		a.provision()
		a.requireState(account.Unfunded, "holds 0 wei")
	})

	t.Run("exhausted without a cap", func(t *testing.T) {
		a := w.agent(t)
		a.provision()
		grant := account.Grant{Account: a.address, Key: a.Session, Commerce: w.Commerce, Expiry: a.session().Expiry}
		a.asRoot(append([]account.Call{account.Revoke(a.address, a.Session)}, grant.Calls()[:2]...)...)
		a.requireState(account.Exhausted, "cap of 0 wei")
	})

	t.Run("exhausted until the tightest limit resets", func(t *testing.T) {
		a := w.agent(t)
		a.provision()
		a.configure(a.limitData(accountDaily, 1200))
		a.spend(1000)
		a.requireState(account.Exhausted, "0 wei left")
		a.configure(a.limitData(accountHourly, 900))
		require.Zero(t, a.requireState(account.Exhausted, "0 wei left").Headroom.Sign())

		require.NoError(t, w.chain.Advance(3600))
		require.EqualValues(t, 200, a.requireState(account.Active, "").Headroom.Int64())
	})

	t.Run("expired from the second after its expiry", func(t *testing.T) {
		a := w.agent(t)
		a.Lifetime = time.Hour
		a.provision()
		expiry := a.session().Expiry
		w.chain.Pause()
		defer w.chain.Resume()
		require.NoError(t, w.chain.SealAt(expiry))
		a.requireState(account.Active, "")
		require.NoError(t, w.chain.SealAt(expiry+1))
		require.Equal(t, expiry, a.requireState(account.Expired, "expired at").Expiry)
	})

	t.Run("unknown when the chain cannot be read", func(t *testing.T) {
		a := w.agent(t)
		_, err := w.Accounts.ReadSession(t.Context(), 1<<40, a.address, a.Session, w.Commerce)
		require.ErrorIs(t, err, chain.ErrUnavailable)
	})

	t.Run("a deployment that is not there is refused", func(t *testing.T) {
		a := w.agent(t)
		for want, d := range map[string]account.Deployment{
			"no contract at the Orchestrator's": {ChainID: 97, Orchestrator: a.address, Proxy: w.Proxy},
			"no contract at the account proxy":  {ChainID: 97, Orchestrator: w.Orchestrator, Proxy: a.address},
			"not an Orchestrator: eip712Domain": {ChainID: 97, Orchestrator: w.Commerce, Proxy: w.Proxy},
			"calls itself":                      {ChainID: 97, Orchestrator: w.Identity, Proxy: w.Proxy},
			"on chain 97, not 56":               {ChainID: 56, Orchestrator: w.Orchestrator, Proxy: w.Proxy},
		} {
			_, err := account.Open(t.Context(), w.Client, d)
			require.ErrorContains(t, err, want)
		}
	})
}
