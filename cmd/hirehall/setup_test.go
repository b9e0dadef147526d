//go:build interop

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"math/big"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/api"
)

const (
	setupPassphrase = "correct horse"
	setupAPIKey     = "an-api-key-0123456789"
)

// A setupRig is an operator with a devnet on which nothing is prepared, and a proxy to put before the server.
type setupRig struct {
	*stack
	path, passwordFile string
	front              *httptest.Server
	behind             atomic.Pointer[url.URL]
	// answers are the flags of a first run.
	answers []string
}

func newSetupRig(t *testing.T) *setupRig {
	t.Helper()
	chains, err := devnet.Start(t.Context(), devnet.Options{BlockTime: 2 * testBlockTime})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, chains.Close()) })
	dir, known := t.TempDir(), demo.Configure(chains, testBlockTime)
	o := &setupRig{
		stack: &stack{site: &site{t: t}, devnet: chains, node: rpctest.NewProxy(t, chains.Escrow.URL())},
		path:  filepath.Join(dir, "hirehall.toml"), passwordFile: filepath.Join(dir, "passphrase"),
	}
	require.NoError(t, os.WriteFile(o.passwordFile, []byte(setupPassphrase+"\n"), 0o600))
	o.connect(chains.Escrow.URL(), known.Escrow.Deployment())
	o.front = httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(o.behind.Load()) }})
	t.Cleanup(o.front.Close)

	var database string
	o.db, database = pgtest.New(t)
	o.answers = []string{
		"--public-url", o.front.URL, "--chain", "31397", "--rpc", o.node.URL() + "/" + setupAPIKey, "--public-rpc", chains.Escrow.URL(),
		"--market-chain", "31356", "--market-rpc", chains.Market.URL(), "--set", "market.gas_price=1000000000", "--set", "database_url=" + database,
		"--set", "trust.reach=none",
		"--example", "health=" + chains.Borrowers["elevated"].Hex(), "--example", fmt.Sprint("rebalance=", chains.Pancake.Positions["out_of_range"]),
	}
	for table, contracts := range map[string][]config.NamedAddress{
		"escrow": known.Escrow.Contracts(), "market": known.Market.Contracts(), "registries": known.Registries[1].Contracts(),
	} {
		for _, c := range contracts {
			o.answers = append(o.answers, "--set", fmt.Sprintf("%s.%s=%s", table, c.Name, c.Address.Common()))
		}
	}
	return o
}

func (o *setupRig) setup(ctx context.Context, args ...string) (code int, stdout, stderr string) {
	var out, log strings.Builder
	args = slices.Concat([]string{"setup"}, args, []string{"--config", o.path, "--password-file", o.passwordFile})
	return run(ctx, args, strings.NewReader(""), &out, &log), out.String(), log.String()
}

// sends runs a setup that must succeed, and counts its transactions.
func (o *setupRig) sends(args ...string) int {
	o.t.Helper()
	before := o.node.Count("eth_sendRawTransaction")
	code, _, stderr := o.setup(o.t.Context(), append(args, "--yes")...)
	require.Zero(o.t, code, stderr)
	return o.node.Count("eth_sendRawTransaction") - before
}

func (o *setupRig) text() string {
	text, err := os.ReadFile(o.path)
	require.NoError(o.t, err)
	return string(text)
}

// lighten proves that the keystores are standard, and makes them quick to open.
func (o *setupRig) lighten(keys string) {
	files, err := filepath.Glob(filepath.Join(keys, "*"))
	require.NoError(o.t, err)
	require.Len(o.t, files, 5)
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(o.t, err)
		key, err := keystore.DecryptKey(text, setupPassphrase)
		require.NoError(o.t, err)
		require.NotContains(o.t, o.text(), common.Bytes2Hex(crypto.FromECDSA(key.PrivateKey)))
		text, err = keystore.EncryptKey(key, setupPassphrase, 2, 1)
		require.NoError(o.t, err)
		require.NoError(o.t, os.WriteFile(file, text, 0o600))
	}
}

