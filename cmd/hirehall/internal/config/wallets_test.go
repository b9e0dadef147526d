package config_test

import (
	"log/slog"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
)

const (
	withRegistry = "\n[[registries]]\nchain_id = 56\nrpc_urls = [\"https://node.example.org\"]\n"
	someAddress  = `"0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"`
)

func TestWalletSettingsHavePresetsThatCanBeTurnedOff(t *testing.T) {
	dir := t.TempDir()
	cfg, err := load(t, dir, valid+withRegistry)
	require.NoError(t, err)
	preset := cfg.Registries[0]
	require.Len(t, preset.Stablecoins, 4)
	require.NotZero(t, preset.Bap578Registrar)
	require.Zero(t, preset.PriceFeed)
	require.Equal(t, 30*24*time.Hour, preset.Lookback())

	require.NoError(t, cfg.Save(filepath.Join(dir, "saved.toml"), ""))
	saved, err := config.Load(filepath.Join(dir, "saved.toml"), slog.Default())
	require.NoError(t, err)
	require.Equal(t, preset, saved.Registries[0])

	cfg, err = load(t, dir, valid+withRegistry+"stablecoins = []\nhistory = \"0s\"")
	require.NoError(t, err)
	require.Empty(t, cfg.Registries[0].Stablecoins)
	require.Zero(t, cfg.Registries[0].Lookback())

	t.Setenv("HIREHALL_REGISTRIES_0_HISTORY", "48h")
	cfg, err = load(t, dir, valid+withRegistry)
	require.NoError(t, err)
	require.Equal(t, 48*time.Hour, cfg.Registries[0].Lookback())
}

func TestAnotherVariableLeavesTheDefaultHistory(t *testing.T) {
	t.Setenv("HIREHALL_REGISTRIES_0_RPC_URLS", "https://other.example.org")
	cfg, err := load(t, t.TempDir(), valid+withRegistry)
	require.NoError(t, err)
	require.Equal(t, 30*24*time.Hour, cfg.Registries[0].Lookback())
}

func TestEachMistakeInWalletSettingsIsNamed(t *testing.T) {
	for setting, want := range map[string]string{
		"stablecoins = [" + someAddress + ", " + someAddress + "]":     "registries[0].stablecoins[1] repeats",
		`stablecoins = ["0x0000000000000000000000000000000000000000"]`: "is the zero address",
		`history = "-1h"`:                    "history cannot be negative",
		`history = "30d"`:                    "is not a duration",
		"bap578_collection = " + someAddress: "needs both bap578_collection and bap578_registrar",
	} {
		_, err := load(t, t.TempDir(), valid+withRegistry+setting)
		require.ErrorContains(t, err, want)
	}
}
