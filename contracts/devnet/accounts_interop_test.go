//go:build interop

package devnet_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/internal/portotest"
)

func TestRealAccountContractsReplayTheRecordedSteps(t *testing.T) {
	t.Parallel()
	accountReplayAll(t, portotest.CreationCode(t, "Orchestrator"), func(create func([]byte) common.Address, orchestrator common.Address) common.Address {
		implementation := create(portotest.CreationCode(t, "IthacaAccount", orchestrator))
		return create(portotest.CreationCode(t, "EIP7702Proxy", implementation, common.Address{}))
	})
}

func TestSessionsOnRealAccounts(t *testing.T) {
	t.Parallel()
	accountTestSessions(t, portotest.Deploy)
}

func TestIntentsOnRealAccounts(t *testing.T) {
	t.Parallel()
	accountTestIntents(t, portotest.Deploy)
}

func TestProvisioningRealAccounts(t *testing.T) {
	t.Parallel()
	accountTestProvisioning(t, portotest.Deploy)
}
