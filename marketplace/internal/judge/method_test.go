package judge

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// digests has, for each revision, the digest of its parameters. Add to it, and never edit it.
var digests = []string{"1.0 ebf6a35a13e0343f"}

func TestAChangedParameterNeedsANewRevision(t *testing.T) {
	t.Parallel()
	hash := sha256.New()
	for _, p := range Parameters() {
		fmt.Fprintf(hash, "%s=%s\n", p.Name, p.Value)
	}
	revisions := Revisions()
	require.Len(t, digests, len(revisions))
	require.Equal(t, digests[len(digests)-1], fmt.Sprintf("%s %x", FormulaVersion, hash.Sum(nil)[:8]),
		"raise FormulaVersion, and add a dated revision and its digest")
	require.Equal(t, FormulaVersion, revisions[len(revisions)-1].Version)

	var last time.Time
	for _, r := range revisions {
		date, err := time.Parse(time.DateOnly, r.Date)
		require.NoError(t, err)
		require.False(t, date.Before(last))
		require.NotEmpty(t, r.Note)
		last = date
	}
}

func TestTheParametersAreThePublishedOnes(t *testing.T) {
	t.Parallel()
	values := map[string]string{}
	for _, p := range Parameters() {
		values[p.Name] = p.Value
	}
	require.Subset(t, values, map[string]string{
		"dust": "$1", "timeout": "30 s", "active_window": "7 days", "economic_window": "30 days", "counterparties": "3", "fast_lane": "1000",
		"confidence_set": "1", "confidence_mint": "0.8", "confidence_shared": "0.4", "confidence_file": "0.2", "confidence_joined": "0.8",
	})
}
