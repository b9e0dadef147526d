package main

import (
	"bytes"
	"context"
	"crypto/ecdsa"
	"fmt"
	"math/big"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/api"
)

// headers takes names and values in turn.
func headers(pairs ...string) api.RequestEditorFn {
	return func(_ context.Context, request *http.Request) error {
		for i := 0; i < len(pairs); i += 2 {
			request.Header.Set(pairs[i], pairs[i+1])
		}
		return nil
	}
}

// sponsored asks for a hire, and follows a 202 to its end.
func (s *site) sponsored(request api.SponsoredRequest, headerPairs ...string) (*api.Job, *api.Problem) {
	response, err := s.api.CreateSponsoredHireWithResponse(s.t.Context(), nil, request, headers(headerPairs...))
	require.NoError(s.t, err)
	job, problem := response.JSON201, response.ApplicationProblemJSONDefault
	s.eventually("a sponsored hire", func() bool {
		if job == nil && problem == nil {
			later, err := s.api.GetSponsoredHireWithResponse(s.t.Context(), response.JSON202.Hire)
			require.NoError(s.t, err)
			job, problem = later.JSON200, later.ApplicationProblemJSONDefault
		}
		return job != nil || problem != nil
	})
	return job, problem
}

func (s *site) sponsorship() api.Sponsorship {
	response, err := s.api.GetSponsorshipWithResponse(s.t.Context())
	require.NoError(s.t, err)
	return *response.JSON200
}

func sponsorAddress() common.Address { return addressOf(devnet.Key("sponsor")) }

func TestSponsoredHiresAtOnceEachGetTheirOwnJobWhileARivalCreatesMore(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: 2 * testBlockTime})
	s.cfg.Sponsor.VisitorLimit = 20
	s.start()
	had := s.balanceOf(s.escrow.Token, sponsorAddress())

	rival, rivalJob := s.newWallet(), s.escrow.CreateJob(escrow.Job{ExpiredAt: s.draft().ExpiredAt})
	racing, stopRival := context.WithCancel(t.Context())
	var rivalry, visitors sync.WaitGroup
	rivalry.Go(func() {
		for racing.Err() == nil {
			_, _ = rival.Send(racing, rivalJob.Msg(rival.Address()))
		}
	})
	jobs, problems := make([]*api.Job, 25), make([]*api.Problem, 25)
	target := func(i int) string { return common.BigToAddress(big.NewInt(int64(0xabc000 + i))).Hex() }
	for i := range jobs {
		visitors.Go(func() {
			jobs[i], problems[i] = s.sponsored(api.SponsoredRequest{Agent: "health", Target: new(target(i))})
		})
	}
	visitors.Wait()
	stopRival()
	rivalry.Wait()

	ids := map[uint64]bool{}
	for i, job := range jobs {
		if job == nil {
			require.Equal(t, "visitor_limit", problems[i].Code, problems[i].Detail)
			continue
		}
		ids[job.ID] = true
		require.True(t, job.Sponsored)
		s.awaitOnChain(job.ID, escrow.Submitted)
		parsed, err := manifest.Parse(s.manifest(job.ID))
		require.NoError(t, err)
		require.Equal(t, target(i), parsed.Metadata["target"])
		require.Contains(t, parsed.Content, target(i))
	}
	require.Len(t, ids, 20)
	require.NotEmpty(t, s.jobs(api.ListJobsParams{Buyer: new(rival.Address().Hex())}).Items)
	require.Len(t, s.jobs(api.ListJobsParams{Buyer: new(sponsorAddress().Hex())}).Items, 20)
	s.requireTokens(sponsorAddress(), had.Sub(had, new(big.Int).Mul(oneToken, big.NewInt(20))))
	left := s.sponsorship()
	require.Equal(t, []int{0, 980}, []int{left.VisitorLeft, left.OverallLeft})
}

func TestASponsoredHireThatLosesItsRaceIsSentAgain(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	s.fundRole("rival")
	release := s.hang(s.node, "eth_sendRawTransaction")
	hired := make(chan *api.Job)
	go func() {
		defer close(hired)
		job, _ := s.sponsored(api.SponsoredRequest{Agent: "health"})
		hired <- job
	}()
	s.eventually("the batch to be signed", func() bool { return s.node.Count("eth_sendRawTransaction") > 0 })
	rival := s.draft()
	s.post("rival", s.escrow.CreateJob(rival))
	s.awaitOnChain(1, escrow.Open)
	release()

	job := <-hired
	require.NotNil(t, job)
	require.EqualValues(t, 2, job.ID)
	require.Contains(t, job.Description, s.cfg.Listings[0].Example)
	require.Equal(t, escrow.Open, s.onChain(1).Status, "the rival's job, with the very same terms, is not funded")
	s.requireTokens(s.escrow.Commerce, oneToken)
	require.Equal(t, 99, s.sponsorship().VisitorLeft)
}

