package main

import (
	"encoding/json"
	"fmt"
	"math/big"
	"net/http"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/marketplace/api"
)

// hashWallet is the creation code of a contract whose ERC-1271 takes a hash as its own signature.
const hashWallet = "0x6018600a5f3960185ff3" + "60043560643514631626ba7e0260e01b5f5260205ff30000"

// refusedWith returns what checks a generated client's answer to be a problem.
func refusedWith(t *testing.T, status int, code, detail string) func(*http.Response, error) {
	t.Helper()
	return func(response *http.Response, err error) {
		t.Helper()
		require.NoError(t, err)
		defer response.Body.Close()
		var problem api.Problem
		require.NoError(t, json.NewDecoder(response.Body).Decode(&problem))
		require.Equal(t, fmt.Sprint(status, " ", code), fmt.Sprint(response.StatusCode, " ", problem.Code), problem.Detail)
		require.Contains(t, problem.Detail, detail)
	}
}

func (p *seller) answerChallenge(nonce, signature string) (*http.Response, error) {
	return p.api.CreateClaim(p.t.Context(), api.CreateClaimJSONRequestBody{Nonce: nonce, Signature: signature})
}

func (p *seller) transferTo(owner common.Address) {
	p.wallet.call(p.devnet.Contracts.EscrowIdentity, identityABI.PackTransferFrom(p.wallet.Address(), owner, new(big.Int).SetUint64(p.agentID)))
}

