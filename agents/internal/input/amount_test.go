package input_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/internal/input"
)

func TestAmountIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"2500": "2500 ", "0.5": "1/2 ", ".5": "1/2 ", "1e4": "10000 ", "10k": "10000 ", "1.5 M": "1500000 ",
		"1,234,567.5": "2469135/2 ", "10 000": "10000 ", "10\u202f000": "10000 ",
		"$10,000": "10000 USD", " $ 10K ": "10000 USD", "US$5": "5 USD", "usd 5": "5 USD", "5$": "5 USD",
		"10k usd": "10000 USD", "$5 USD": "5 USD", "5 dollars": "5 USD",
		"3 BNB": "3 BNB", "3bnb": "3 bnb", "10k USDT": "10000 USDT", "5 MATIC": "5 MATIC", "2ETH": "2 ETH", "5 1INCH": "5 1INCH",
	} {
		q, err := input.Amount(withSize(strconv.Quote(typed)), "size")
		require.NoError(t, err, typed)
		require.Equal(t, want, q.Value.RatString()+" "+q.Unit, typed)
	}
	for _, raw := range []string{``, `null`, `" "`} {
		q, err := input.Amount(withSize(raw), "size")
		require.NoError(t, err)
		require.Nil(t, q)
	}
}

func TestAmountThatCouldMeanTwoThingsIsRefusedWithAnExample(t *testing.T) {
	for _, typed := range []string{
		"1,5", "1,50", "0,500", "1,5k", "1.000,50", "1,0000", "1.000.000", "10 00", "-5", "$5 BNB", "€5", "5%", "k", "$", "all",
		strings.Repeat("1", 1<<20),
	} {
		_, err := input.Amount(withSize(strconv.Quote(typed)), "size")
		require.Regexp(t, `^size is .* not an amount.*\$10,000`, reason(t, err), "%.20s", typed)
	}
}

func TestDollarsHaveBoundsADefaultAndNoOtherUnit(t *testing.T) {
	dollars := input.Dollars{Name: "size", Min: "100", Max: "10000000", Default: "10000"}
	for raw, want := range map[string]string{`null`: "10000", `100`: "100", `"$2.5k"`: "2500", `"10m"`: "10000000"} {
		got, err := dollars.Read(withSize(raw))
		require.NoError(t, err, raw)
		require.Equal(t, want, got.RatString())
	}
	for raw, want := range map[string]string{`99.99`: "from 100 to", `"11m"`: "from 100 to", `"500 BNB"`: `not "BNB"`, `"1,5"`: "not an amount"} {
		_, err := dollars.Read(withSize(raw))
		require.Contains(t, reason(t, err), want)
	}
}

func TestSymbolsAndNumbersDoNotLookLikeAddresses(t *testing.T) {
	for _, target := range []string{wallet, wallet[2:], wallet[:20], "https://bscscan.com/token/" + wallet} {
		require.True(t, input.LooksLikeAddress(target), target)
	}
	for _, target := range []string{"", "ADA", "CAFE", "BNB/USDT 0.05%", "#6801109"} {
		require.False(t, input.LooksLikeAddress(target), target)
	}
}
