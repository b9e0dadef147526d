package main

import (
	"context"
	"crypto/ecdsa"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/marketplace/api"
)

var identityABI = bindings.NewIdentity()

// A hook is one call that a seller's endpoint got, with a good signature.
type hook struct {
	ID   string
	Path string
	Body map[string]any
}

// A seller is an outside provider: a wallet that owns an identity on the escrow's
// chain, the root key of another address that is paid, and an endpoint.
type seller struct {
	*stack
	wallet   wallet
	key      *ecdsa.PrivateKey
	root     *ecdsa.PrivateKey
	agentID  uint64
	ref      string
	token    string
	endpoint *httptest.Server

	secret atomic.Value
	answer atomic.Value
	mu     sync.Mutex
	hooks  []hook
}

// newSeller returns one that has registered, and done nothing here yet. Its endpoint echoes the target.
func (s *stack) newSeller() *seller {
	s.t.Helper()
	p := s.newOwner()
	p.register()
	return p
}

func (p *seller) register() {
	p.t.Helper()
	receipt := p.wallet.call(p.devnet.Contracts.EscrowIdentity, identityABI.PackRegister1("data:,{}"))
	p.agentID = receipt.Logs[0].Topics[3].Big().Uint64()
	p.ref = fmt.Sprintf("%d:%d", p.escrow.ChainID, p.agentID)
}

// newOwner returns a seller that has no identity.
func (s *stack) newOwner() *seller {
	p := &seller{stack: s, key: newKey(s.site), root: newKey(s.site)}
	p.wallet = s.walletOf(p.key)
	require.NoError(s.t, s.devnet.Fund(s.t.Context(), p.wallet.Address()))
	p.secret.Store("")
	p.answers(func(w http.ResponseWriter, _ *http.Request, call hook) {
		_ = json.NewEncoder(w).Encode(map[string]any{"echo": call.Body["target"]})
	})
	p.endpoint = httptest.NewServer(http.HandlerFunc(p.serve))
	s.t.Cleanup(func() {
		p.endpoint.CloseClientConnections()
		p.endpoint.Close()
	})
	return p
}

func newKey(s *site) *ecdsa.PrivateKey {
	key, err := crypto.GenerateKey()
	require.NoError(s.t, err)
	return key
}

func (p *seller) serve(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	verifier, err := webhooks.NewWebhook(p.secret.Load().(string))
	call := hook{ID: r.Header.Get("Webhook-Id"), Path: r.URL.Path}
	if err != nil || verifier.Verify(body, r.Header) != nil || json.Unmarshal(body, &call.Body) != nil {
		w.WriteHeader(http.StatusUnauthorized)
		return
	}
	p.mu.Lock()
	p.hooks = append(p.hooks, call)
	p.mu.Unlock()
	p.answer.Load().(func(http.ResponseWriter, *http.Request, hook))(w, r, call)
}

// answers sets what the endpoint does with a call whose signature is good.
func (p *seller) answers(answer func(http.ResponseWriter, *http.Request, hook)) {
	p.answer.Store(answer)
}

// calls returns those that came to a path: "/work", or "/alerts".
func (p *seller) calls(path string) (calls []hook) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, call := range p.hooks {
		if call.Path == path {
			calls = append(calls, call)
		}
	}
	return calls
}

func (p *seller) account() common.Address { return addressOf(p.root) }

// bearer signs a request with the seller's token.
func (p *seller) bearer(_ context.Context, request *http.Request) error {
	request.Header.Set("Authorization", "Bearer "+p.token)
	return nil
}

func (p *seller) challenge() api.Challenge {
	p.t.Helper()
	response, err := p.api.CreateChallengeWithResponse(p.t.Context(), api.CreateChallengeJSONRequestBody{Agent: p.ref, Address: p.wallet.Address().Hex()})
	require.NoError(p.t, err)
	require.NotNil(p.t, response.JSON200, "%s", response.Body)
	return *response.JSON200
}

func (p *seller) signText(message string) string {
	signature, err := crypto.Sign(accounts.TextHash([]byte(message)), p.key)
	require.NoError(p.t, err)
	signature[crypto.RecoveryIDOffset] += 27
	return hexutil.Encode(signature)
}

