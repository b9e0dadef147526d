package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/rpctest"
)

func TestSetupRefusesBeforeItWritesAnything(t *testing.T) {
	t.Parallel()
	node := rpctest.NewProxy(t, "")
	node.Intercept(func(rpctest.Call) *rpctest.Answer { return &rpctest.Answer{Result: "0x1"} })
	const site = " --public-url https://hire.example.org"
	for flags, want := range map[string]string{
		"--chain 97": "--public-url is required",
		"--chain 97 --public-url http://hire.example.org":              "--allow-private-url",
		"--chain 97 --public-url https://localhost:8080":               "--allow-private-url",
		"--chain 97 --public-url https://192.168.1.2":                  "--allow-private-url",
		"--chain 97 --public-url http://127.0.0.1 --allow-private-url": "it serves chain 1, not 97",
		"--chain 56" + site:                                                "--mainnet is required",
		"--chain 56 --mainnet yes" + site:                                  `set mainnet = "move real money"`,
		"--chain 31337" + site:                                             "escrow.commerce is required",
		"--chain 97 --set escrow.tokn=1" + site:                            `there is no setting "escrow.tokn"`,
		"--chain 97 --set public_url=https://elsewhere.example.org" + site: "already sets public_url",
	} {
		path := filepath.Join(t.TempDir(), "hirehall.toml")
		args := append(strings.Fields("setup "+flags), "--config", path, "--rpc", node.URL(), "--market-rpc", node.URL())
		var stderr strings.Builder
		require.Equal(t, 1, run(t.Context(), args, strings.NewReader(""), t.Output(), &stderr), flags)
		require.Contains(t, stderr.String(), want)
		require.NoFileExists(t, path)
	}
}

func TestSetupTakesUnconfirmedContractsOnlyWhenToldInSoManyWords(t *testing.T) {
	t.Parallel()
	node := rpctest.NewProxy(t, "")
	node.Intercept(func(rpctest.Call) *rpctest.Answer { return &rpctest.Answer{Result: "0x1"} })
	const refused, wentOn = "give --trust-unconfirmed-contracts", "it serves chain 1, not 56"
	for _, c := range []struct{ flags, typed, want string }{
		{"--yes", "y\n", refused},
		{"", "n\n", refused},
		{"", "y\n", wentOn},
		{"--yes --trust-unconfirmed-contracts", "", wentOn},
	} {
		args := append(strings.Fields("setup --chain 56 --public-url https://hire.example.org "+c.flags), "--mainnet", "move real money",
			"--config", filepath.Join(t.TempDir(), "hirehall.toml"), "--rpc", node.URL(), "--market-rpc", node.URL())
		var stderr strings.Builder
		require.Equal(t, 1, run(t.Context(), args, strings.NewReader(c.typed), t.Output(), &stderr), c)
		require.Contains(t, stderr.String(), "escrow.orchestrator and escrow.account_proxy", c)
		require.Contains(t, stderr.String(), c.want, c)
	}
}

func TestServeRefusesTheDevnetsKeysOnAnotherChain(t *testing.T) {
	t.Parallel()
	node, path := rpctest.NewProxy(t, ""), filepath.Join(t.TempDir(), "hirehall.toml")
	key := func(role string) string { return hexutil.Encode(crypto.FromECDSA(devnet.Key(role))) }
	require.NoError(t, os.WriteFile(path, []byte(`
		public_url = "`+node.URL()+`"
		encryption_key = "`+key("encryption")+`"
		escrow = {chain_id = 97, rpc_urls = ["`+node.URL()+`"]}
		market = {chain_id = 56, rpc_urls = ["`+node.URL()+`"]}
		relay.key = "`+key("owner")+`"
		keeper.key = "`+key("keeper")+`"
		sponsor = {key = "`+key("sponsor")+`", overall_limit = 0}
		listings = [{slug = "grid", agent = "97:1", price = "1", provider = "`+addressOf(devnet.Key("grid admin")).Hex()+`", session_key = "`+key("yield session")+`"}]
	`), 0o600))
	require.Contains(t, refusalOf(t, "serve", "--config", path, "--listen", "127.0.0.1:0"),
		"encryption_key, keeper.key, listings[0].provider, listings[0].session_key, relay.key, sponsor.key:")
	require.Zero(t, node.Count(""))
}

func TestVersionIsTheSameInEachForm(t *testing.T) {
	t.Parallel()
	output := func(args ...string) string {
		var out strings.Builder
		require.Zero(t, run(t.Context(), args, nil, &out, t.Output()))
		return out.String()
	}
	b := decode[build](t, []byte(output("version", "--json")))
	require.Equal(t, runtime.Version(), b.Go)
	require.Equal(t, "hirehall version "+b.String()+"\n", output("version"))
	require.Equal(t, output("version"), output("--version"))
}
