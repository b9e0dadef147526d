package config_test

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
)

var relayKey = strings.Repeat("ab", 32)

var valid = `public_url = "https://hire.example.org"
encryption_key = "` + strings.Repeat("11", 32) + `"

[escrow]
chain_id = 97
rpc_urls = ["https://node.example.org"]
commerce = "0xa206c0517B6371C6638CD9e4a42Cc9f02A33B0DE"
router = "0xd7d36d66d2f1b608a0f943f722d27e3744f66f25"
policy = "0xd6a4217588F6B1F5657a92A3e94E6422aD771cEA"
token = "0xc70B8741B8B07A6d61E54fd4B20f22Fa648E5565"
orchestrator = "0xcb5CEf3C54aa90e9A7ad602A258D3d360cC862B9"
account_proxy = "0x4F4ddE38Da9F8AbBb96C48cA520b992D4bADc3D6"

[market]
chain_id = 56
rpc_urls = ["https://market.example.org"]
lista_vaults = []

[relay]
key = "0x` + relayKey + `"

[keeper]
key = "` + strings.Repeat("cd", 32) + `"

[[catalogs]]
name = "main"
kind = "cdp"
url = "https://list.example.org/resources?key=` + relayKey[:20] + `"

[[listings]]
slug = "health"
agent = "97:2012"
provider = "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"
session_key = "` + strings.Repeat("ef", 32) + `"
price = "1000000000000000000"
example = "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"
`

func load(t *testing.T, dir, text string) (config.Config, error) {
	t.Helper()
	path := filepath.Join(dir, "hirehall.toml")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return config.Load(path, slog.Default())
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	dir := t.TempDir()
	want, err := load(t, dir, valid)
	require.NoError(t, err)
	require.Equal(t, filepath.Join(dir, "data"), want.DataDir)
	require.Equal(t, "0xfD36E2c2a6789Db23113685031d7F16329158384", want.Market.Public().VenusComptroller, "the preset fills in what is not set")
	require.Empty(t, want.Market.ListaVaults)
	require.Equal(t, config.Ref{ChainID: 97, AgentID: 2012}, want.Listings[0].Agent)

	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(valid)
	require.NoError(t, err)
	for _, text := range []string{
		"\ufeff" + strings.ReplaceAll(valid, "\n", "\r\n"),
		utf16,
		strings.Replace(valid, `"1000000000000000000"`, "1_000_000_000_000_000_000", 1),
	} {
		got, err := load(t, dir, text)
		require.NoError(t, err)
		require.Equal(t, want, got)
	}

	require.NoError(t, want.Save(filepath.Join(dir, "saved.toml"), "# a copy\n"))
	saved, err := config.Load(filepath.Join(dir, "saved.toml"), slog.Default())
	require.NoError(t, err)
	require.Equal(t, want, saved)
	require.NotContains(t, fmt.Sprintf("%v %+v", want, want), relayKey)
}

func TestVariablesOverrideTheFile(t *testing.T) {
	t.Setenv("HIREHALL_DATABASE_URL", "postgres://db.example.org/hirehall")
	t.Setenv("HIREHALL_ESCROW_RPC_URLS", "https://a.example.org,https://b.example.org")
	t.Setenv("HIREHALL_RELAY_KEY", strings.Repeat("22", 32))
	t.Setenv("HIREHALL_LISTINGS_0_PRICE", "5")
	cfg, err := load(t, t.TempDir(), valid)
	require.NoError(t, err)
	require.Equal(t, "postgres://db.example.org/hirehall", cfg.DatabaseURL)
	require.Equal(t, []string{"https://a.example.org", "https://b.example.org"}, cfg.Escrow.RPCURLs)
	require.EqualValues(t, 0x22, cfg.Relay.Key.Secret[0])
	require.Equal(t, "5", cfg.Listings[0].Price.Big().String())
	require.Equal(t, "health", cfg.Listings[0].Slug)

	t.Setenv("HIREHALL_RELAY_KEY", relayKey+"z")
	_, err = load(t, t.TempDir(), valid)
	require.ErrorContains(t, err, "HIREHALL_RELAY_KEY: a key is 64 hex digits")
	require.NotContains(t, err.Error(), relayKey)
}

