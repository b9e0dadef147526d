package main

import (
	"io"
	"math/big"
	"net/http"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/api"
)

func TestAProviderManagesItsAccountThroughTheRelay(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	s.intentCase(t, "from a free first grant to the last withdrawal", testAccountLife)
	s.intentCase(t, "each mistake is named", testIntentMistakes)
	s.intentCase(t, "a former owner keeps its own key and no other", testFormerOwnersIntents)
	s.intentCase(t, "a blocked job resumes once mended", testMendedSessions)
	s.intentCase(t, "a recipient that burns gas is paid for and a drained account is barred", testUnpaidGas)
	s.intentCase(t, "being overtaken once a day bars nobody", testOvertakenIntents)
	s.intentCase(t, "a delegation that the pool refuses holds up nobody", testBusyAuthority)
	s.intentCase(t, "nobody is locked out when the allowance is used up", testSpentAllowance)
}

func testIntentMistakes(t *testing.T, a *accountAdmin) {
	t.Helper()
	grant, token, stranger := api.IntentRequest{Action: "grant"}, a.token, &accountAdmin{a.seller, newKey(a.site)}
	a.token = ""
	a.requireUnprepared("token_required", grant)
	a.token = "hh_wrong"
	a.requireUnprepared("token_invalid", grant)
	a.token = token
	stranger.requireUnprepared("wrong_signer", grant)
	a.requireUnprepared("invalid_address", api.IntentRequest{Action: "grant", Admin: &a.listing().Session.Address})
	a.requireUnprepared("not_an_account", api.IntentRequest{Action: "grant", Account: new(a.escrow.Token.Hex())})

	a.giveGas()
	prepared := a.prepare(grant)
	good := a.sign(prepared)
	a.requireUnsent("wrong_signer", stranger.sign(prepared))
	a.requireUnsent("wrong_signer", api.SignedIntent{Intent: good.Intent, Signature: good.Signature, AuthorizationSignature: &good.Signature})
	a.requireUnsent("invalid_signature", api.SignedIntent{Intent: good.Intent, Signature: good.Signature})
	a.requireUnsent("intent_not_found", api.SignedIntent{Intent: "no\x00such", Signature: good.Signature})

	require.NotEqual(t, "0", a.relay(grant).Fee, "an account that can pay, does")
	a.requireUnsent("nonce_used", good)
	late := a.sign(a.prepare(api.IntentRequest{Action: "revoke"}))
	a.advance(301)
	a.requireUnsent("intent_expired", late)

	require.True(t, a.test().Passed)
	a.asRoot(a.allow(a.escrow.Token))
	require.Contains(t, *a.listing().Reason, "may also call 0x32323232")
	lapsed := a.sessionGrant()
	lapsed.Expiry = 1
	a.asRoot(lapsed.Calls()...)
	a.relay(api.IntentRequest{Action: "renew"})
	require.Len(t, a.requireSession("active").Allowlist, 1, "though its expiry hid what else it could call")

	negotiated := a.request()
	negotiated.Mode, negotiated.Provider = "negotiated", a.wallet.Address().Hex()
	a.put(negotiated)
	a.requireUnprepared("no_session", grant)
	a.relay(api.IntentRequest{Action: "revoke", Account: new(a.account().Hex())})
}

func testFormerOwnersIntents(t *testing.T, a *accountAdmin) {
	t.Helper()
	a.giveGas()
	a.relay(api.IntentRequest{Action: "grant"})
	own, mine := a.listing().Session.Address, new(a.account().Hex())

	next := a.newOwner()
	next.ref = a.ref
	a.wallet.call(a.devnet.Contracts.EscrowIdentity, identityABI.PackTransferFrom(a.wallet.Address(), next.wallet.Address(), new(big.Int).SetUint64(a.agentID)))
	next.claim()
	next.put(next.request())

	a.requireUnprepared("owner_changed", api.IntentRequest{Action: "revoke", Account: mine})
	a.token = ""
	a.requireUnprepared("token_required", api.IntentRequest{Action: "grant"})
	for _, action := range []api.IntentRequestAction{"renew", "revoke", "grant"} {
		require.Contains(t, a.relay(api.IntentRequest{Action: action, Account: mine}).Summary, own)
	}
	withdrawal := gasWithdrawal(a.wallet.Address())
	withdrawal.Account = mine
	a.relay(withdrawal)
	require.Zero(t, a.gasOf(a.account()).Sign())
}

