package firstparty

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/remote"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
)

// Jobs on chain name these, and the devnet's keys and ids follow from them and their order.
func TestTheFirstSlugsNeverChange(t *testing.T) {
	require.Equal(t, []string{"health", "rebalance", "grid", "yield"}, Slugs()[:4])
}

func TestEachAgentHasAllThatListingItTakes(t *testing.T) {
	all := All(nil, config.Market{})
	require.Len(t, Agents(nil, config.Market{}), len(all), "two agents have one slug")
	for _, agent := range all {
		e := agent.Entry()
		require.Regexp(t, `^[a-z]+$`, e.Slug)
		require.NotEqual(t, "payer", e.Slug, "setup has a keystore of that name")
		require.Regexp(t, `^[a-z_]+$`, e.Product, e.Slug)
		require.NotEmpty(t, e.Version, e.Slug)
		require.True(t, e.Example != "" || e.Wanted != "" && e.DemoExample != "", "%s needs an Example, or else Wanted and a DemoExample", e.Slug)
		_, err := remote.ParseSchema(agent.Describe().InputSchema)
		require.NoError(t, err, e.Slug)
	}
}
