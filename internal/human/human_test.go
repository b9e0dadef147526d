package human_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/human"
)

func TestUnitsAreExact(t *testing.T) {
	for amount, want := range map[string]string{
		"0": "0", "1": "0.000001", "1000000": "1", "10000000": "10", "001500000": "1.5",
		"123456789012345678901234567890": "123456789012345678901234.56789",
		"":                               "an unknown amount of", "-1": "an unknown amount of",
	} {
		require.Equal(t, want, human.Units(amount, 6), amount)
	}
	require.Equal(t, "100", human.Units("100", 0))
}

func TestSpansLeaveOutEmptyParts(t *testing.T) {
	for seconds, want := range map[int64]string{0: "0 seconds", 899: "14 minutes 59 seconds", 900: "15 minutes", 604801: "7 days 1 second"} {
		require.Equal(t, want, human.Span(seconds))
	}
}
