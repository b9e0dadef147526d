package main

import (
	"bytes"
	"fmt"
	"math/big"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/api"
)

// worldlyAnswer has accents, CJK and emoji, raw and escaped, and spacing that must not change.
const worldlyAnswer = "{ \"café\": \"日本語 🚀\", \"e\": \"\\u00e9\", \"n\": 1.50 }\n"

func failing(checklist []api.Check) (names []string) {
	for _, check := range checklist {
		if !check.Passed {
			names = append(names, check.Name)
		}
	}
	return names
}

func TestAProvidersListingGoesFromNothingToAPayout(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	p, buyer, ctx := s.newSeller(), s.newWallet(), t.Context()
	quote := func(target string) (*http.Response, error) {
		return s.api.CreateQuote(ctx, api.QuoteRequest{Agent: p.ref, Buyer: buyer.Address().Hex(), Target: target})
	}
	request := p.request()
	request.InputSchema = []byte(`{"properties": {"target": {"type": "string", "maxLength": 9}}}`)
	p.claim()

	t.Run("every mistake in a listing is named, and nothing is stored", func(t *testing.T) {
		bad := request
		bad.Name, bad.Description, bad.Price, bad.Provider, bad.Endpoint = " ", "a\x00b", "1.5", "me", "ftp://agent.example"
		bad.Example.Target = "much too long"
		for _, detail := range []string{"name: it is empty", "U+0000", "1 DEMO is 1000000000000000000", "provider: ", "endpoint: it is not a URL", "example: target: maxLength"} {
			refusedWith(t, 400, "invalid_listing", detail)(s.api.PutListing(ctx, p.ref, bad, p.bearer))
		}
		refusedWith(t, 404, "agent_not_found", "")(s.api.GetListing(ctx, p.ref))
	})

	t.Run("the checklist says what is still lacking", func(t *testing.T) {
		listing := p.put(request)
		require.NotNil(t, listing.WebhookSecret)
		require.Nil(t, p.put(request).WebhookSecret)
		require.Equal(t, []string{"test", "session"}, failing(listing.Checklist))
		require.True(t, p.test().Passed)
		require.Equal(t, map[string]any{"test": true, "chainId": 31397.0, "agent": p.ref, "target": "hello", "options": map[string]any{}, "deadline": p.calls("/work")[0].Body["deadline"]},
			p.calls("/work")[0].Body)
		refusedWith(t, 409, "not_hireable", "not an account yet")(quote("x"))

		p.asRoot(p.sessionGrant().Calls()...)
		require.Equal(t, api.SessionStateUnfunded, p.listing().Session.State)
		p.giveGas()
		require.True(t, p.listing().Hireable)
		refusedWith(t, 400, "invalid_input", "target: maxLength")(quote("much too long"))

		_, _, public := s.ask("GET /api/v1/listings", nil)
		require.NotContains(t, string(public), p.endpoint.URL)
		var stored string
		require.NoError(t, s.db.GetContext(ctx, &stored, `SELECT encode(sealed, 'escape') FROM secrets`))
		require.NotContains(t, stored, "whsec_")
	})

	t.Run("a failed delivery is retried under one id, and closes the shop meanwhile", func(t *testing.T) {
		var mended atomic.Bool
		p.answers(func(w http.ResponseWriter, _ *http.Request, _ hook) {
			if !mended.Load() {
				w.WriteHeader(http.StatusBadGateway)
			}
			fmt.Fprint(w, worldlyAnswer)
		})
		id := buyer.hireAgent(p.ref, "世界")
		s.eventually("a test call to fail", func() bool { return !p.listing().Hireable })
		refusedWith(t, 409, "not_hireable", "status 502")(quote("x"))
		s.awaitJob(id, "the failure's reason", func(job api.Job) bool { return job.Reason != nil && strings.Contains(*job.Reason, "status 502") })

		mended.Store(true)
		job := s.awaitStage(id, "submitted")
		require.Nil(t, job.Reason)
		served := s.manifest(id)
		require.Equal(t, s.onChain(id).Deliverable, crypto.Keccak256Hash(served))
		parsed, err := manifest.Parse(served)
		require.NoError(t, err)
		require.Equal(t, worldlyAnswer, parsed.Content)

		tries := slices.DeleteFunc(p.calls("/work"), func(call hook) bool { return call.Body["test"] == true })
		require.Greater(t, len(tries), 1)
		require.Equal(t, tries[0], tries[len(tries)-1])
		require.Equal(t, map[string]any{
			"jobId": float64(id), "chainId": 31397.0, "agent": p.ref, "target": "世界", "options": map[string]any{},
			"deadline": job.ExpiredAt.Add(-1500 * time.Second).Format(time.RFC3339),
		}, tries[0].Body)

		s.eventually("the test call that falls due", func() bool {
			_, err := s.db.ExecContext(ctx, `UPDATE listing_tests SET due_at = now() WHERE NOT passed`)
			require.NoError(t, err)
			s.runDuty("listings")
			return p.listing().Hireable
		})
		var hourly bool
		require.NoError(t, s.db.GetContext(ctx, &hourly, `SELECT due_at - tested_at BETWEEN '59 minutes' AND '62 minutes' FROM listing_tests`))
		require.True(t, hourly)

		s.advance(s.escrow.Window)
		s.awaitStage(id, "completed")
		s.requireTokens(p.account(), oneToken)
		require.Equal(t, oneToken.String(), p.listing().Record.Earned)
	})

	t.Run("a pause, a new price and a new schema strand no hire in progress", func(t *testing.T) {
		begun := s.createdJob(buyer.sign(s.quote(api.QuoteRequest{Agent: p.ref, Buyer: buyer.Address().Hex(), Target: "x"}).Transactions...))
		strict := request
		strict.InputSchema = []byte(`{"properties": {"target": {"minLength": 2}}}`)
		p.put(strict)
		require.True(t, p.test().Passed)
		refusedWith(t, 400, "invalid_input", "minLength")(quote("x"))
		paused := request
		paused.Paused, paused.Price = true, "5000000000000000000"
		p.put(paused)
		require.True(t, p.test().Passed)
		require.Equal(t, []string{"listed"}, failing(p.listing().Checklist))
		refusedWith(t, 409, "not_hireable", "paused")(quote("x"))
		buyer.sign(buyer.actions(begun).Transactions...)
		require.Equal(t, oneToken.String(), s.awaitStage(begun, "submitted").Budget)
		require.True(t, p.put(request).Hireable)
	})

	t.Run("an owner has one test call under way at a time", func(t *testing.T) {
		answer, called := p.answer.Load(), make(chan struct{})
		p.answers(func(w http.ResponseWriter, _ *http.Request, _ hook) {
			p.answer.Store(answer)
			defer close(called)
			second, err := s.api.TestListingWithResponse(ctx, p.ref, p.bearer)
			if err != nil || second.StatusCode() != http.StatusConflict {
				w.WriteHeader(http.StatusInternalServerError)
			}
			fmt.Fprint(w, "{}")
		})
		require.True(t, p.test().Passed)
		<-called
	})

	t.Run("a new secret is used at once, and must pass a test", func(t *testing.T) {
		rotated, err := s.api.RotateSecretWithResponse(ctx, p.ref, p.bearer)
		require.NoError(t, err)
		require.False(t, rotated.JSON200.Hireable)
		require.Contains(t, p.test().Detail, "webhook secret")
		p.secret.Store(*rotated.JSON200.WebhookSecret)
		require.Equal(t, worldlyAnswer, *p.test().Content)
		require.True(t, p.listing().Hireable)
	})

	t.Run("what is about to run out is told once, and again if it comes back", func(t *testing.T) {
		alerts := func(want ...string) {
			t.Helper()
			s.runDuty("listings")
			s.runDuty("listings")
			var codes []string
			s.eventually("the alerts", func() bool {
				codes = nil
				for _, alert := range p.calls("/alerts") {
					if code := alert.Body["code"].(string); code != "test_failed" && code != "session_unfunded" {
						codes = append(codes, code)
					}
				}
				return len(codes) >= len(want)
			})
			require.ElementsMatch(t, want, codes)
		}
		require.Empty(t, p.listing().Warnings)
		ample, scant := p.sessionGrant(), p.sessionGrant()
		session := p.listing().Session
		spent := new(big.Int).Sub(amountOf(t, session.Cap), amountOf(t, session.Headroom))
		scant.Expiry, scant.HourlyCap = s.latest().Time+86400, spent.Add(spent, big.NewInt(18e14))
		drain := account.Call{To: p.wallet.Address(), Value: new(big.Int).Sub(amountOf(t, session.Balance), big.NewInt(4e15))}
		p.asRoot(append(scant.Calls(), drain)...)
		require.True(t, p.listing().Hireable)
		require.Len(t, p.listing().Warnings, 3)
		alerts("expiring", "cap_low", "balance_low")

		p.asRoot(account.Revoke(p.account(), ample.Key))
		require.Equal(t, api.SessionStateRevoked, p.listing().Session.State)
		alerts("expiring", "cap_low", "balance_low", "session_revoked")
		p.asRoot(ample.Calls()...)
		alerts("expiring", "cap_low", "balance_low", "session_revoked", "balance_low")
	})

	t.Run("an account that keeps revoking just before a submit is mined loses the job", func(t *testing.T) {
		cheat := s.newSeller()
		cheat.openShop(cheat.request())
		grant, sent := cheat.sessionGrant(), s.sentBy("relay")
		var held atomic.Bool
		held.Store(true)
		defer s.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
			if call.Method == "eth_sendRawTransaction" && held.Load() {
				return &rpctest.Answer{Error: &rpctest.Error{Code: -32000, Message: "txpool is full"}}
			}
			return nil
		})()
		id := buyer.hireAgent(cheat.ref, "x")
		for try := uint64(1); try <= 3; try++ {
			s.eventually("a submit to be signed", func() bool {
				var signed uint64
				return s.db.GetContext(ctx, &signed, `SELECT count(*) FROM relay_transactions WHERE label = $1`, fmt.Sprint("submit ", id)) == nil && signed == try
			})
			cheat.asRoot(account.Revoke(cheat.account(), grant.Key))
			held.Store(false)
			s.eventually("it to fail", func() bool { return s.sentBy("relay") == sent+try })
			held.Store(true)
			cheat.asRoot(grant.Calls()...)
		}
		require.Contains(t, *s.awaitStage(id, "refused").Reason, "kept withdrawing")
	})

	t.Run("an account whose code burns all gas troubles no other listing", func(t *testing.T) {
		odd := s.newSeller()
		odd.claim()
		trap := odd.request()
		trap.Provider = buyer.deploy("0x60fe5f5360015ff3", nil).Hex()
		require.Contains(t, odd.put(trap).Checklist[2].Detail, "runs other code")
		status, _, _ := s.ask("GET /api/v1/listings", nil)
		require.Equal(t, http.StatusOK, status)
	})

	t.Run("an unlisted agent is off the list", func(t *testing.T) {
		unlisted, err := s.api.DeleteListingWithResponse(ctx, p.ref, p.bearer)
		require.NoError(t, err)
		require.False(t, unlisted.JSON200.Listed)
		_, _, public := s.ask("GET /api/v1/listings", nil)
		require.NotContains(t, string(public), `"`+p.ref+`"`)
	})
}

