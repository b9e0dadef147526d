package main

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/marketplace/api"
)

func TestTheTrackRecordAccountsForEveryJobOnce(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	regular, once := s.newWallet(), s.newWallet()
	s.fundRole("health admin")
	sponsored, _ := s.sponsored(api.SponsoredRequest{Agent: "health"})
	paid := []uint64{regular.hire(), regular.hire(), once.hire(), s.walletOf(devnet.Key("health admin")).hire(), sponsored.ID}
	other, _ := s.sponsored(api.SponsoredRequest{Agent: "yield"})

	disputed := once.hire()
	s.awaitStage(disputed, "submitted")
	once.choose(disputed, "dispute")
	require.NoError(t, s.devnet.Vote(t.Context(), disputed))
	s.awaitStage(disputed, "rejected")
	spoiler := s.draft()
	spoiler.Budget = big.NewInt(1e17)
	s.awaitStage(once.fund(spoiler).ID, "refused")
	once.open()
	for _, id := range append(paid, other.ID) {
		s.awaitStage(id, "submitted")
	}

	// The agent takes this one on, and fails until it is too late.
	mend := s.market.Refuse("eth_call")
	missed := once.fund(s.draft()).ID
	s.awaitJob(missed, "tried", func(job api.Job) bool { return job.Reason != nil })
	s.advance(3001)
	s.awaitStage(missed, "refused")
	mend()
	s.advance(1500)
	s.awaitStage(missed, "expired")
	for _, id := range append(paid, other.ID) {
		s.awaitStage(id, "completed")
	}

	// With no logs, a job funded during an outage cannot be timed.
	s.stop()
	s.node.Refuse("eth_getLogs", "eth_getBlockReceipts")
	untimed := regular.fund(s.draft()).ID
	s.advance(60)
	s.start()
	s.awaitStage(untimed, "submitted")

	r := s.listing().Record
	require.Equal(t,
		map[string]int{"jobs": 8, "completed": 3, "refunded": 2, "refused": 1, "inProgress": 1, "unfunded": 1, "disputed": 1, "buyers": 2, "timed": 4, "untimed": 1},
		map[string]int{
			"jobs": r.Jobs, "completed": r.Completed, "refunded": r.Refunded, "refused": r.Refused, "inProgress": r.InProgress, "unfunded": r.Unfunded,
			"disputed": r.Disputed, "buyers": r.PayingBuyers, "timed": r.FundedToSubmitted.Samples, "untimed": r.FundedToSubmitted.Untimed,
		})
	require.Equal(t, []int{1, 1, 1, 1}, []int{r.Sponsored.Jobs, r.Sponsored.Completed, r.SelfHires.Jobs, r.SelfHires.Completed})
	var slowest int64
	for _, id := range append(paid[:3:3], disputed) {
		steps := s.job(id).Timeline
		slowest = max(slowest, steps[2].At.Unix()-steps[1].At.Unix())
	}
	require.Equal(t, slowest, *r.FundedToSubmitted.P95Seconds)
	_, _, rows := s.ask("GET "+r.Provenance.Data, nil)
	require.Len(t, decode[api.JobPage](t, rows).Items, r.Jobs+r.Sponsored.Jobs+r.SelfHires.Jobs)

	all, err := s.api.GetRecordWithResponse(t.Context())
	require.NoError(t, err)
	require.Equal(t, []int{8, 2}, []int{all.JSON200.Jobs, all.JSON200.Sponsored.Completed})
}

func (s *site) stack() map[string]api.Contract {
	response, err := s.api.GetStackWithResponse(s.t.Context())
	require.NoError(s.t, err)
	require.NotNil(s.t, response.JSON200, "%s", response.Body)
	byName := map[string]api.Contract{}
	for _, contract := range response.JSON200.Contracts {
		byName[contract.Name] = contract
	}
	return byName
}

func TestTheSessionAndTheStackAreReadFromChain(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	before := s.listing().Session
	require.Equal(t, []api.Permission{{Target: s.escrow.Commerce.Hex(), Selector: "0x9e63798d"}}, before.Allowlist)
	require.Equal(t, before.Cap, before.Headroom)
	require.InDelta(t, 10, before.ExpiresAt.Year()-int(1970+s.latest().Time/31_556_952), 1)

	s.advance(3600 - s.latest().Time%3600)
	s.awaitOnChain(s.newWallet().hire(), escrow.Submitted)
	after := s.listing().Session
	require.Equal(t, before.Cap, after.Cap)
	require.NotEqual(t, before.Headroom, after.Headroom)

	contracts := s.stack()
	for name, contract := range contracts {
		require.Positive(t, contract.CodeSize, name)
	}
	require.Nil(t, contracts["commerce"].Implementation)
	require.Equal(t, s.escrow.Commerce, common.HexToAddress(contracts["commerce"].Address))
	require.EqualValues(t, 31356, contracts["aave_pool"].ChainID)
	code := contracts["account_proxy"]
	require.Equal(t, &api.Implementation{Address: code.Address, CodeSize: code.CodeSize}, contracts["health_account"].Implementation)
}
