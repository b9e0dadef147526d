//go:build conformance

package manifest_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/internal/testenv"
)

type deliverable struct {
	Name      string
	Manifest  json.RawMessage
	Keccak256 common.Hash
}

func deliverables(t *testing.T) []deliverable {
	t.Helper()
	return readVectors[deliverable](t, testenv.Conformance(t, "manifests", "vectors.json"))
}

func TestRecordedDeliverablesHashRight(t *testing.T) {
	for _, d := range deliverables(t) {
		legacy := strings.HasSuffix(d.Name, "-legacy")
		result := verify(t, string(d.Manifest), manifest.Expectation{Deliverable: d.Keccak256})
		require.Equal(t, d.Keccak256, result.Hash, d.Name)
		require.Equal(t, legacy, result.Legacy, d.Name)

		hash, err := manifest.Hash(d.Manifest)
		require.NoError(t, err)
		require.Equal(t, !legacy, hash == d.Keccak256, d.Name)
	}
}

func TestRealDeliverablesMatchTheirJobs(t *testing.T) {
	matched := 0
	for _, d := range deliverables(t) {
		job := manifest.Expectation{Deliverable: d.Keccak256, ChainID: 97, Contracts: sample().Contracts}
		if _, err := fmt.Sscanf(d.Name, "job-%d", &job.JobID); err != nil {
			continue // the synthetic one belongs to no job
		}
		result := verify(t, string(d.Manifest), job)
		require.True(t, result.Match, "%s: %s", d.Name, result.Reason)
		matched++
	}
	require.Equal(t, 6, matched)
}
