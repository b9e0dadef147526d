package main

import (
	"context"
	"crypto/ecdsa"
	"math/big"
	"net/http"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
	"github.com/holiman/uint256"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/marketplace/api"
)

// An accountAdmin manages a seller's account through the relay.
type accountAdmin struct {
	*seller
	// signer is the account's own key at first.
	signer *ecdsa.PrivateKey
}

// intentCase runs a subtest with a seller that has listed its agent, and has an empty address for an account.
func (s *stack) intentCase(t *testing.T, name string, test func(*testing.T, *accountAdmin)) {
	t.Helper()
	defer func() { s.t = t }()
	t.Run(name, func(t *testing.T) {
		s.t = t
		p := s.newSeller()
		p.claim()
		p.put(p.request())
		test(t, &accountAdmin{p, p.root})
	})
}

func (a *accountAdmin) tryPrepare(request api.IntentRequest) *api.PrepareIntentResponse {
	a.t.Helper()
	request.Agent = a.ref
	if a.signer != a.root {
		request.Signer = new(addressOf(a.signer).Hex())
	}
	response, err := a.api.PrepareIntentWithResponse(a.t.Context(), request, func(ctx context.Context, r *http.Request) error {
		if a.token == "" {
			return nil
		}
		return a.bearer(ctx, r)
	})
	require.NoError(a.t, err)
	return response
}

func (a *accountAdmin) prepare(request api.IntentRequest) api.PreparedIntent {
	a.t.Helper()
	response := a.tryPrepare(request)
	require.NotNil(a.t, response.JSON200, "%s", response.Body)
	return *response.JSON200
}

func (a *accountAdmin) requireUnprepared(code string, request api.IntentRequest) {
	a.t.Helper()
	body := a.tryPrepare(request).Body
	require.Equal(a.t, code, decode[api.Problem](a.t, body).Code, "%s", body)
}

// sign gives v as a wallet does for an admin, and as go-ethereum does for the account's own key.
func (a *accountAdmin) sign(prepared api.PreparedIntent) api.SignedIntent {
	a.t.Helper()
	digest, _, err := apitypes.TypedDataAndHash(decode[apitypes.TypedData](a.t, prepared.TypedData))
	require.NoError(a.t, err)
	signature, err := crypto.Sign(digest, a.signer)
	require.NoError(a.t, err)
	if a.signer != a.root {
		signature[crypto.RecoveryIDOffset] += 27
	}
	signed := api.SignedIntent{Intent: prepared.Intent, Signature: hexutil.Encode(signature)}
	if prepared.Authorization != nil {
		auth := a.delegation(prepared)
		signed.AuthorizationSignature = new(hexutil.Encode(append(append(auth.R.PaddedBytes(32), auth.S.PaddedBytes(32)...), auth.V)))
	}
	return signed
}

func (a *accountAdmin) delegation(prepared api.PreparedIntent) types.SetCodeAuthorization {
	a.t.Helper()
	asked := prepared.Authorization
	auth, err := types.SignSetCode(a.root, types.SetCodeAuthorization{ChainID: *uint256.NewInt(asked.ChainID), Address: common.HexToAddress(asked.Address), Nonce: asked.Nonce})
	require.NoError(a.t, err)
	return auth
}

func (a *accountAdmin) send(signed api.SignedIntent) api.IntentOutcome {
	a.t.Helper()
	response, err := a.api.SendIntentWithResponse(a.t.Context(), signed)
	require.NoError(a.t, err)
	require.NotNil(a.t, response.JSON200, "%s", response.Body)
	return *response.JSON200
}

func (a *accountAdmin) requireUnsent(code string, signed api.SignedIntent) {
	a.t.Helper()
	response, err := a.api.SendIntentWithResponse(a.t.Context(), signed)
	require.NoError(a.t, err)
	require.Equal(a.t, code, decode[api.Problem](a.t, response.Body).Code, "%s", response.Body)
}

// relay has an intent carried out. Unless it is free, the relay must be no poorer for it.
func (a *accountAdmin) relay(request api.IntentRequest) api.PreparedIntent {
	a.t.Helper()
	before, prepared := a.relayFunds(), a.prepare(request)
	outcome := a.send(a.sign(prepared))
	require.Equal(a.t, api.IntentOutcome{Status: "done", Tx: outcome.Tx}, outcome)
	if prepared.Fee != "0" {
		require.Positive(a.t, a.relayFunds().Cmp(before))
	}
	return prepared
}

// unrelayed returns the transaction of an intent that the relay declines.
func (a *accountAdmin) unrelayed(reason string, prepared api.PreparedIntent) api.Transaction {
	a.t.Helper()
	outcome := a.send(a.sign(prepared))
	require.EqualValues(a.t, "unrelayed", outcome.Status)
	require.Contains(a.t, *outcome.Reason, reason)
	return *outcome.Transaction
}

