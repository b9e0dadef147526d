//go:build interop

package main

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/portotest"
	"github.com/hirehall/hirehall/marketplace/api"
)

func TestAProviderManagesTheRealAccountThroughTheRelay(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	orchestrator, proxy := portotest.Deploy(t, s.owner().Wallet)
	s.cfg.Escrow.Orchestrator, s.cfg.Escrow.AccountProxy = config.Address(orchestrator), config.Address(proxy)
	s.cfg.Listings, s.cfg.Sponsor, s.cfg.StarterFunds = nil, config.Sponsor{}, config.StarterFunds{} // their accounts are the devnet's kind
	s.start()

	s.intentCase(t, "from a free first grant to the last withdrawal", testAccountLife)
	s.intentCase(t, "a recipient that burns gas is paid for and a drained account is barred", testUnpaidGas)
	s.intentCase(t, "a session granted as the Altana SDK grants it delivers a job", func(t *testing.T, a *accountAdmin) {
		t.Helper()
		const daily = 2
		grant := a.sessionGrant()
		limit := bindings.NewAccount().PackSetSpendLimit(account.KeyHash(grant.Key), [20]byte{}, daily, grant.HourlyCap)
		a.giveGas()
		a.asRoot(append(grant.Renewal(), a.allow(orchestrator), account.Call{To: a.account(), Data: limit})...)
		a.token = ""
		a.relay(api.IntentRequest{Action: "renew"})
		require.Len(t, a.requireSession("active").Allowlist, 2)

		a.claim()
		require.True(t, a.test().Passed)
		a.awaitStage(a.newWallet().hireAgent(a.ref, "hello"), "submitted")

		a.relay(api.IntentRequest{Action: "renew", Cap: new("2000000000000000000")})
		require.Equal(t, "2000000000000000000", a.requireSession("active").Cap, "the daily limit does not outlast a new cap")
	})
}
