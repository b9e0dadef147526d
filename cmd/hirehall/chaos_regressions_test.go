//go:build interop

package main

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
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
