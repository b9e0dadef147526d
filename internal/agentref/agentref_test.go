package agentref_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/agentref"
)

func TestARefHasOneSpelling(t *testing.T) {
	for _, ref := range []string{"97:2012", " 56:0\r\n", "1:" + strings.Repeat("9", 18)} {
		chainID, agentID, err := agentref.Parse(ref)
		require.NoError(t, err)
		require.Equal(t, strings.TrimSpace(ref), agentref.Format(chainID, agentID))
	}
	for _, ref := range []string{"", "2012", "health", "97:", "97:007", "97:-1", "97:+1", "97: 1", "97:1:2", "1:" + strings.Repeat("9", 19)} {
		_, _, err := agentref.Parse(ref)
		require.ErrorContains(t, err, "chainId:agentId", ref)
	}
}
