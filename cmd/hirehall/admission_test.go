package main

import (
	"fmt"
	"math/big"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/contracts/provision"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/marketplace/api"
)

// idleHook deploys a contract that claims every interface but 0xffffffff, and does nothing.
const idleHook = "0x60158060095f395ff3" + "60043560e01c63ffffffff141560005260206000f3"

func (w wallet) deploy(code string, arguments []byte) common.Address {
	w.site.t.Helper()
	return w.send(ethereum.CallMsg{Data: append(common.FromHex(code), arguments...)}).ContractAddress
}

// otherPolicy deploys and whitelists a second policy.
func (s *stack) otherPolicy(window uint64) common.Address {
	owner := s.owner()
	policy := owner.deploy(bindings.PolicyMetaData.Bin,
		bindings.NewPolicy().PackConstructor(s.escrow.Commerce, s.escrow.Router, owner.Address(), window, 1, []common.Address{owner.Address()}))
	owner.call(s.escrow.Router, routerABI.PackSetPolicyWhitelist(policy, true))
	return policy
}

func TestAJobThatFailsAnyCheckIsRefusedAndRefunded(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	buyer, owner := s.newWallet(), s.owner()
	hook, strangePolicy := owner.deploy(idleHook, nil), s.otherPolicy(900)
	strangeToken := owner.deploy(bindings.TokenMetaData.Bin, tokenABI.PackConstructor("Other", "OTHER", 18, owner.Address()))
	owner.call(s.escrow.Commerce, commerceABI.PackSetPaymentTokenSupported(strangeToken, true))
	owner.call(strangeToken, tokenABI.PackMint(buyer.Address(), oneToken))
	target := s.cfg.Listings[0].Example
	describe := func(format string, args ...any) func(*escrow.Job) {
		return func(j *escrow.Job) { j.Description = fmt.Sprintf(format, args...) }
	}

	cases := []struct {
		name   string
		spoil  func(*escrow.Job)
		reason string
		// byBuyer means that the keeper does not cover the job.
		byBuyer bool
		job     escrow.Job
	}{
		{name: "another provider", spoil: func(j *escrow.Job) { j.Provider = owner.Address() }, reason: "the account of agent 31397:0 is", byBuyer: true},
		{
			name: "own evaluator", reason: "evaluator is " + buyer.Address().Hex(),
			spoil: func(j *escrow.Job) { j.Evaluator, j.Hook, j.Policy = buyer.Address(), hook, common.Address{} },
		},
		{name: "own hook", spoil: func(j *escrow.Job) { j.Hook, j.Policy = hook, common.Address{} }, reason: "hook is " + hook.Hex()},
		{name: "untrusted policy", spoil: func(j *escrow.Job) { j.Policy = strangePolicy }, reason: "policy " + strangePolicy.Hex() + " is not one"},
		{name: "another token", spoil: func(j *escrow.Job) { j.Token = strangeToken }, reason: "pays in token " + strangeToken.Hex()},
		{name: "one wei short", spoil: func(j *escrow.Job) { j.Budget = new(big.Int).Sub(oneToken, big.NewInt(1)) }, reason: "below the price"},
		{name: "dust", spoil: func(j *escrow.Job) { j.Budget = s.cfg.Keeper.Dust.Big() }, reason: "below the price", byBuyer: true},
		{name: "long description", spoil: describe("%-4097s", target), reason: "longer than 4096 bytes"},
		{name: "invalid target", spoil: describe(`{"agent":"health","target":"alice.bnb"}`), reason: "alice.bnb"},
		{name: "invalid option", spoil: describe(`{"target":%q,"options":{"targetHealth":9}}`, target), reason: "targetHealth"},
		{name: "no target", spoil: describe(`{"agent":"health","Target":%q}`, target), reason: `needs a "target"`},
		{name: "unknown agent", spoil: describe(`{"agent":"no\u0000body","target":%q}`, target), reason: `no agent called "no\x00body"`},
		{name: "not text", spoil: describe("\xff\x00"), reason: "not UTF-8"},
		{name: "no time to settle", spoil: func(j *escrow.Job) { j.ExpiredAt = s.latest().Time + 900 + 600 }, reason: "too little time"},
	}
	for i := range cases {
		job := s.draft()
		cases[i].spoil(&job)
		cases[i].job = buyer.fund(job)
	}
	for _, c := range cases {
		require.Contains(t, *s.awaitStage(c.job.ID, "refused").Reason, c.reason, c.name)
	}
	require.Nil(t, s.job(cases[0].job.ID).Agent, "a job that pays someone else is not on the agent's record")

	s.advance(900 + 3600)
	for _, c := range cases {
		if !c.byBuyer {
			require.Contains(t, *s.awaitStage(c.job.ID, "expired").Reason, c.reason, c.name)
		}
	}
	for _, c := range cases {
		if c.byBuyer {
			require.Equal(t, escrow.Funded, s.onChain(c.job.ID).Status, c.name)
			buyer.choose(c.job.ID, "claimRefund")
		}
		response, err := s.api.GetManifestWithResponse(t.Context(), c.job.ID)
		require.NoError(t, err)
		require.Equal(t, http.StatusNotFound, response.StatusCode())
	}
	require.Zero(t, s.sentBy("relay"), "nothing was submitted")
	s.requireTokens(buyer.Address(), pocket)
	require.Equal(t, oneToken, s.balanceOf(strangeToken, buyer.Address()))
}