func testMendedSessions(t *testing.T, a *accountAdmin) {
	t.Helper()
	a.giveGas()
	a.relay(api.IntentRequest{Action: "grant", JobsPerHour: new(1)})
	require.Empty(t, a.requireSession("active").Warnings, "even the least cap raises no warning")
	require.True(t, a.test().Passed)
	buyer := a.newWallet()
	block := func(state string, spoil, mend func()) {
		spoilt := make(chan struct{})
		a.answers(func(w http.ResponseWriter, r *http.Request, _ hook) {
			select {
			case <-spoilt:
				_, _ = io.WriteString(w, "{}")
			case <-r.Context().Done():
			}
		})
		id := buyer.hireAgent(a.ref, state)
		spoil()
		close(spoilt)
		a.awaitStage(id, "blocked")
		a.requireSession(state)
		mend()
		a.awaitStage(id, "submitted")
	}
	// The balance of the relay moves with the job, so these do not look at it.
	by := func(request api.IntentRequest) func() {
		return func() { require.EqualValues(t, "done", a.send(a.sign(a.prepare(request))).Status) }
	}

	block("exhausted", by(api.IntentRequest{Action: "renew", Cap: new("1")}), by(api.IntentRequest{Action: "renew", JobsPerHour: new(100)}))
	lapsed := a.sessionGrant()
	lapsed.Expiry = 1
	block("expired", func() { a.asRoot(lapsed.Renewal()...) }, by(api.IntentRequest{Action: "renew"}))
	block("revoked", by(api.IntentRequest{Action: "revoke"}), by(api.IntentRequest{Action: "grant"}))
	block("unfunded", by(gasWithdrawal(a.wallet.Address())), func() { a.giveGas() })

	paid := new(big.Int).Sub(big.NewInt(params.Ether), a.gasOf(a.account())) // the last job's fee, which is each one's
	suggested := a.wei(*a.prepare(api.IntentRequest{Action: "renew", JobsPerHour: new(500)}).Cap)
	measured, _ := suggested.Div(suggested, big.NewInt(2*500)).Float64()
	require.InEpsilon(t, paid.Int64(), measured, 0.05)
	require.NotContains(t, a.prepare(api.IntentRequest{Action: "renew", Cap: new("7")}).Summary, "Removes", "what was spent still counts")
}

// gasBurner creates a contract that loops until 20,000 gas is left.
const gasBurner = "0x695b614e205a1160005700600052600a6016f3"

func testUnpaidGas(t *testing.T, a *accountAdmin) {
	t.Helper()
	a.giveGas()
	a.relay(api.IntentRequest{Action: "grant"})
	burn := gasWithdrawal(a.wallet.send(ethereum.CallMsg{Data: hexutil.MustDecode(gasBurner)}).ContractAddress)
	burn.Amount = new("1")
	a.relay(burn)

	var sending sync.WaitGroup
	renewal, sent, outcomes := a.sign(a.prepare(api.IntentRequest{Action: "renew"})), a.sentBy("relay"), make([]*api.IntentOutcome, 4)
	for i := range outcomes {
		sending.Go(func() {
			if response, err := a.api.SendIntentWithResponse(t.Context(), renewal); err == nil {
				outcomes[i] = response.JSON200
			}
		})
	}
	sending.Wait()
	for _, outcome := range outcomes {
		require.Equal(t, new(a.send(renewal)), outcome)
	}
	require.Equal(t, sent+1, a.sentBy("relay"), "an intent sent four times at once goes once")

	held, drained := make(chan struct{}), make(chan struct{})
	hold := sync.OnceFunc(func() { close(held) })
	defer a.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method == "eth_sendRawTransaction" {
			hold()
			select {
			case <-drained:
			case <-t.Context().Done():
			}
		}
		return nil
	})()
	before, revoke := a.relayFunds(), a.prepare(api.IntentRequest{Action: "revoke"})
	signed := a.sign(revoke)
	sending.Go(func() { _, _ = a.api.SendIntentWithResponse(t.Context(), signed) }) // it is asked again below
	<-held
	a.unrelayed("another intent", a.prepare(api.IntentRequest{Action: "renew"}))
	a.asRoot(account.Call{To: a.wallet.Address(), Value: a.gasOf(a.account())})
	close(drained)
	sending.Wait()

	outcome := a.send(signed)
	require.EqualValues(t, "failed", outcome.Status)
	require.Contains(t, *outcome.Reason, "no longer has the gas money")
	a.requireWithinAllowance(before, revoke)

	a.giveGas()
	other := &accountAdmin{seller: &seller{stack: a.stack, ref: a.ref, token: a.token, root: newKey(a.site)}}
	other.signer = other.root
	other.unrelayed("failed today", other.prepare(api.IntentRequest{Action: "grant", Account: new(other.account().Hex())}))
	a.wallet.sign(a.unrelayed("failed today", a.prepare(api.IntentRequest{Action: "revoke"})))
	a.requireSession("revoked")
	require.EqualValues(t, params.Ether, a.gasOf(a.account()).Int64(), "a wallet takes no fee")
}

