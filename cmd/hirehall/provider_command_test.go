package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/marketplace/api"
)

// A newcomer runs `hirehall provider` with a key that has nothing, and an endpoint that reads the secret from its folder.
type newcomer struct {
	typist
	wallet  wallet
	dir     string
	details []string
}

type providerReport struct {
	URL     string
	Listing api.Listing
	Account api.Account
}

func newNewcomer(t *testing.T, s *stack, server string) newcomer {
	t.Helper()
	w, keyFlags := newKeystore(t, s.site)
	dir := t.TempDir()
	checker := &seller{}
	checker.answers(func(w http.ResponseWriter, _ *http.Request, _ hook) { fmt.Fprint(w, "{}") })
	endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		secret, _ := os.ReadFile(filepath.Join(dir, "webhook-secret"))
		checker.secret.Store(strings.TrimSpace(string(secret)))
		checker.serve(w, r)
	}))
	t.Cleanup(endpoint.Close)
	return newcomer{typistAt(t, server).with(keyFlags...).with("--dir", dir), w, dir, []string{
		"provider", "--yes", "--name", "Café  ☕", "--description", "Says it back.", "--category", "Testing", "--price", "2.5", "--endpoint", endpoint.URL, "--example", "hi",
	}}
}

func (n newcomer) status(code int) providerReport {
	n.t.Helper()
	out := n.run("provider", "status", "--json").exits(code)
	return decode[providerReport](n.t, []byte(out.stdout))
}

func (n newcomer) secretFile() string { return filepath.Join(n.dir, "webhook-secret") }

func (n newcomer) secret() string {
	n.t.Helper()
	secret, err := os.ReadFile(n.secretFile())
	require.NoError(n.t, err)
	return string(secret)
}