func TestAJobNeedsNoQuote(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	trusted := s.otherPolicy(1200)
	s.cfg.Escrow.OtherPolicies = []config.Address{config.Address(trusted)}
	s.start()
	buyer, target := s.newWallet(), s.cfg.Listings[0].Example

	for _, change := range []func(*escrow.Job){
		func(j *escrow.Job) { j.Description = fmt.Sprintf("%-4096s", strings.ToLower(target)) },
		func(j *escrow.Job) {
			j.Description = fmt.Sprintf(`{"agent":"31397:0","target":%q,"note":"café 🚀"}`, target)
		},
		func(j *escrow.Job) { j.Budget = new(big.Int).Lsh(oneToken, 1) },
		func(j *escrow.Job) { j.ExpiredAt = s.latest().Time + 900 + 600 + 100 },
	} {
		job := s.draft()
		change(&job)
		s.awaitOnChain(buyer.fund(job).ID, escrow.Submitted)
	}

	job := s.draft()
	job.Policy = trusted
	id := buyer.fund(job).ID
	shown := s.awaitStage(id, "submitted")
	require.EqualValues(t, 1200, shown.ReleaseAt.Sub(*shown.SubmittedAt).Seconds(), "the window is that of the job's own policy")
	require.Contains(t, string(s.manifest(id)), trusted.Hex())
}

func TestAnOpenJobIsNeitherWorkedOnNorOfferedFundingIfItWouldBeRefused(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	buyer := s.newWallet()

	good := buyer.create(s.draft())
	s.awaitJob(good.ID, "final", func(job api.Job) bool { return job.Final })
	require.Equal(t, "open", s.job(good.ID).Stage)
	require.Zero(t, s.market.Count("eth_call"), "the agent does not run before it is paid")
	require.Equal(t, []string{"fund"}, namesOf(buyer.actions(good.ID).Transactions))
	stranger := s.newWallet().actions(good.ID)
	require.Empty(t, slices.Concat(stranger.Transactions, stranger.Optional))

	bad := s.draft()
	bad.Description = "alice.bnb"
	bad = buyer.create(bad)
	actions := buyer.actions(bad.ID)
	require.Empty(t, actions.Transactions)
	require.Contains(t, *actions.Reason, "alice.bnb")
	buyer.choose(bad.ID, "cancel")
	require.Equal(t, []string{"open", "rejected"}, stagesOf(s.job(bad.ID)))

	s.advance(3000)
	actions = buyer.actions(good.ID)
	require.Empty(t, actions.Transactions)
	require.Contains(t, *actions.Reason, "too little time")
}

