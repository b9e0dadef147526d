//go:build interop

package main

import (
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/api"
)

func TestARunThatDiesWithItsProcessDoesNotWaitForTheRescuer(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.Registries = nil
	doomed := s.serveApart()
	running := setTrap(s.market, "eth_call", "")
	id := s.newWallet().fund(s.draft()).ID
	s.eventually("the agent's run", running.sprung.Load)
	doomed.kill(t)
	running.remove()
	// The rescuer goes by age, so this puts the run beyond it.
	s.db.MustExec(`UPDATE river_job SET attempted_at = now() + interval '1 day' WHERE state = 'running'`)

	s.start()
	s.awaitOnChain(id, escrow.Submitted)
	require.EqualValues(t, 1, s.sentBy("relay"))
}

func TestAReadyServerOutlastsAQueueThatCannotStartYet(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.db.MustExec(`ALTER TABLE river_queue RENAME TO away`)
	s.start()
	id := s.newWallet().fund(s.draft()).ID
	s.awaitStage(id, "queued")
	s.db.MustExec(`ALTER TABLE away RENAME TO river_queue`)
	s.awaitOnChain(id, escrow.Submitted)
}

func TestALaggingNodeFailsNoSponsoredHire(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	var trials atomic.Int32
	s.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		// More often than a hire has tries, the trial finds the intent expired, as when its date came from an old block.
		if call.Method == "eth_call" && strings.Contains(string(call.Params[0]), "0x09c5eabe") && trials.Add(1) <= 10 {
			return &rpctest.Answer{Result: "0x408b2234" + strings.Repeat("0", 56)}
		}
		return nil
	})
	response, err := s.api.CreateSponsoredHireWithResponse(t.Context(), nil, api.SponsoredRequest{Agent: "health"})
	require.NoError(t, err)
	require.Less(t, response.StatusCode(), 300, "%s", response.Body)
	s.awaitOnChain(1, escrow.Submitted)
}