func amountOf(t *testing.T, text string) *big.Int {
	t.Helper()
	amount, ok := new(big.Int).SetString(text, 10)
	require.True(t, ok, text)
	return amount
}

func TestAMisbehavingEndpointIsNeverSubmittedAndHoldsUpNobody(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	bad, good, buyer := s.newSeller(), s.newSeller(), s.newWallet()
	bad.openShop(bad.request())
	good.openShop(good.request())
	var hanging atomic.Int32
	bad.answers(func(w http.ResponseWriter, r *http.Request, call hook) {
		switch call.Body["target"] {
		case "hangs":
			hanging.Add(1)
			<-r.Context().Done()
		case "drips":
			for ; r.Context().Err() == nil; time.Sleep(testBlockTime) {
				fmt.Fprint(w, " ")
				_ = http.NewResponseController(w).Flush()
			}
		case "floods":
			for chunk := bytes.Repeat([]byte("1"), 4096); r.Context().Err() == nil; {
				_, _ = w.Write(chunk)
			}
		case "redirects":
			http.Redirect(w, r, good.endpoint.URL+"/stolen", http.StatusTemporaryRedirect)
		case "fails":
			http.Error(w, `{"error":"oops"}`, http.StatusInternalServerError)
		case "html":
			fmt.Fprint(w, "<html>It works!</html>")
		case "refuses":
			http.Error(w, `{"error":"not my field"}`, http.StatusUnprocessableEntity)
		default:
			fmt.Fprint(w, "{}")
		}
	})
	fund := func(target string) uint64 {
		job := s.draft()
		job.Provider, job.Description = bad.account(), target
		return buyer.fund(job).ID
	}

	reasons := map[uint64]string{}
	for target, reason := range map[string]string{
		"floods": "more than 1048576 bytes", "redirects": "redirects are not followed", "fails": "status 500", "html": "not JSON", "refuses": "not my field",
	} {
		reasons[fund(target)] = reason
	}
	for id, reason := range reasons {
		s.awaitJob(id, reason, func(job api.Job) bool { return job.Reason != nil && strings.Contains(*job.Reason, reason) })
	}
	// More than a provider may have under way, and than the server's own agents have workers.
	reasons[fund("drips")] = ""
	for range 16 {
		reasons[fund("hangs")] = ""
	}
	s.eventually("the calls to hang", func() bool { return hanging.Load() == 15 })
	s.awaitStage(buyer.hireAgent(good.ref, "fine"), "submitted")
	s.awaitStage(buyer.hire(), "submitted")
	require.EqualValues(t, 15, hanging.Load())

	s.advance(s.escrow.Window + 3600)
	for id, reason := range reasons {
		require.Zero(t, s.awaitOnChain(id, escrow.Expired).SubmittedAt)
		if job := s.awaitStage(id, "expired"); reason != "" {
			require.Contains(t, *job.Reason, reason)
		}
	}
	s.requireTokens(buyer.Address(), new(big.Int).Sub(pocket, big.NewInt(2e18)))
	s.requireTokens(bad.account(), new(big.Int))
	record := bad.listing().Record
	require.Equal(t, [2]int{21, 1}, [2]int{record.Refunded, record.Refused})

	// A server that is not told otherwise calls nothing on its own machine.
	s.stop()
	s.cfg.Providers.AllowLoopback = false
	s.start()
	called := len(good.calls("/work"))
	require.Contains(t, good.test().Detail, "not at a public address")
	require.Len(t, good.calls("/work"), called)
	refusedWith(t, 400, "invalid_listing", "public address")(s.api.PutListing(t.Context(), good.ref, good.request(), good.bearer))
}
