package config_test

import (
	"log/slog"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
)

func TestAddingSettingsKeepsWhatAPersonWrote(t *testing.T) {
	const before = "# Mine.\ndemo = false\n\n# The first.\n[[ listings ]] # note\nslug = 'a'\n\n# The second.\n[[listings]]\nslug = 'b'"
	const after = "# Mine.\ndemo = false\nlisten = ':1'\n\n# The first.\n[[ listings ]] # note\nslug = 'a'\n# Why.\nagent = '97:1'\n\n# The second.\n[[listings]]\nslug = 'b'\n" +
		"agent = '97:2'\n\n[escrow]\nchain_id = 97\n"
	for _, newline := range []string{"\n", "\r\n"} {
		d := config.Draft{Text: strings.ReplaceAll(before, "\n", newline)}
		for range 2 {
			require.NoError(t, d.Add(config.Setting{Name: "listen", Value: ":1"}))
			require.NoError(t, d.Add(config.Setting{Table: "escrow", Name: "chain_id", Value: uint64(97)}))
			require.NoError(t, d.Add(config.Setting{Table: "listings", Name: "agent", Value: config.Ref{ChainID: 97, AgentID: 1}, Comment: "Why."}))
			require.NoError(t, d.Add(config.Setting{Table: "listings", Index: 1, Name: "agent", Value: "97:2"}))
		}
		require.ErrorContains(t, d.Add(config.Setting{Table: "listings", Index: 1, Name: "slug", Value: "c"}), "already sets listings[1].slug")
		require.Equal(t, strings.ReplaceAll(after, "\n", newline), d.Text)
	}

	inline := config.Draft{Text: "escrow = {chain_id = 97}\n"}
	require.ErrorContains(t, inline.Add(config.Setting{Table: "escrow", Name: "rpc_urls", Value: []string{"x"}}), "[header]")
	require.Equal(t, "escrow = {chain_id = 97}\n", inline.Text)
}

func unchecked(t *testing.T, text string) config.Config {
	t.Helper()
	cfg, err := (&config.Draft{Text: text}).Config(slog.Default())
	require.NoError(t, err)
	return cfg
}

func TestPresetsFillOnlyWhatIsLeftOutAndNameNoNode(t *testing.T) {
	spelledOut, preset := unchecked(t, valid).Escrow, unchecked(t, "escrow.chain_id = 97").Escrow
	require.Empty(t, preset.RPCURLs)
	require.Equal(t, spelledOut.Contracts(), preset.Contracts())
	require.Empty(t, preset.Unconfirmed())

	mainnet := unchecked(t, "escrow.chain_id = 56\nregistries = [{chain_id = 1}, {chain_id = 8453}, {chain_id = 5}]")
	require.Equal(t, "100000000", mainnet.Escrow.MinGasPrice.Big().String())
	require.Equal(t, []string{"escrow.orchestrator", "escrow.account_proxy"}, mainnet.Escrow.Unconfirmed())
	require.NotZero(t, mainnet.Registries[0].Identity)
	require.Equal(t, mainnet.Registries[0].Contracts(), mainnet.Registries[1].Contracts())
	require.Zero(t, mainnet.Registries[2].Identity)

	own := unchecked(t, "[escrow]\nchain_id = 56\nmin_gas_price = '1000000000'\norchestrator = '0x0100000000000000000000000000000000000000'").Escrow
	require.Equal(t, "1000000000", own.MinGasPrice.Big().String())
	require.Equal(t, config.Address{1}, own.Orchestrator)
	require.Equal(t, mainnet.Escrow.Router, own.Router)
}
