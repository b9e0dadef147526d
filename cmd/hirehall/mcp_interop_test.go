//go:build interop

package main

import (
	"context"
	"maps"
	"os/exec"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/internal/testenv"
	"github.com/hirehall/hirehall/marketplace/api"
)

func TestTheRealMCPClientCompletesASponsoredHire(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	node := exec.CommandContext(ctx, "node", testenv.Interop(t, "mcp-buyer.js"), s.url+"/mcp", "health")
	node.Stderr = t.Output()
	output, err := node.Output()
	require.NoError(t, err)
	got := decode[struct {
		Tools        []string
		Job          api.Job
		Verification mcpReport
		Result       mcpResult
	}](t, output)

	require.ElementsMatch(t, slices.Collect(maps.Keys(mcpTools)), got.Tools)
	require.True(t, got.Job.Sponsored)
	require.Equal(t, "match", got.Verification.Verdict)
	require.Equal(t, s.onChain(got.Job.ID).Deliverable.Hex(), got.Verification.Hash)
	delivered, err := manifest.Parse(s.manifest(got.Job.ID))
	require.NoError(t, err)
	require.Equal(t, delivered.Content, got.Result.Content)
}