func (p *seller) claim() api.Claim {
	p.t.Helper()
	challenge := p.challenge()
	response, err := p.api.CreateClaimWithResponse(p.t.Context(), api.CreateClaimJSONRequestBody{Nonce: challenge.Nonce, Signature: p.signText(challenge.Message)})
	require.NoError(p.t, err)
	require.NotNil(p.t, response.JSON200, "%s", response.Body)
	p.token = response.JSON200.Token
	return *response.JSON200
}

// request is a listing at one token, for a test to change.
func (p *seller) request() api.ListingRequest {
	request := api.ListingRequest{
		Name: "Echo", Description: "Says it back.", Category: "Testing", Price: oneToken.String(), Provider: p.account().Hex(),
		Endpoint: p.endpoint.URL + "/work", AlertURL: p.endpoint.URL + "/alerts",
	}
	request.Example.Target = "hello"
	return request
}

// put gives the endpoint the secret, if the answer has one.
func (p *seller) put(request api.ListingRequest) api.Listing {
	p.t.Helper()
	response, err := p.api.PutListingWithResponse(p.t.Context(), p.ref, request, p.bearer)
	require.NoError(p.t, err)
	require.NotNil(p.t, response.JSON200, "%s", response.Body)
	if secret := response.JSON200.WebhookSecret; secret != nil {
		p.secret.Store(*secret)
	}
	return *response.JSON200
}

func (p *seller) test() api.TestCall {
	p.t.Helper()
	response, err := p.api.TestListingWithResponse(p.t.Context(), p.ref, p.bearer)
	require.NoError(p.t, err)
	require.NotNil(p.t, response.JSON200, "%s", response.Body)
	return *response.JSON200
}

func (p *seller) listing() api.Listing {
	p.t.Helper()
	response, err := p.api.GetListingWithResponse(p.t.Context(), p.ref)
	require.NoError(p.t, err)
	require.NotNil(p.t, response.JSON200, "%s", response.Body)
	return *response.JSON200
}

// sessionGrant is an ample one, for a test to change.
func (p *seller) sessionGrant() account.Grant {
	return account.Grant{
		Account: p.account(), Key: common.HexToAddress(p.listing().Session.Address), Commerce: p.escrow.Commerce,
		Expiry: p.latest().Time + 365*86400, HourlyCap: big.NewInt(params.Ether),
	}
}

// asRoot has the account make calls, without the server: the seller's wallet sends them, and delegates it if need be.
func (p *seller) asRoot(calls ...account.Call) {
	p.t.Helper()
	ctx, at := p.t.Context(), p.latest()
	system, err := account.Open(ctx, p.chain, account.Deployment{
		ChainID: p.escrow.ChainID, Orchestrator: p.cfg.Escrow.Orchestrator.Common(), Proxy: p.cfg.Escrow.AccountProxy.Common(),
	})
	require.NoError(p.t, err)
	// Each gets a sequence of its own, so that no nonce need be read.
	in := account.Intent{
		Account: p.account(), Calls: calls, Nonce: account.FirstNonce(new(big.Int).SetUint64(at.Number)), CombinedGas: account.AdminGas, Expiry: at.Time + 300,
	}
	delegation, err := system.Delegate(p.root, 0) // a stale one is ignored
	require.NoError(p.t, err)
	in.Authorizations = append(in.Authorizations, delegation)
	msg, err := system.SignWithRoot(in, p.root)
	require.NoError(p.t, err)
	require.NoError(p.t, system.Outcome(p.wallet.send(msg).Logs, in.Account, in.Nonce))
}

// giveGas sends the account a coin.
func (p *seller) giveGas() {
	p.t.Helper()
	p.wallet.send(ethereum.CallMsg{To: new(p.account()), Value: big.NewInt(params.Ether)})
}

// openShop claims, lists, grants and tests, and so makes the agent hireable.
func (p *seller) openShop(request api.ListingRequest) {
	p.t.Helper()
	p.claim()
	p.put(request)
	p.giveGas()
	p.asRoot(p.sessionGrant().Calls()...)
	require.True(p.t, p.test().Passed)
	require.Nil(p.t, p.listing().Reason)
}

// hireAgent funds a job for any agent, as the API directs.
func (w wallet) hireAgent(agent, target string) uint64 {
	w.site.t.Helper()
	id := w.site.createdJob(w.sign(w.site.quote(api.QuoteRequest{Agent: agent, Buyer: w.Address().Hex(), Target: target}).Transactions...))
	actions := w.actions(id)
	require.Nil(w.site.t, actions.Reason)
	w.sign(actions.Transactions...)
	return id
}