func (a *accountAdmin) accountAt(address common.Address) api.Account {
	a.t.Helper()
	response, err := a.api.GetAccountWithResponse(a.t.Context(), address.Hex())
	require.NoError(a.t, err)
	require.NotNil(a.t, response.JSON200, "%s", response.Body)
	return *response.JSON200
}

func (a *accountAdmin) wei(text string) *big.Int {
	n, ok := new(big.Int).SetString(text, 10)
	require.True(a.t, ok, text)
	return n
}

func (a *accountAdmin) gasOf(address common.Address) *big.Int { return a.wei(a.accountAt(address).Gas) }

func (a *accountAdmin) relayFunds() *big.Int { return a.gasOf(addressOf(devnet.Key("relay"))) }

func (a *accountAdmin) requireSession(state string) api.Session {
	a.t.Helper()
	session := a.listing().Session
	require.EqualValues(a.t, state, session.State)
	return *session
}

// allow is the call that lets the listing's key call any function of a contract.
func (a *accountAdmin) allow(target common.Address) account.Call {
	anySelector := [4]byte{0x32, 0x32, 0x32, 0x32}
	return account.Call{To: a.account(), Data: bindings.NewAccount().PackSetCanExecute(account.KeyHash(a.sessionGrant().Key), target, anySelector, true)}
}

func gasWithdrawal(to common.Address) api.IntentRequest {
	return api.IntentRequest{Action: "withdraw", Asset: new(api.IntentRequestAssetGas), To: new(to.Hex())}
}

// testAccountLife takes an empty address through every action, on whichever account contracts the stack has.
func testAccountLife(t *testing.T, a *accountAdmin) {
	t.Helper()
	browser, payee := newKey(a.site), addressOf(newKey(a.site))
	require.False(t, a.accountAt(a.account()).Delegated)

	before := a.relayFunds()
	first := a.prepare(api.IntentRequest{Action: "grant", Admin: new(addressOf(browser).Hex())})
	require.Equal(t, "0", first.Fee)
	signed := a.sign(first)
	outcome := a.send(signed)
	require.EqualValues(t, "done", outcome.Status)
	sent := a.sentBy("relay")
	require.Equal(t, outcome, a.send(signed))
	require.Equal(t, sent, a.sentBy("relay"), "a repeat sends nothing")
	a.requireWithinAllowance(before, first)
	require.Equal(t, []string{addressOf(browser).Hex()}, a.accountAt(a.account()).Admins)
	a.requireSession("unfunded")

	a.signer, a.token = browser, ""
	a.giveGas()
	granted := a.requireSession("active")
	require.Empty(t, granted.Warnings)
	require.Len(t, granted.Allowlist, 1)
	require.Equal(t, *first.Cap, granted.Cap)

	a.relay(api.IntentRequest{Action: "renew", Days: new(200)})
	renewed := a.requireSession("active")
	require.Equal(t, granted.Cap, renewed.Cap)
	require.Greater(t, renewed.ExpiresAt.Sub(*granted.ExpiresAt).Hours(), 109.0*24)

	a.asRoot(a.allow(a.escrow.Token))
	a.requireSession("too_broad")
	a.relay(api.IntentRequest{Action: "grant", Admin: new(a.wallet.Address().Hex())})
	require.Len(t, a.requireSession("active").Allowlist, 1)

	a.requireUnprepared("too_little", api.IntentRequest{Action: "withdraw", To: new(payee.Hex())})
	a.wallet.do(a.escrow.Transfer(a.account(), oneToken))
	a.relay(api.IntentRequest{Action: "withdraw", To: new(payee.Hex())})
	a.requireTokens(payee, oneToken)

	a.relay(api.IntentRequest{Action: "revoke"})
	a.requireSession("revoked")
	a.requireUnprepared("nothing_to_revoke", api.IntentRequest{Action: "revoke"})
	a.requireUnprepared("nothing_to_renew", api.IntentRequest{Action: "renew"})

	held := a.gasOf(a.account())
	last := a.relay(gasWithdrawal(payee))
	require.Equal(t, held.Sub(held, a.wei(last.Fee)), a.gasOf(payee))
	require.Zero(t, a.gasOf(a.account()).Sign())
	a.requireUnprepared("too_little", gasWithdrawal(payee))
	a.unrelayed("too little gas money", a.prepare(api.IntentRequest{Action: "grant"}))
}

// requireWithinAllowance checks that an intent cost the relay something, and no more than the allowance was charged for it.
func (a *accountAdmin) requireWithinAllowance(before *big.Int, prepared api.PreparedIntent) {
	a.t.Helper()
	var charged string
	require.NoError(a.t, a.db.GetContext(a.t.Context(), &charged, `SELECT worst_case FROM admin_intents WHERE id = $1 AND cost <> 'repaid'`, prepared.Intent))
	lost := new(big.Int).Sub(before, a.relayFunds())
	require.Positive(a.t, lost.Sign())
	require.Negative(a.t, lost.Cmp(a.wei(charged)))
}
