package bap578_test

import (
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/internal/bap578"
)

func TestOnlyAWholeReferenceIsAToken(t *testing.T) {
	t.Parallel()
	const collection = "0x15b15df2ffff6653c21c11b93fb8a7718ce854ce"
	token, ok := bap578.ParseToken(" EIP155:56:" + collection + "/010\n")
	require.True(t, ok)
	require.Equal(t, bap578.Token{ChainID: 56, Collection: common.HexToAddress(collection), ID: big.NewInt(10)}, token)

	for _, text := range []string{
		"", collection + "/1", "eip155:56:" + collection, "eip155:56:" + collection + "/-1", "eip155:56:" + collection + "/1/2",
		"eip155:56:" + collection + "0/1", "eip155:56:" + collection + "/" + strings.Repeat("9", 78),
	} {
		_, ok := bap578.ParseToken(text)
		require.False(t, ok, text)
	}
}