// killedAfterSending runs a setup that ends as soon as the node has its first transaction.
func (o *setupRig) killedAfterSending(mined bool) (killed bool) {
	ctx, kill := context.WithCancel(o.t.Context())
	defer kill()
	defer o.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method != "eth_sendRawTransaction" {
			return nil
		}
		_ = o.chain.Request(ctx, nil, call.Method, call.Params[0]) // the count of transactions would show a failure
		if mined {
			_ = o.devnet.Escrow.Seal()
		}
		kill()
		return &rpctest.Answer{Status: http.StatusBadGateway}
	})()
	code, _, stderr := o.setup(ctx, "--yes")
	require.True(o.t, code == 0 || ctx.Err() != nil, stderr)
	return code != 0
}

func TestAnOperatorGoesFromNothingToEarnings(t *testing.T) {
	t.Parallel()
	o := newSetupRig(t)
	keys := filepath.Join(filepath.Dir(o.path), "admin-keys")

	code, _, stderr := o.setup(t.Context(), append(o.answers, "--example", "rebalance=987654321")...)
	require.Equal(t, 1, code)
	require.Contains(t, stderr, "the rebalance agent's example does not work")
	require.NoFileExists(t, o.path)

	code, stdout, stderr := o.setup(t.Context(), append(o.answers, "--json", "--price", "1.0")...)
	require.Equal(t, exitNeedsFunds, code, stderr)
	require.Contains(t, o.text(), "price = '1000000000000000000'", "--price is in whole tokens")
	needs := decode[struct {
		Needs []struct {
			Address common.Address
			Amount  config.Amount
		}
	}](t, []byte(stdout)).Needs
	require.Len(t, needs, 2)
	info, err := os.Stat(o.path)
	require.NoError(t, err)
	require.EqualValues(t, 0o600, info.Mode().Perm())
	o.lighten(keys)

	// Exactly what was asked for is enough, however often the run is cut short.
	gas := o.devnet.Mint(needs[1].Address, needs[1].Amount.Big())
	o.owner().send(gas)
	gas.To, gas.Data, gas.Value = &needs[0].Address, nil, needs[0].Amount.Big()
	o.owner().send(gas)
	edited := strings.Replace(o.text(), "[keeper]\n", "# My own note.\n[keeper]\ndaily_allowance = 7 # mine\n", 1)
	require.NoError(t, os.WriteFile(o.path, []byte(edited), 0o600))
	_, _, stderr = o.setup(t.Context())
	require.Contains(t, stderr, "nothing was sent")
	for kills := 0; o.killedAfterSending(kills%5 != 0); kills++ {
		require.Less(t, kills, 12)
	}
	var sent hexutil.Uint64
	require.NoError(t, o.chain.Request(t.Context(), &sent, "eth_getTransactionCount", needs[0].Address, "pending"))
	require.EqualValues(t, 4+1+7, sent, "four agents, the sponsor, and gas money for seven")
	finished := o.text()
	require.Equal(t, edited, strings.Join(slices.DeleteFunc(slices.Collect(strings.Lines(finished)), func(line string) bool {
		return strings.HasPrefix(line, "agent = ") || strings.Contains(line, "ERC-8004 identity")
	}), ""))

	o.cfg, err = config.Load(o.path, slog.Default())
	require.NoError(t, err)
	served, err := url.Parse(launch(t, "serve", "--config", o.path, "--listen", "127.0.0.1:0").url)
	require.NoError(t, err)
	o.behind.Store(served)
	o.serveAt(o.front.URL)
	o.requireRegistrations()
	hired := o.newWallet().hire()
	sponsored, problem := o.sponsored(api.SponsoredRequest{Agent: "yield"})
	require.Nil(t, problem)
	o.awaitOnChain(hired, escrow.Submitted)
	o.awaitOnChain(sponsored.ID, escrow.Submitted)

	t.Run("doctor", func(t *testing.T) { testDoctor(t, o) })

	o.advance(o.escrow.Window)
	o.awaitOnChain(hired, escrow.Completed)
	o.awaitOnChain(sponsored.ID, escrow.Completed)
	require.NoError(t, os.Rename(keys, keys+"-away"))
	require.Zero(t, o.sends(o.answers...), "with nothing to do, it needs no admin key")

	wallet, earned := common.Address{0xaa}, o.balanceOf(o.escrow.Token, o.provider())
	require.Positive(t, earned.Sign())
	require.NoError(t, o.devnet.Fund(t.Context(), needs[0].Address))
	require.Equal(t, 2, o.sends("withdraw", "--to", wallet.Hex(), "--keys", keys+"-away"))
	o.requireTokens(wallet, earned.Lsh(earned, 1))

	o.advance(80 * 24 * 60 * 60)
	findings := diagnose(t, o.path)
	require.Contains(t, findings["grid session"].Detail, "which is soon")
	_, _, stderr = o.setup(t.Context(), "--yes")
	require.Contains(t, stderr, "name its folder with --keys")
	require.Equal(t, 4, o.sends("--keys", keys+"-away"))
	findings = diagnose(t, o.path)
	require.EqualValues(t, "ok", findings["grid session"].Status)
	require.Equal(t, finished, o.text())
}