func TestFundIsForTheListedPriceWhateverTheBudgetSays(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	buyer := s.newWallet()
	job := buyer.create(s.draft())
	buyer.do(s.escrow.Approve(pocket))
	buyer.do(s.escrow.SetBudget(job, pocket)) // as the provider could

	rest := buyer.actions(job.ID).Transactions
	require.Equal(t, []string{"setBudget", "fund"}, namesOf(rest))
	buyer.sign(rest...)
	s.requireTokens(s.escrow.Commerce, oneToken)
}

func TestAPriceRiseOrUnlistingStrandsNoHireInProgress(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	buyer, draft := s.newWallet(), s.draft()
	before := buyer.open()
	s.awaitStage(before, "open")
	s.stop()
	s.advance(10)
	s.cfg.Listings[0].Price = config.AmountOf(3e18)
	s.start()

	buyer.sign(buyer.actions(before).Transactions...)
	require.Equal(t, oneToken, s.awaitOnChain(before, escrow.Submitted).Budget)
	require.Equal(t, "3000000000000000000", s.awaitOnChain(buyer.hire(), escrow.Submitted).Budget.String())
	s.awaitOnChain(buyer.fund(draft).ID, escrow.Submitted) // it may have been quoted before the rise

	s.advance(901)
	s.awaitStage(before, "completed")
	require.Contains(t, *s.awaitStage(buyer.fund(draft).ID, "refused").Reason, "below the price")

	inProgress := buyer.open()
	s.awaitStage(inProgress, "open")
	s.stop()
	s.cfg.Listings = nil
	s.start()
	require.False(t, s.listing().Hireable)
	buyer.sign(buyer.actions(inProgress).Transactions...)
	s.awaitOnChain(inProgress, escrow.Submitted)
	s.advance(901)
	s.awaitStage(inProgress, "completed")
	require.Contains(t, *s.awaitStage(buyer.fund(draft).ID, "refused").Reason, "was listed when the job was created")
}

func TestALongDescriptionIsNotFundedUnlessTheSessionCanPayForIt(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	_, err := s.network().Provision(t.Context(), provision.Agent{
		Admin: devnet.Key("health admin"), Session: addressOf(devnet.Key("health session")), Lifetime: 1000 * patience,
		HourlyCap: big.NewInt(9e14), // the fee of a job with a short description
	})
	require.NoError(t, err)
	buyer, long := s.newWallet(), s.draft()
	long.Description = fmt.Sprintf(`{"note":"%03800d",%s`, 0, long.Description[1:])

	require.Nil(t, buyer.actions(buyer.open()).Reason)
	reason := buyer.actions(buyer.create(long).ID).Reason
	require.NotNil(t, reason)
	require.Contains(t, *reason, "spend cap")
}

func TestAJobThatNamesNoAgentGoesToTheListingThatIsLeft(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	kept, closed := s.newSeller(), s.newOwner()
	closed.key, closed.wallet, closed.root = kept.key, kept.wallet, kept.root
	closed.register()
	kept.openShop(kept.request())
	closed.openShop(closed.request())
	lapsed := closed.sessionGrant()
	lapsed.Expiry = 1
	closed.asRoot(lapsed.Renewal()...)
	unlisted, err := s.api.DeleteListingWithResponse(t.Context(), closed.ref, closed.bearer)
	require.NoError(t, err)
	require.Less(t, unlisted.StatusCode(), 300, "%s", unlisted.Body)

	s.advance(1000) // past the time for which a job may still use the closed listing
	s.awaitLedger()
	job := s.draft()
	job.Provider, job.Description = kept.account(), "plain text"
	job = s.newWallet().fund(job)
	require.Equal(t, &kept.ref, s.awaitStage(job.ID, "submitted").Agent)
}