func testOvertakenIntents(t *testing.T, a *accountAdmin) {
	t.Helper()
	a.giveGas()
	a.relay(api.IntentRequest{Action: "grant"})
	renew := api.IntentRequest{Action: "renew"}
	for range 2 {
		held, overtaken := make(chan struct{}), make(chan struct{})
		hold := sync.OnceFunc(func() { close(held) })
		mend := a.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
			if call.Method == "eth_sendRawTransaction" {
				hold()
				select {
				case <-overtaken:
				case <-t.Context().Done():
				}
			}
			return nil
		})
		signed, answered := a.sign(a.prepare(renew)), make(chan struct{})
		go func() {
			defer close(answered)
			_, _ = a.api.SendIntentWithResponse(t.Context(), signed) // it is asked again below
		}()
		select {
		case <-held:
		case <-answered:
			require.Fail(t, "the intent was not relayed")
		}
		a.wallet.sign(a.unrelayed("another intent", a.prepare(renew)))
		close(overtaken)
		<-answered
		mend()
		require.Contains(t, *a.send(signed).Reason, "it may have run")
	}
	a.unrelayed("failed today", a.prepare(renew))
}

func testBusyAuthority(t *testing.T, a *accountAdmin) {
	t.Helper()
	a.giveGas()
	for nonce := uint64(5); nonce < 7; nonce++ { // after a gap, so they stay in the pool
		tx, err := chain.Sign(a.root, a.escrow.ChainID, nonce, big.NewInt(params.GWei), ethereum.CallMsg{To: &common.Address{1}, Gas: params.TxGas})
		require.NoError(t, err)
		raw, err := tx.MarshalBinary()
		require.NoError(t, err)
		require.NoError(t, a.chain.SendRaw(t.Context(), raw))
	}
	before, grant := a.relayFunds(), a.prepare(api.IntentRequest{Action: "grant"})
	require.EqualValues(t, "failed", a.send(a.sign(grant)).Status)
	a.requireWithinAllowance(before, grant)
}

func testSpentAllowance(t *testing.T, a *accountAdmin) {
	t.Helper()
	grant := api.IntentRequest{Action: "grant"}
	a.relay(grant)
	second := &accountAdmin{seller: &seller{stack: a.stack, ref: a.ref, token: a.token, root: newKey(a.site)}}
	second.signer = second.root
	second.unrelayed("has had its free grant", second.prepare(api.IntentRequest{Action: "grant", Account: new(second.account().Hex())}))

	// This leaves room for one renewal at a time, and not for a grant with an admin.
	a.giveGas()
	room := a.wei(a.prepare(api.IntentRequest{Action: "renew"}).Fee)
	var lost string
	require.NoError(t, a.db.GetContext(t.Context(), &lost, `SELECT sum(worst_case) FROM admin_intents WHERE cost <> 'repaid'`))
	a.stop()
	a.cfg.Providers.DailyBudget = config.AmountOfBig(room.Add(room, a.wei(lost)))
	a.start()
	for range 2 {
		var outcome api.IntentOutcome
		signed := a.sign(a.prepare(api.IntentRequest{Action: "renew"}))
		a.eventually("the last fee to be final", func() bool {
			outcome = a.send(signed)
			return outcome.Status != "unrelayed"
		})
		require.EqualValues(t, "done", outcome.Status)
	}

	p := a.newSeller()
	p.claim()
	p.put(p.request())
	late, before := &accountAdmin{p, p.root}, a.relayFunds()
	prepared := late.prepare(api.IntentRequest{Action: "grant", Admin: new(p.wallet.Address().Hex())})
	tx := late.unrelayed("allowance", prepared)
	p.wallet.send(ethereum.CallMsg{
		To: new(common.HexToAddress(tx.To)), Data: hexutil.MustDecode(tx.Data), Gas: tx.Gas, AuthorizationList: []types.SetCodeAuthorization{late.delegation(prepared)},
	})
	late.requireSession("unfunded")
	require.Equal(t, before, a.relayFunds())

	// A free grant would fit in this, but not in half of it.
	a.stop()
	a.cfg.Providers.DailyBudget = config.AmountOfBig(new(big.Int).Lsh(a.wei(lost), 1))
	a.start()
	p = a.newSeller()
	p.claim()
	p.put(p.request())
	late = &accountAdmin{p, p.root}
	late.unrelayed("allowance for free grants", late.prepare(grant))
	late.giveGas()
	late.relay(grant)
}
