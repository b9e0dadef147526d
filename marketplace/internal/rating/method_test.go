package rating

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAChangeOfParametersNeedsANewVersion(t *testing.T) {
	digests := map[string]string{"1.0": "652657de5bfd2055"}
	digest := sha256.New()
	for _, p := range Parameters() {
		fmt.Fprintln(digest, p.Name, p.Value)
	}
	require.Equal(t, digests[Version], fmt.Sprintf("%.8x", digest.Sum(nil)))

	revisions := Revisions()
	require.Len(t, revisions, len(digests))
	require.Equal(t, "rating "+Version, revisions[len(revisions)-1].Version)
}