func TestASponsoredHireGetsThroughARivalWhoWinsEveryRace(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	rival, rivalJob := s.newWallet(), s.escrow.CreateJob(s.draft())
	s.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method == "eth_sendRawTransaction" {
			_, _ = rival.Send(t.Context(), rivalJob.Msg(rival.Address()))
		}
		return nil
	})
	job, problem := s.sponsored(api.SponsoredRequest{Agent: "health"})
	require.Nil(t, problem)
	require.Greater(t, job.ID, uint64(3))
	s.awaitOnChain(job.ID, escrow.Submitted)
	require.Len(t, s.jobs(api.ListJobsParams{Buyer: new(sponsorAddress().Hex())}).Items, 1)
	s.requireTokens(s.escrow.Commerce, oneToken)
}

func TestASponsoredHireThatAnotherProcessEndsDuringItsTrialIsNotSent(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	var overtaken atomic.Bool
	orchestrator := fmt.Appendf(nil, `"to":"%#x"`, s.cfg.Escrow.Orchestrator.Common())
	s.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method == "eth_call" && bytes.Contains(bytes.ToLower(call.Params[0]), orchestrator) && !overtaken.Load() {
			ended, _ := s.db.MustExec(`UPDATE sponsored_hires SET state = 'failed', reason = 'Another leader gave up'`).RowsAffected()
			overtaken.CompareAndSwap(false, ended > 0)
		}
		return nil
	})
	_, problem := s.sponsored(api.SponsoredRequest{Agent: "health"})
	require.NotNil(t, problem)
	require.Contains(t, problem.Detail, "Another leader gave up")

	job, problem := s.sponsored(api.SponsoredRequest{Agent: "health"})
	require.Nil(t, problem)
	require.EqualValues(t, 1, job.ID)
	s.requireTokens(s.escrow.Commerce, oneToken)
}

func TestASponsoredHireOutlivesItsRequestAndTheServer(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	broadcast := setTrap(s.node, "eth_sendRawTransaction", "")
	request := api.SponsoredRequest{Agent: "health"}
	slow, err := s.api.CreateSponsoredHireWithResponse(t.Context(), &api.CreateSponsoredHireParams{IdempotencyKey: new("once")}, request)
	require.NoError(t, err)
	require.Equal(t, http.StatusAccepted, slow.StatusCode())
	s.stop()
	broadcast.remove()
	s.start()

	job, _ := s.sponsored(request, "Idempotency-Key", "once")
	status, _, answer := s.ask("GET "+slow.HTTPResponse.Header.Get("Location"), nil)
	require.Equal(t, http.StatusOK, status)
	require.Equal(t, job.ID, decode[api.Job](t, answer).ID)
	require.Len(t, s.jobs(api.ListJobsParams{}).Items, 1)

	_, problem := s.sponsored(api.SponsoredRequest{Agent: "grid"}, "Idempotency-Key", "once")
	require.Equal(t, "idempotency_conflict", problem.Code)
}

func TestSponsorshipKeepsToItsLimits(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.Sponsor.VisitorLimit, s.cfg.Sponsor.OverallLimit, s.cfg.Sponsor.Agents = 1, 3, []string{"health", "yield"}
	s.cfg.Listings[3].Price = config.AmountOf(2e18)
	s.start()
	health := api.SponsoredRequest{Agent: "health"}
	refusal := func(request api.SponsoredRequest, headerPairs ...string) string {
		job, problem := s.sponsored(request, headerPairs...)
		require.Nil(t, job)
		return problem.Code
	}
	granted := func(headerPairs ...string) {
		_, problem := s.sponsored(health, headerPairs...)
		require.Nil(t, problem)
	}
	const forwarded = "X-Forwarded-For"

	require.Equal(t, []string{s.listing().Ref}, s.sponsorship().Agents)
	require.Equal(t, "not_sponsored", refusal(api.SponsoredRequest{Agent: "grid"}))
	require.Equal(t, "not_sponsored", refusal(api.SponsoredRequest{Agent: "yield"}))
	require.Equal(t, "invalid_input", refusal(api.SponsoredRequest{Agent: "health", Target: new("alice.bnb")}))
	granted() // none of those counted
	require.Equal(t, "visitor_limit", refusal(health, forwarded, "192.0.2.1"), "nobody is trusted to forward")
	limited, err := s.api.CreateSponsoredHireWithResponse(t.Context(), nil, health)
	require.NoError(t, err)
	require.Equal(t, http.StatusTooManyRequests, limited.StatusCode())
	wait, err := strconv.Atoi(limited.HTTPResponse.Header.Get("Retry-After"))
	require.NoError(t, err)
	require.InDelta(t, untilMidnight().Seconds(), wait, patience.Seconds())

	s.stop()
	s.cfg.TrustedProxies = []config.Network{{Prefix: netip.MustParsePrefix("127.0.0.0/8")}}
	s.start()
	granted(forwarded, "2001:db8::1")
	require.Equal(t, "visitor_limit", refusal(health, forwarded, "192.0.2.9, 2001:db8::2"), "the same /64, behind a made-up address")
	granted(forwarded, "192.0.2.1")
	require.Equal(t, "sponsor_limit", refusal(health, forwarded, "192.0.2.2"))

	s.stop()
	s.cfg.Sponsor.OverallLimit, s.cfg.Sponsor.DailyBudget = 10, config.AmountOf(3.5e18)
	s.start()
	require.Equal(t, "sponsor_budget", refusal(health, forwarded, "192.0.2.2"))
	require.Equal(t, "500000000000000000", s.sponsorship().BudgetLeft)

	_, err = s.db.ExecContext(t.Context(), `UPDATE sponsored_hires SET created_at = created_at - interval '1 day'`)
	require.NoError(t, err)
	granted()

	_, err = s.db.ExecContext(t.Context(), `ALTER TABLE sponsored_hires RENAME price TO unreadable`)
	require.NoError(t, err)
	require.Equal(t, "internal", refusal(health, forwarded, "192.0.2.3"), "limits that cannot be read allow nothing")
	require.Len(t, s.jobs(api.ListJobsParams{}).Items, 4)
}

