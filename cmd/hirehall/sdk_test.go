//go:build interop

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"os/exec"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/testenv"
)

func TestTheRealSDKHiresAndVerifies(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	key, draft, at := devnet.Key("sdk buyer"), s.draft(), s.devnet.Contracts
	require.NoError(t, s.devnet.Fund(t.Context(), addressOf(key)))
	input, err := json.Marshal(map[string]any{
		"privateKey": hexutil.Encode(crypto.FromECDSA(key)),
		"network": map[string]any{
			"name": "hirehall-devnet", "chainId": s.escrow.ChainID, "rpcUrl": s.devnet.Escrow.URL(), "usePaymaster": false,
			"registryContract": at.EscrowIdentity.Hex(), "commerceContract": at.Commerce.Hex(),
			"routerContract": at.Router.Hex(), "policyContract": at.Policy.Hex(),
		},
		"provider": draft.Provider.Hex(), "description": draft.Description, "expiredAt": draft.ExpiredAt, "price": draft.Budget.String(),
		"server": s.url,
	})
	require.NoError(t, err)

	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	node := exec.CommandContext(ctx, "node", testenv.Interop(t, "sdk-buyer.js"))
	node.Stdin, node.Stderr = bytes.NewReader(input), t.Output()
	output, err := node.Output()
	require.NoError(t, err)
	got := decode[struct {
		JobID                     uint64
		URL, Hash, Content        string
		Verified, ChangedVerified bool
	}](t, output)

	require.True(t, got.Verified)
	require.False(t, got.ChangedVerified)
	require.Equal(t, *s.job(got.JobID).ManifestURL, got.URL)
	require.Equal(t, s.onChain(got.JobID).Deliverable.Hex(), got.Hash)
	require.Equal(t, "elevated", decode[struct{ Verdict string }](t, []byte(got.Content)).Verdict)

	s.advance(s.escrow.Window)
	s.awaitOnChain(got.JobID, escrow.Completed)
	s.requireTokens(s.provider(), oneToken)
}
