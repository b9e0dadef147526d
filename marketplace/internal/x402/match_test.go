package x402_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/internal/x402"
)

func TestAListedOfferIsMatchedInAnySpelling(t *testing.T) {
	t.Parallel()
	const usdc, mint = "0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913", "EPjFWdd5AufqSSqeM2qN1xzybapC8G4wEGGkZwyTDt1v"
	option := func(scheme, method, network, asset, amount string) x402.Option {
		return x402.Option{Scheme: scheme, Method: method, Network: network, Asset: asset, Amount: amount}
	}
	live := x402.Challenge{Options: []x402.Option{
		option("upto", "upto", "eip155:8453", usdc, "1"),
		option("exact", "permit2-exact", "eip155:8453", usdc, "2"),
		option("exact", "eip3009", "eip155:8453", usdc, "3"),
		option("exact", "exact", "solana", mint, "4"),
	}}
	for listed, want := range map[x402.Option]string{
		option("exact", "exact", "base", strings.ToLower(usdc), ""):   "2",
		option("eip3009", "eip3009", "eip155:8453", usdc, ""):         "3",
		option("permit2-upto", "permit2-upto", "base", usdc, ""):      "1",
		option("exact", "exact", "solana", mint, ""):                  "4",
		option("exact", "exact", "solana", strings.ToLower(mint), ""): "",
		option("exact", "exact", "eip155:56", usdc, ""):               "",
		option("batch-settlement", "", "base", usdc, ""):              "",
		{}: "",
	} {
		match, found := live.Match(listed)
		require.Equal(t, []any{want, want != ""}, []any{match.Amount, found}, listed)
	}
}