// requireRegistrations follows each agent's URI from the chain to a file that names that agent.
func (o *setupRig) requireRegistrations() {
	identity := bindings.NewIdentity()
	for _, l := range o.cfg.Listings {
		b := o.chain.Batch(o.latest().Number)
		uri := chain.View(b, o.devnet.Contracts.EscrowIdentity, identity.PackTokenURI(new(big.Int).SetUint64(l.Agent.AgentID)), identity.UnpackTokenURI)
		require.NoError(o.t, b.Run(o.t.Context()))
		require.Equal(o.t, o.front.URL+"/agents/"+l.Slug+"/registration.json", uri.Value)
		_, file := o.a2aHTTP(http.MethodGet, uri.Value, "")
		require.Contains(o.t, string(file), fmt.Sprintf(`"agentId":%d,`, l.Agent.AgentID))
	}
}

// A setupLog calls back with each line of progress, before the run goes on.
type setupLog func(line string)

func (l setupLog) Write(line []byte) (int, error) {
	l(string(line))
	return len(line), nil
}

func TestSetupPaysTheGasPriceOfAfterItsWait(t *testing.T) {
	t.Parallel()
	o := newSetupRig(t)
	code, stdout, stderr := o.setup(t.Context(), append(o.answers, "--json", "--no-sponsor")...)
	require.Equal(t, exitNeedsFunds, code, stderr)
	payer := decode[struct {
		Needs []struct{ Address common.Address }
	}](t, []byte(stdout)).Needs[0].Address
	o.lighten(filepath.Join(filepath.Dir(o.path), "admin-keys"))

	var price, paid atomic.Uint64
	price.Store(2 * params.GWei)
	o.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		var raw hexutil.Bytes
		if tx := new(types.Transaction); call.Method == "eth_sendRawTransaction" && json.Unmarshal(call.Params[0], &raw) == nil && tx.UnmarshalBinary(raw) == nil {
			paid.CompareAndSwap(0, tx.GasFeeCap().Uint64())
		}
		return map[string]*rpctest.Answer{"eth_gasPrice": {Result: hexutil.Uint64(price.Load())}}[call.Method]
	})
	log := setupLog(func(line string) {
		t.Log(line)
		switch {
		case strings.HasPrefix(line, "Waiting for the gas money"):
			price.Store(3 * params.GWei)
			require.NoError(t, o.devnet.Fund(t.Context(), payer))
		case strings.Contains(line, "this will:"):
			price.Store(4 * params.GWei)
		}
	})
	args := []string{"setup", "--wait", "--config", o.path, "--password-file", o.passwordFile}
	require.Zero(t, run(t.Context(), args, strings.NewReader("y\n"), t.Output(), log))
	require.EqualValues(t, 4*params.GWei, paid.Load(), "the price of after the question is offered")
	cfg, err := config.Load(o.path, slog.Default())
	require.NoError(t, err)
	require.EqualValues(t, 30_000_000*3*params.GWei, o.adminPurse(t, addressOf(cfg.Relay.Key.Private())).Gas.Uint64(), "gas money is reckoned at the price of after the wait")
}

// setupParams is the text of a call's parameters.
func setupParams(call rpctest.Call) string {
	text, _ := json.Marshal(call.Params)
	return string(text)
}
