package chain_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
)

const checksummed = "0xcA11bde05977b3631167028862bE2a173976CA11"

func TestParseAddressTakesWhatPeoplePaste(t *testing.T) {
	t.Parallel()
	for _, text := range []string{checksummed, strings.ToLower(checksummed), strings.ToUpper(checksummed), " " + checksummed + "\r\n"} {
		address, err := chain.ParseAddress(text)
		require.NoError(t, err)
		require.Equal(t, checksummed, address.Hex())
	}
}

func TestParseAddressNamesTheMistake(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"", "0x", checksummed[2:], checksummed[:41], checksummed + "1", checksummed[:41] + "g", strings.Repeat("é", 5000)} {
		_, err := chain.ParseAddress(text)
		require.ErrorContains(t, err, "0x and 40 hex digits")
		require.Less(t, len(err.Error()), 250)
	}
	_, err := chain.ParseAddress(checksummed[:41] + "2")
	require.ErrorContains(t, err, "checksum")
}