func TestAVariableReachesAnyListingAndATypoIsPointedOut(t *testing.T) {
	_, first, _ := strings.Cut(valid, "[[listings]]")
	second := "[[listings]]" + strings.NewReplacer("health", "grid", "2012", "2013", "efef", "efee").Replace(first)
	path := filepath.Join(t.TempDir(), "hirehall.toml")
	require.NoError(t, os.WriteFile(path, []byte(valid+second), 0o600))
	t.Setenv("HIREHALL_LISTINGS_1_PRICE", "5")
	t.Setenv("HIREHALL_DATABSE_URL", "postgres://secret")

	var log strings.Builder
	cfg, err := config.Load(path, slog.New(slog.NewTextHandler(&log, nil)))
	require.NoError(t, err)
	require.Equal(t, "5", cfg.Listings[1].Price.Big().String())
	require.Contains(t, log.String(), "HIREHALL_DATABSE_URL")
	require.NotContains(t, log.String(), "secret")
	require.NotContains(t, log.String(), "LISTINGS")
}

func TestSellersResultsAreReadFromTheFirstGatewayUnlessNothingPublicIsReached(t *testing.T) {
	for reach, want := range map[string]string{"public": "https://a.example.org", "both": "https://a.example.org", "loopback": "", "none": ""} {
		cfg, err := load(t, t.TempDir(), valid+"[trust]\nipfs_gateways = ['https://a.example.org', 'https://b.example.org']\nreach = '"+reach+"'")
		require.NoError(t, err)
		require.Equal(t, want, cfg.Trust.SellersGateway(), reach)
	}
}

func TestEachMistakeIsNamedWithoutShowingASecret(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"chain_id = 97", "chain_id = 56", `set mainnet = "move real money"`},
		{"chain_id = 97", "chainid = 97", `line 5: there is no setting "escrow.chainid"`},
		{"chain_id = 97", `chain_id = "97"`, "line 5: the value must be a whole number"},
		{"chain_id = 97", "chain_id =\u00a097", "line 5: unexpected character (not ASCII: a no-break space"},
		{"public_url", "demo = true\npublic_url", "demo is only for the devnet"},
		{`public_url = "https://hire.example.org"`, "", "public_url is required"},
		{"https://hire.example.org", "hire.example.org", "public_url must be"},
		{"0xa206c0517B", "0xa206c0517b", "checksum"},
		{"0xa206c0517B6371C6638CD9e4a42Cc9f02A33B0DE", relayKey, "too long for an address"},
		{"chain_id = 97\nrpc_urls = [\"https://node.example.org\"]\ncommerce", "chain_id = 31337\n# commerce", "escrow.commerce is required"},
		{"0xd6a4217588F6B1F5657a92A3e94E6422aD771cEA", "0x4F4678D4439feC812Ac7674Bb3Efb4C8f5Fb78A6", "escrow.policy is a retired one"},
		{relayKey, relayKey + "0", "line 20: a key is 64 hex digits"},
		{relayKey + `"`, relayKey, "line 20"},
		{strings.Repeat("cd", 32), relayKey, "keeper.key must differ from relay.key"},
		{`"1000000000000000000"`, `"1.5"`, "smallest unit"},
		{`"1000000000000000000"`, `"0"`, "price must be above 0"},
		{"chain_id = 56", "chain_id = 1", "market.aave_pool is required"},
		{"[keeper]", "[starter_funds]\ngas = 1\n[keeper]", "starter_funds needs sponsor.key"},
		{"[keeper]", "[sponsor]\nkey = '" + strings.Repeat("12", 32) + "'\n[keeper]", "sponsor.daily_budget are required"},
		{"public_url", "trusted_proxies = ['nginx']\npublic_url", "not an IP address"},
		{`name = "main"`, `name = "My catalogue"`, "catalogs[0].name must be 1 to 40 lower-case"},
		{`kind = "cdp"`, `kind = "coinbase"`, `catalogs[0].kind must be "b402", "cdp" or "facilitator"`},
		{"https://list.example.org", "list.example.org", "catalogs[0].url must be"},
		{"https://list.example.org", "https://me:pass@list.example.org", "catalogs[0].url must be"},
		{"[[listings]]", "[[catalogs]]\nname = 'main'\n[[listings]]", "catalogs[1] repeats the name"},
		{"[keeper]", "[trust]\ncatalog_interval = '1s'\n[keeper]", `trust.catalog_interval must be at least "10m"`},
		{"97:2012", "2012", "chainId:agentId"},
		{"[market]", "max_gas_price = 1\n[market]", "at most escrow.max_gas_price"},
	} {
		_, err := load(t, t.TempDir(), strings.Replace(valid, c.old, c.new, 1))
		require.ErrorContains(t, err, c.want)
		require.NotContains(t, err.Error(), relayKey[:16])
	}

	_, err := load(t, t.TempDir(), `mainnet = "move real money"`+"\n"+strings.Replace(valid, "chain_id = 97", "chain_id = 56", 1))
	require.NoError(t, err)
}