func TestOnlyAnAgentsPresentOwnerSpeaksForIt(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	p, other, ctx := s.newSeller(), s.newSeller(), t.Context()
	challengeFor := func(ref string, address common.Address) (*http.Response, error) {
		return s.api.CreateChallenge(ctx, api.CreateChallengeJSONRequestBody{Agent: ref, Address: address.Hex()})
	}

	t.Run("a challenge is for the owner, once, for ten minutes", func(t *testing.T) {
		refusedWith(t, 403, "not_owner", p.wallet.Address().Hex())(challengeFor(p.ref, other.wallet.Address()))
		refusedWith(t, 404, "agent_not_found", "register first")(challengeFor("31397:999", p.wallet.Address()))
		refusedWith(t, 404, "chain_not_found", "31356 31397")(challengeFor("5:0", p.wallet.Address()))
		refusedWith(t, 400, "invalid_agent", "chainId:agentId")(challengeFor("health", p.wallet.Address()))
		refusedWith(t, 409, "first_party", "config")(challengeFor(s.listing().Ref, s.provider()))

		c := p.challenge()
		require.Contains(t, c.Message, s.url[len("http://"):]+" wants you to sign in with your Ethereum account:\n"+p.wallet.Address().Hex()+"\n\nClaim agent "+p.ref)
		require.Contains(t, c.Message, "\nChain ID: 31397\nNonce: "+c.Nonce+"\nIssued At: 2")
		refusedWith(t, 401, "invalid_signature", "not that of")(p.answerChallenge(c.Nonce, other.signText(c.Message)))
		refusedWith(t, 401, "invalid_signature", "for agent "+p.ref)(p.answerChallenge(c.Nonce, p.signText(other.challenge().Message)))
		refusedWith(t, 400, "invalid_signature", "hex")(p.answerChallenge(c.Nonce, "signed"))
		refusedWith(t, 401, "challenge_unknown", "new one")(p.answerChallenge("\x00", p.signText(c.Message)))

		statuses := make([]int, 6)
		var racing sync.WaitGroup
		for i := range statuses {
			racing.Go(func() {
				if response, err := s.api.CreateClaimWithResponse(ctx, api.CreateClaimJSONRequestBody{Nonce: c.Nonce, Signature: p.signText(c.Message)}); err == nil {
					statuses[i] = response.StatusCode()
				}
			})
		}
		racing.Wait()
		require.ElementsMatch(t, []int{200, 401, 401, 401, 401, 401}, statuses)
		refusedWith(t, 401, "challenge_used", "has been used")(p.answerChallenge(c.Nonce, p.signText(c.Message)))

		c = p.challenge()
		_, err := s.db.ExecContext(ctx, `UPDATE claim_challenges SET expires_at = expires_at - interval '10 minutes'`)
		require.NoError(t, err)
		refusedWith(t, 401, "challenge_expired", "10 minutes")(p.answerChallenge(c.Nonce, p.signText(c.Message)))
	})

	t.Run("a token is for one agent, and an account for one provider", func(t *testing.T) {
		p.openShop(p.request())
		refusedWith(t, 401, "token_required", "Bearer")(s.api.PutListing(ctx, p.ref, p.request()))
		other.token = "hh_guess"
		refusedWith(t, 401, "token_invalid", "claim the agent again")(s.api.DeleteListing(ctx, other.ref, other.bearer))
		other.claim()
		refusedWith(t, 403, "wrong_agent", other.ref)(s.api.PutListing(ctx, p.ref, p.request(), other.bearer))
		refusedWith(t, 403, "wrong_agent", other.ref)(s.api.GetListingSettings(ctx, p.ref, other.bearer))

		request := other.request()
		for _, taken := range []common.Address{p.account(), s.provider()} {
			request.Provider = taken.Hex()
			refusedWith(t, 409, "account_taken", "another provider's listing")(s.api.PutListing(ctx, other.ref, request, other.bearer))
		}
		require.Equal(t, p.listing().Session.Address, p.claim().SessionKey, "an owner who claims again keeps its key")
	})

	t.Run("a transfer stops the listing, but not the jobs that were paid for", func(t *testing.T) {
		buyer, release := s.newWallet(), make(chan struct{})
		p.answers(func(w http.ResponseWriter, _ *http.Request, _ hook) {
			<-release
			fmt.Fprint(w, `"late"`)
		})
		before, paid, stale := p.listing(), buyer.hireAgent(p.ref, "x"), p.challenge()
		heir := s.newOwner()
		heir.agentID, heir.ref = p.agentID, p.ref
		p.transferTo(heir.wallet.Address())

		refusedWith(t, 409, "not_hireable", "no longer listed")(s.api.CreateQuote(ctx, api.QuoteRequest{Agent: p.ref, Buyer: buyer.Address().Hex(), Target: "x"}))
		refusedWith(t, 403, "owner_changed", "transferred")(s.api.PutListing(ctx, p.ref, p.request(), p.bearer))
		refusedWith(t, 403, "not_owner", heir.wallet.Address().Hex())(p.answerChallenge(stale.Nonce, p.signText(stale.Message)))

		heir.claim()
		refusedWith(t, 404, "agent_not_found", "has not listed")(s.api.GetListingSettings(ctx, p.ref, heir.bearer))
		refusedWith(t, 409, "account_taken", "")(s.api.PutListing(ctx, p.ref, p.request(), heir.bearer))
		heir.openShop(heir.request())
		require.NotEqual(t, before.Session.Address, heir.listing().Session.Address)
		require.NotEqual(t, p.secret.Load(), heir.secret.Load())
		next := buyer.hireAgent(p.ref, "y")

		close(release)
		s.awaitStage(paid, "submitted")
		s.awaitStage(next, "submitted")
		s.advance(s.escrow.Window)
		s.awaitOnChain(paid, escrow.Completed)
		s.awaitOnChain(next, escrow.Completed)
		s.requireTokens(p.account(), oneToken)
		s.requireTokens(heir.account(), oneToken)

		heir.transferTo(p.wallet.Address())
		s.runDuty("listings")
		require.False(t, p.listing().Listed, "a transfer is noticed with no quote or write")
		refusedWith(t, 403, "owner_changed", "transferred")(s.api.PutListing(ctx, p.ref, p.request(), p.bearer))
	})

	t.Run("a contract claims by ERC-1271", func(t *testing.T) {
		contract := other.wallet.deploy(hashWallet, nil)
		other.transferTo(contract)
		response, err := s.api.CreateChallengeWithResponse(ctx, api.CreateChallengeJSONRequestBody{Agent: other.ref, Address: contract.Hex()})
		require.NoError(t, err)
		c := response.JSON200
		refusedWith(t, 401, "invalid_signature", "")(other.answerChallenge(c.Nonce, other.signText(c.Message)))
		claimed, err := s.api.CreateClaimWithResponse(ctx, api.CreateClaimJSONRequestBody{Nonce: c.Nonce, Signature: hexutil.Encode(accounts.TextHash([]byte(c.Message)))})
		require.NoError(t, err)
		require.NotNil(t, claimed.JSON200, "%s", claimed.Body)
	})
}
