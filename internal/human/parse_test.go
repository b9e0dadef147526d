package human

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAmountsAreReadExactlyOrRefused(t *testing.T) {
	for text, want := range map[string]string{"2": "2000000", "2.5": "2500000", ".000001": "1", "010.": "10000000", "1.50000000": "1500000"} {
		amount, err := ParseUnits("it", " "+text+" ", 6)
		require.NoError(t, err, text)
		require.Equal(t, want, amount.String())
	}
	for _, text := range []string{"", ".", "0", "0.0", "-1", "1,000", "1e3", "0x10", "$1", "1.0000001"} {
		_, err := ParseUnits("it", text, 6)
		require.Error(t, err, text)
	}
}