func TestTheSponsorsOwnFailureUsesUpNoLimitAndItIsOffUnlessConfigured(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.Sponsor.Key = config.KeyOf(devnet.Key("poor sponsor"))
	require.NoError(t, s.network().OpenAccount(t.Context(), devnet.Key("poor sponsor"), oneToken))
	s.start()
	before := s.sponsorship()
	_, problem := s.sponsored(api.SponsoredRequest{Agent: "health"})
	require.Equal(t, http.StatusServiceUnavailable, problem.Status)
	require.Contains(t, problem.Detail, "out of tokens")
	require.Equal(t, before, s.sponsorship())

	s.stop()
	s.cfg.Sponsor, s.cfg.StarterFunds = config.Default().Sponsor, config.StarterFunds{}
	s.start()
	require.False(t, s.sponsorship().Enabled)
	_, problem = s.sponsored(api.SponsoredRequest{Agent: "health"})
	require.Equal(t, "sponsorship_off", problem.Code)
	_, _, answer := s.ask("GET /api/v1/starter-funds?address="+s.provider().Hex(), nil)
	require.Equal(t, "starter_funds_off", decode[api.Problem](t, answer).Code)
}

func (s *site) starterFunds(address common.Address, signer *ecdsa.PrivateKey) (status int, code string) {
	offer, err := s.api.GetStarterFundsWithResponse(s.t.Context(), &api.GetStarterFundsParams{Address: address.Hex()})
	require.NoError(s.t, err)
	signature, err := crypto.Sign(accounts.TextHash([]byte(offer.JSON200.Message)), signer)
	require.NoError(s.t, err)
	signature[64] += 27
	status, _, answer := s.ask("POST /api/v1/starter-funds", strings.NewReader(fmt.Sprintf(`{"address":%q,"signature":%q}`, address, hexutil.Encode(signature))))
	code, _ = decode[map[string]any](s.t, answer)["code"].(string)
	return status, code
}

func TestStarterFundsGoOnceToEachSignerWithinTheReserve(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	each, held := s.cfg.StarterFunds.Token.Big(), s.balanceOf(s.escrow.Token, sponsorAddress())
	reserve := held.Sub(held, new(big.Int).Mul(each, big.NewInt(3)))
	s.cfg.StarterFunds.ReserveToken = config.AmountOfBig(reserve)
	s.start()

	key := devnet.Key("newcomer")
	_, code := s.starterFunds(addressOf(key), devnet.Key("someone else"))
	require.Equal(t, "invalid_signature", code)
	status, _ := s.starterFunds(addressOf(key), key)
	require.Equal(t, http.StatusCreated, status)
	s.requireTokens(addressOf(key), each)
	s.awaitOnChain(s.walletOf(key).hire(), escrow.Submitted)
	_, code = s.starterFunds(addressOf(key), key)
	require.Equal(t, "already_funded", code)

	codes := make([]string, 6)
	var crowd sync.WaitGroup
	for i := range codes {
		key := devnet.Key(fmt.Sprint("applicant ", i))
		crowd.Go(func() { _, codes[i] = s.starterFunds(addressOf(key), key) })
	}
	crowd.Wait()
	const empty = "starter_funds_empty"
	require.ElementsMatch(t, []string{"", "", empty, empty, empty, empty}, codes)
	s.requireTokens(sponsorAddress(), reserve)
}
