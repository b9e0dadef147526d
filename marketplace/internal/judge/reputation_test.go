package judge

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

func TestOnlyAReviewerWhoPaidThisAgentCounts(t *testing.T) {
	t.Parallel()
	e := evidence(bound(1), reviewed(owner, 1), reviewed(wallet, 99),
		reviewed(address(3), 1), reviewed(address(4), 21), reviewed(address(5), 21), reviewed(address(6), 20))
	e.Chain.Payers = []common.Address{owner, address(3), address(4), address(9)}
	require.Equal(t, api.Reputation{Reviews: 6, SelfReviews: 2, PaidReviews: 2, FarmReviews: 1}, Judge(e).Reputation)
}

func TestEconomicVolumeIsFromOthersWhoCameBackWithMoreThanDust(t *testing.T) {
	t.Parallel()
	moved := flows(in(2, 1.1), in(3, 2.2), in(1, 100), in(9, 1), wallets.Flow{Self: true, In: in(5, 1000).In}, wallets.Flow{Out: in(2, 7).In})
	require.Equal(t, api.Reputation{Counterparties: new(4), EconomicVolume: new(3.3), VanityVolume: new(1101.0), TotalVolume: new(1104.3)},
		Judge(evidence(bound(0.8), moved)).Reputation)
	require.Equal(t, new(0.0), Judge(evidence(bound(1), followed(day, 0))).Reputation.TotalVolume)
	require.Zero(t, Judge(evidence(bound(1))).Reputation, "nothing was followed")
	require.Zero(t, Judge(evidence(bound(0.4), followed(day, 0), moved)).Reputation, "the wallet may be another's")
}