func TestTheProviderCommand(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	g := startBehindGateway(t, s)
	stranger := common.HexToAddress("0x00000000000000000000000000000000000000a1")

	t.Run("goes on from wherever it was stopped, and then does nothing new", func(t *testing.T) {
		n := newNewcomer(t, s, g.url)
		n.run("provider", "--yes", "--name", "A").exits(1, "needs --description, --category, --price, --endpoint, --example")
		n.run("provider", "--yes", "--price", "1,5").exits(1, "no comma")
		for _, cue := range []string{"Send at least", "Registering.", "Registered agent"} {
			n.when(cue, func(interrupt func()) { interrupt() }).run(n.details...).exits(1, cue)
		}
		g.losing(http.MethodPut, "/listings/", func() { n.run(n.details...).exits(1, "has already registered", "502") })
		require.NoFileExists(t, n.secretFile())
		g.losing(http.MethodPost, "/intents$", func() {
			n.run(n.details...).exits(exitUnsettled, "Wrote the webhook secret", "suggested for 60 jobs", "502", "may have run")
		})
		g.losing(http.MethodPost, "/secret$", func() { n.run("provider", "rotate-secret", "--yes").exits(1, "502") })
		out := n.run(n.details...).exits(0, "Wrote the webhook secret", "can be hired", g.url+"/listings/")
		require.NotContains(t, out.stderr, "Signing will")
		require.NotContains(t, out.stderr+out.stdout, "whsec_")
		n.wallet.requireSent(2) // one registration and one delegation
		info, err := os.Stat(n.secretFile())
		require.NoError(t, err)
		require.Equal(t, os.FileMode(0o600), info.Mode().Perm())

		secret := n.secret()
		var writes atomic.Int32
		g.during(func(_ http.ResponseWriter, r *http.Request, _ http.Handler) bool {
			if r.Method != http.MethodGet && !strings.Contains(r.URL.Path, "/claims") {
				writes.Add(1)
			}
			return false
		}, func() {
			n.run(n.details...).exits(0)
			n.run("provider").exits(0)
		})
		require.Zero(t, writes.Load())
		require.Equal(t, secret, n.secret())
		n.wallet.requireSent(2)

		const schema = "{\r\n  \"title\": \"é☕\"\r\n}\r\n"
		utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(schema)
		require.NoError(t, err)
		for _, text := range []string{utf16, "\uFEFF" + schema} {
			n.run("provider", "--schema", saved(t, []byte(text)), "--price", "3").exits(0)
			listing := n.status(0).Listing
			require.JSONEq(t, schema, string(listing.InputSchema))
			require.Equal(t, []string{"Café ☕", "3000000000000000000"}, []string{listing.Name, listing.Price})
		}
		n.run("provider", "--schema", saved(t, []byte("{\n\"a\": 1,\n}"))).exits(1, "line 3")
	})

	t.Run("registers once although an earlier run's transaction is still on its way", func(t *testing.T) {
		n := newNewcomer(t, s, g.url)
		require.NoError(t, s.devnet.Fund(t.Context(), n.wallet.Address()))
		target, err := url.Parse(s.devnet.Escrow.URL())
		require.NoError(t, err)
		afterSending := make(chan func(), 1)
		node := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			r.Body = io.NopCloser(bytes.NewReader(body))
			httputil.NewSingleHostReverseProxy(target).ServeHTTP(w, r)
			if bytes.Contains(body, []byte("eth_sendRawTransaction")) && len(afterSending) > 0 {
				(<-afterSending)()
			}
		}))
		defer node.Close()
		s.devnet.Escrow.Pause()
		defer s.devnet.Escrow.Resume()
		n.when("Registering.", func(interrupt func()) { afterSending <- interrupt }).run(append(n.details, "--rpc", node.URL)...).exits(1, "register:")
		n.wallet.requireSent(0)
		afterSending <- s.devnet.Escrow.Resume
		n.run(append(n.details, "--rpc", node.URL, "--name", "Another")...).exits(0, "Registering.")
		n.wallet.requireSent(2) // one registration and one delegation
	})

	t.Run("asks a newcomer, and manages the listing and the account", func(t *testing.T) {
		n := newNewcomer(t, s, g.url)
		endpoint := n.details[len(n.details)-3]
		n.run("provider").exits(1, "Account code", s.cfg.Escrow.AccountProxy.Common().Hex(), "not confirmed")
		n.typing("y\nEcho\nSays it back.\ntesting\n$2\n2\n"+endpoint+"\nhi\ny\ny\ny\n").run("provider", "--days", "3").exits(0, "not an amount", "can be hired")
		require.Equal(t, "expiring", n.status(1).Listing.Warnings[0].Code)

		wrong := typistAt(t, g.url).with("--dir", n.dir, "--password-file", saved(t, []byte("guess")))
		wrong.run("provider", "renew", "--yes").exits(1, "does not open keystore")
		n.run("provider", "renew", "--yes", "--cap", "0.5", "--admin", stranger.Hex()).exits(0, "FULL CONTROL")
		n.run("provider", "renew", "--yes").exits(0)
		wrong.run("provider", "status").exits(0, "can be hired")
		report := n.status(0)
		require.Equal(t, "500000000000000000", report.Listing.Session.Cap)
		require.Equal(t, []string{stranger.Hex()}, report.Account.Admins)

		n.run("provider", "pause").exits(0, "paused")
		n.status(1)
		n.run("provider", "resume").exits(0, "can be hired")
		require.NoError(t, os.WriteFile(n.secretFile(), []byte("whsec_AAAA"), 0o600))
		n.run("provider", "test").exits(1, "status 401", "provider test --dir ")
		n.run("provider", "rotate-secret", "--yes").exits(0)
		n.run("provider", "test").exits(0, "passed")

		config := filepath.Join(t.TempDir(), "hirehall.toml")
		require.NoError(t, s.cfg.Save(config, ""))
		operator := typist{t: t, flags: []string{"--config", config}}
		operator.run("admin", "hide", report.Listing.Ref).exits(0, "is hidden")
		n.run("provider").exits(1, "operator has hidden")
		operator.run("admin", "unhide", report.Listing.Ref).exits(0)
		operator.run("admin", "hide", "97:1").exits(1, "no agent")
		n.status(0)

		n.run("provider", "revoke", "--yes").exits(0, "is revoked")
		require.Equal(t, api.SessionStateRevoked, n.status(1).Listing.Session.State)
		n.run("provider", "renew", "--yes").exits(1, "no session to renew")
		n.run("provider", "unlist").exits(0)
		n.run("provider", "withdraw", "--yes", "--to", stranger.Hex(), "--amount", "1").exits(0)
		s.requireTokens(stranger, oneToken)
		n.run("provider", "withdraw", "--yes", "--to", stranger.Hex()).exits(0)
		n.run("provider", "withdraw", "--yes", "--to", stranger.Hex(), "--gas").exits(0)
		left := n.status(1).Account
		require.Equal(t, []string{"0", "0"}, []string{left.Token, left.Gas})
	})

	t.Run("gives a lying server no signature, and sends for itself what is not relayed", func(t *testing.T) {
		n, owner := newNewcomer(t, s, g.url), s.newSeller()
		refuses := func(args ...string) func() { return func() { n.run(args...).exits(1, "refusing to sign") } }
		n.run(append(n.details, "--agent", owner.ref)...).exits(1, "belongs to "+owner.wallet.Address().Hex())
		for _, lie := range []func(string) string{
			swapping(strings.TrimPrefix(g.url, "http://")+" wants", "other.example wants"),
			swapping("URI: http://", "URI: https://"),
			swapping(n.wallet.Address().Hex(), stranger.Hex()),
			swapping("Claim agent ", "Claim agent 1"),
			swapping("This moves no funds.", "Sign in."),
		} {
			g.lying(t, "/claims/challenges", "/claims", lie, refuses(n.details...))
		}

		message := func(field string, value any) func(string) string {
			return forging(func(_ *api.PreparedIntent, _, message map[string]any) { message[field] = value })
		}
		takeover := account.AddAdmin(n.wallet.Address(), stranger)
		for _, lie := range []func(string) string{
			message("eoa", stranger.Hex()), message("nonce", "1"), message("paymentToken", s.escrow.Token.Hex()), message("multichain", true),
			message("paymentMaxAmount", fmt.Sprint(params.Ether/200)), message("expiry", "0"), message("expiry", "99999999999"),
			message("encodedPreCalls", []any{"0x01"}), message("encodedFundTransfers", []any{"0x01"}),
			swapping(strings.ToLower(s.escrow.Commerce.Hex()[2:]), strings.ToLower(s.escrow.Token.Hex()[2:])),
			forging(func(_ *api.PreparedIntent, domain, _ map[string]any) { domain["chainId"] = 56 }),
			forging(func(p *api.PreparedIntent, _, _ map[string]any) { p.Authorization.ChainID = 0 }),
			forging(func(p *api.PreparedIntent, _, _ map[string]any) { p.Authorization.Address = stranger.Hex() }),
			forging(func(_ *api.PreparedIntent, _, message map[string]any) {
				message["calls"] = append(message["calls"].([]any), map[string]any{"to": takeover.To.Hex(), "value": "0", "data": hexutil.Encode(takeover.Data)})
			}),
		} {
			g.lying(t, "/intents/prepare", "/intents", lie, refuses(n.details...))
		}
		n.wallet.requireSent(1)

		g.during(func(w http.ResponseWriter, r *http.Request, _ http.Handler) bool {
			return strings.HasSuffix(r.URL.Path, "/intents") && json.NewEncoder(w).Encode(api.IntentOutcome{Status: api.IntentOutcomeStatusUnrelayed}) == nil
		}, func() { n.run(n.details...).exits(0, "from your own key", "can be hired") })

		// A well-formed answer to another question than the one that was asked.
		for _, c := range []struct {
			args []string
			ask  func(*api.IntentRequest)
		}{
			{[]string{"renew"}, func(r *api.IntentRequest) { r.Days = new(3650) }},
			{[]string{"renew"}, func(r *api.IntentRequest) { r.JobsPerHour = new(61) }},
			{[]string{"renew", "--jobs-per-hour", "5"}, func(r *api.IntentRequest) { r.JobsPerHour = new(5000) }},
			{[]string{"revoke"}, func(r *api.IntentRequest) { r.Action = api.IntentRequestActionRenew }},
			{[]string{"withdraw", "--to", stranger.Hex()}, func(r *api.IntentRequest) { r.To = new(owner.wallet.Address().Hex()) }},
			{[]string{"withdraw", "--to", stranger.Hex(), "--amount", "1"}, func(r *api.IntentRequest) { r.Amount = new(new(big.Int).Lsh(oneToken, 1).String()) }},
		} {
			g.during(func(w http.ResponseWriter, r *http.Request, _ http.Handler) bool {
				var request api.IntentRequest
				if !strings.HasSuffix(r.URL.Path, "/prepare") || json.NewDecoder(r.Body).Decode(&request) != nil {
					return false
				}
				c.ask(&request)
				answer, err := s.api.PrepareIntentWithResponse(r.Context(), request)
				return err == nil && json.NewEncoder(w).Encode(answer.JSON200) == nil && answer.JSON200 != nil
			}, func() {
				out := n.run(append([]string{"provider", "--yes"}, c.args...)...).exits(1, "refusing to sign")
				require.NotContains(t, out.stderr, "is not an intent")
			})
		}
		g.lying(t, "/network", "/prepare", swapping(s.cfg.Escrow.AccountProxy.Common().Hex(), s.escrow.Router.Hex()), refuses("provider", "renew", "--yes"))
	})

	t.Run("keeps control of the account whatever the server does", func(t *testing.T) {
		n, paid := newNewcomer(t, s, g.url), addressOf(newKey(s.site))
		n.run(append(n.details, "--rpc", s.devnet.Escrow.URL())...).exits(0)
		info, err := os.Stat(filepath.Join(n.dir, "agent.json"))
		require.NoError(t, err)
		require.Equal(t, os.FileMode(0o600), info.Mode().Perm())
		withdraw := []string{"provider", "withdraw", "--yes", "--to", paid.Hex(), "--amount", "1"}
		failing := func(run bool) func(http.ResponseWriter, *http.Request, http.Handler) bool {
			return func(w http.ResponseWriter, r *http.Request, server http.Handler) bool {
				if !strings.HasSuffix(r.URL.Path, "/intents") {
					return false
				}
				if run {
					server.ServeHTTP(httptest.NewRecorder(), r)
				}
				return json.NewEncoder(w).Encode(api.IntentOutcome{Status: api.IntentOutcomeStatusFailed, Reason: new("InvalidNonce")}) == nil
			}
		}
		g.during(failing(true), func() {
			out := n.run(withdraw...).exits(exitUnsettled, "may have run", "now holds 999 ")
			require.NotContains(t, out.stderr, "failed")
			require.NotContains(t, out.stderr, "--direct")
		})
		g.during(failing(false), func() { n.run(withdraw...).exits(exitUnsettled, "has not run", "--direct") })
		s.requireTokens(paid, oneToken)

		// The server names a new session key, and a node that is none.
		key := n.status(0).Listing.Session.Address
		g.lying(t, "/claims", "/intents", swapping(key, stranger.Hex()), func() { n.run("provider", "test").exits(0) })
		g.lying(t, "/network", "/intents", swapping(`"rpcUrl":"`, `"rpcUrl":"none`), func() {
			out := n.run("provider", "revoke").exits(1, "revoke key "+key, "not confirmed")
			require.NotContains(t, out.stderr, "Relying on")
		})

		var asked atomic.Int32
		g.during(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) bool {
			asked.Add(1)
			w.WriteHeader(http.StatusBadGateway)
			return true
		}, func() {
			n.run("provider", "revoke", "--yes").exits(1, "502", "--direct")
			n.run(withdraw...).exits(1, "502", "--direct")
			asked.Store(0)
			n.run("provider", "revoke", "--yes", "--direct").exits(0, "revoke key "+key, "is revoked")
			n.run("provider", "revoke", "--yes", "--direct").exits(0, "no session to revoke")
			n.run(append(withdraw, "--direct")...).exits(0, "Withdrew 1 ")
			n.run("provider", "withdraw", "--yes", "--direct", "--gas", "--to", paid.Hex()).exits(0, "Withdrew")
		})
		require.Zero(t, asked.Load())
		s.requireTokens(paid, new(big.Int).Lsh(oneToken, 1))
		require.NotEqual(t, api.SessionStateActive, n.status(1).Listing.Session.State)
	})

	t.Run("lets another key own the identity, and gives a negotiated listing no account", func(t *testing.T) {
		n := newNewcomer(t, s, g.url)
		owner, flags := newKeystore(t, s.site)
		n.run(append(n.details, "--owner-keystore", flags[1], "--mode", "negotiated")...).exits(1, "The test failed")
		report := n.status(1)
		require.Equal(t, owner.Address().Hex(), report.Listing.Provider)
		require.False(t, report.Account.Delegated)
		require.NoFileExists(t, n.secretFile())

		paid := addressOf(newKey(s.site))
		require.NoError(t, s.devnet.Fund(t.Context(), n.wallet.Address()))
		n.run("provider", "withdraw", "--yes", "--to", paid.Hex(), "--amount", "999999").exits(1, "holds only")
		n.run("provider", "withdraw", "--yes", "--to", paid.Hex(), "--amount", "1").exits(0, "Withdrew 1 ")
		s.requireTokens(paid, oneToken)
		n.run("provider", "withdraw", "--yes", "--to", paid.Hex(), "--gas").exits(0)
		b := s.chain.Batch(s.latest().Number)
		code, left := b.Code(n.wallet.Address()), b.Balance(n.wallet.Address())
		require.NoError(t, b.Run(t.Context()))
		require.Empty(t, code.Value)
		price, err := s.chain.GasPrice(t.Context())
		require.NoError(t, err)
		require.Less(t, new(big.Int).Div(left.Value, price).Uint64(), params.TxGas, "only the estimate's margin stays")

		n.run("provider", "--yes", "--mode", "endpoint").exits(0, "can be hired")
		listing := n.status(0).Listing
		require.Equal(t, []string{owner.Address().Hex(), n.wallet.Address().Hex()}, []string{*listing.Owner, listing.Provider})
	})
}
