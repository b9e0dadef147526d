//go:build interop

package main

import (
	"net/http"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/provision"
	"github.com/hirehall/hirehall/internal/portotest"
	"github.com/hirehall/hirehall/marketplace/api"
)

func TestAHireIsDeliveredThroughTheRealAccountAndOrchestrator(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	orchestrator, proxy := portotest.Deploy(t, s.owner().Wallet)
	s.cfg.Escrow.Orchestrator, s.cfg.Escrow.AccountProxy = config.Address(orchestrator), config.Address(proxy)
	admin, listing := devnet.Key("real admin"), &s.cfg.Listings[0]
	var err error
	listing.Provider = config.Address(addressOf(admin))
	listing.Agent.AgentID, err = s.network().Provision(t.Context(), provision.Agent{
		Admin: admin, Session: addressOf(listing.SessionKey.Private()), Lifetime: 1000 * patience, HourlyCap: oneToken, Balance: oneToken,
	})
	require.NoError(t, err)
	s.cfg.Sponsor.Key = config.KeyOf(devnet.Key("real sponsor"))
	require.NoError(t, s.network().OpenAccount(t.Context(), devnet.Key("real sponsor"), oneToken))
	s.fundRole("real sponsor")
	s.cfg.StarterFunds.ReserveGas, s.cfg.StarterFunds.ReserveToken = config.AmountOf(1), config.AmountOf(5e18)
	s.cfg.Sponsor.DailyBudget = config.AmountOf(5e18)
	s.start()

	id := s.newWallet().hire()
	s.awaitStage(id, "submitted")
	_, network := visit(t, s.url)
	require.Equal(t, orchestrator, common.HexToAddress(network.Escrow.Orchestrator))
	requireSubmittedByIntent(t, s.site, network, id, s.manifest(id))

	s.advance(900)
	s.awaitStage(id, "completed")
	s.requireTokens(addressOf(admin), oneToken)

	sponsored, problem := s.sponsored(api.SponsoredRequest{Agent: "health"})
	require.Nil(t, problem)
	s.awaitStage(sponsored.ID, "submitted")
	status, _ := s.starterFunds(addressOf(devnet.Key("newcomer")), devnet.Key("newcomer"))
	require.Equal(t, http.StatusCreated, status)
	require.Equal(t, 23_384, s.stack()["account_proxy"].Implementation.CodeSize, "the real account, behind its proxy")
}
