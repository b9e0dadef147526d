package yield

import (
	"math/big"
	"os"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hirehall/hirehall/agents/internal/assets"
	"github.com/hirehall/hirehall/internal/testenv"
)

func TestMain(m *testing.M) { os.Exit(testenv.Seeded(m, 1000)) }

// drawSurvey has a token of $1 and no decimals, so that units are dollars.
func drawSurvey(t *rapid.T) *survey {
	amount := func(label string) *big.Int { return big.NewInt(rapid.Int64Range(100, 1e6).Draw(t, label)) }
	s := &survey{
		holding: holding{asset: &assets.Asset{Symbol: "T", PriceUSD: whole(1)}, size: amount("size")},
		days:    whole(rapid.Int64Range(1, 365).Draw(t, "days")), gasPrice: gwei, gasUSD: decimal("6e-7"),
	}
	for i, p := range []*protocol{venus, aave, lista} {
		rate, supplied := big.NewRat(rapid.Int64Range(0, 2000).Draw(t, "rate"), 10_000), plus(s.size, amount("supplied"))
		s.venues = append(s.venues, &venue{protocol: p, contract: common.Address{byte(i + 1)}, figures: figures{
			rateNow: rate, rateAfter: func(x *big.Int) *big.Rat { return mul(rate, ratio(supplied, plus(supplied, x))) },
			supplied: supplied, withdrawable: amount("cash"), room: amount("room"),
			exitFee: big.NewRat(rapid.Int64Range(0, 3).Draw(t, "fee"), 1000),
			shut:    rapid.SampledFrom([]string{"", "", "", excludedPaused}).Draw(t, "shut"),
		}})
	}
	s.origin = rapid.SampledFrom(append([]*venue{nil}, s.venues...)).Draw(t, "origin")
	return s
}

func TestAnAdvisedMoveCanBeMadeAndLeavesTheBuyerRicher(t *testing.T) {
	t.Parallel()
	verdicts := map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		s := drawSurvey(t)
		a := analyse(s)
		verdicts[a.Verdict]++
		require.Len(t, a.Venues, len(s.venues))
		require.Equal(t, a.Verdict == "move", len(a.Actions) > 0)
		if a.Verdict != "move" {
			return
		}
		last := a.Actions[len(a.Actions)-1]
		to, deposit := s.venues[common.HexToAddress(last.Contract)[0]-1], units(last.Units, 0)
		require.Empty(t, to.shut)
		require.LessOrEqual(t, deposit.Cmp(to.room), 0)

		grown := func(amount *big.Int, rate *big.Rat) *big.Rat {
			return mul(rat(amount), add(whole(1), mul(rate, quo(s.days, whole(365)))))
		}
		stayed := rat(s.size)
		if s.origin != nil {
			require.LessOrEqual(t, s.size.Cmp(s.origin.withdrawable), 0)
			stayed = grown(s.size, s.origin.rateNow)
		}
		require.Positive(t, lessFee(grown(deposit, to.rateAfter(deposit)), to.exitFee).Cmp(lessFee(stayed, exitFeeOf(s.origin))))
	})
	require.Len(t, verdicts, 3, "every verdict is drawn")
}

func exitFeeOf(v *venue) *big.Rat {
	if v == nil {
		return new(big.Rat)
	}
	return v.exitFee
}
