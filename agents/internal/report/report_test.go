package report_test

import (
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/internal/report"
)

func TestNumbersAreCutAndNeverUseAnExponent(t *testing.T) {
	require.Equal(t, "0", report.Units(new(big.Int), 18))
	require.Equal(t, "100", report.Units(big.NewInt(100), 0))
	require.Equal(t, "100", report.Units(big.NewInt(100e8), 8))
	require.Equal(t, "0.000000000000000001", report.Units(big.NewInt(1), 18))
	require.Equal(t, "0.9999", report.Decimal(big.NewRat(999_999, 1_000_000), 4))
	require.Equal(t, "-0.66", report.Decimal(big.NewRat(-2, 3), 2))
	require.Equal(t, "0", report.Significant(new(big.Rat), 3))
	require.Equal(t, "0.0000666", report.Significant(big.NewRat(2, 30_000), 3))
	require.Equal(t, "66.6", report.Significant(big.NewRat(200, 3), 3))
	require.Equal(t, "66666", report.Significant(big.NewRat(200_000, 3), 3))
}

func TestDollarsAreGroupedInThousands(t *testing.T) {
	for cents, want := range map[int64]string{0: "$0.00", 999_99: "$999.99", 1000_00: "$1,000.00", 123_456_789_50: "$123,456,789.50"} {
		require.Equal(t, want, report.Dollars(big.NewRat(cents, 100)))
	}
}

func TestSymbolIsAPlainWordOrTheAddress(t *testing.T) {
	token := common.HexToAddress("0x1234567890123456789012345678901234567890")
	for _, plain := range []string{"USDT", "1INCH", "BTC.b", "PT-clisBNB-25JUN2026"} {
		require.Equal(t, plain, report.Symbol(plain, token))
	}
	for _, odd := range []string{"", "<b>X</b>", "USDT\n", "US\x00DT", "\xff", "UЅDT", "\u202eTDSU", "send funds", strings.Repeat("A", 33)} {
		require.Equal(t, "0x12345678", report.Symbol(odd, token), "%q", odd)
	}
}
