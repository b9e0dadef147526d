package main

import (
	"crypto/ecdsa"
	"encoding/json"
	"fmt"
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/marketplace/api"
)

var (
	oneToken = big.NewInt(params.Ether)
	// pocket is what the devnet's faucet gives.
	pocket = new(big.Int).Mul(big.NewInt(1000), oneToken)

	commerceABI = bindings.NewCommerce()
	routerABI   = bindings.NewRouter()
	tokenABI    = bindings.NewToken()
)

// A wallet is someone with a key, on a site's escrow chain.
type wallet struct {
	*chain.Wallet
	site *site
}

// newWallet returns a wallet with gas and a pocket of tokens.
func (s *site) newWallet() wallet {
	s.t.Helper()
	key, err := crypto.GenerateKey()
	require.NoError(s.t, err)
	w := s.walletOf(key)
	require.NoError(s.t, s.chain.Request(s.t.Context(), nil, "dev_fund", w.Address()))
	return w
}

func (s *site) walletOf(key *ecdsa.PrivateKey) wallet {
	return wallet{chain.NewWallet(s.chain, key), s}
}

// owner administers the devnet's contracts.
func (s *site) owner() wallet { return s.walletOf(devnet.Key("owner")) }

func (w wallet) send(msg ethereum.CallMsg) *types.Receipt {
	w.site.t.Helper()
	receipt, err := w.Send(w.site.t.Context(), msg)
	require.NoError(w.site.t, err)
	return receipt
}

func (w wallet) call(to common.Address, data []byte) *types.Receipt {
	w.site.t.Helper()
	return w.send(ethereum.CallMsg{To: &to, Data: data})
}

func (w wallet) do(call escrow.Call) *types.Receipt {
	w.site.t.Helper()
	return w.call(call.To, call.Data)
}

// sign sends transactions as the API gave them, gas limits included, and returns the last receipt.
func (w wallet) sign(transactions ...api.Transaction) (last *types.Receipt) {
	w.site.t.Helper()
	for _, tx := range transactions {
		last = w.send(ethereum.CallMsg{To: new(common.HexToAddress(tx.To)), Data: hexutil.MustDecode(tx.Data), Gas: tx.Gas})
	}
	return last
}

// open quotes the health agent's example and creates the job.
func (w wallet) open() uint64 {
	w.site.t.Helper()
	quote := w.site.quote(api.QuoteRequest{Agent: "health", Buyer: w.Address().Hex(), Target: w.site.listing().Example.Target})
	return w.site.createdJob(w.sign(quote.Transactions...))
}

// hire funds a job for the health agent's example, as the API directs.
func (w wallet) hire() uint64 {
	w.site.t.Helper()
	return w.hireAgent("health", w.site.listing().Example.Target)
}

func (w wallet) actions(id uint64) api.Actions {
	w.site.t.Helper()
	response, err := w.site.api.GetActionsWithResponse(w.site.t.Context(), id, &api.GetActionsParams{Address: w.Address().Hex()})
	require.NoError(w.site.t, err)
	require.NotNil(w.site.t, response.JSON200, "%s", response.Body)
	return *response.JSON200
}

// choose sends one of the job's optional transactions.
func (w wallet) choose(id uint64, name string) {
	w.site.t.Helper()
	for _, tx := range w.actions(id).Optional {
		if tx.Name == name {
			w.sign(tx)
			return
		}
	}
	w.site.t.Fatalf("job %d does not offer %s", id, name)
}

// draft is a job that the health agent would take, for a test to spoil or to fund without the API.
func (s *stack) draft() escrow.Job {
	return escrow.Job{
		Provider: s.provider(), Evaluator: s.escrow.Router, Hook: s.escrow.Router, Policy: s.escrow.Policy, Token: s.escrow.Token,
		Budget: oneToken, ExpiredAt: s.latest().Time + s.escrow.Window + 3600,
		Description: fmt.Sprintf(`{"agent":"health","target":%q}`, s.cfg.Listings[0].Example),
	}
}

// create makes a job on any terms, straight on the chain. It is not registered if it has no policy.
func (w wallet) create(job escrow.Job) escrow.Job {
	w.site.t.Helper()
	e := w.site.escrow
	job.ID = w.site.createdJob(w.call(e.Commerce, commerceABI.PackCreateJobWithToken(
		job.Provider, job.Evaluator, new(big.Int).SetUint64(job.ExpiredAt), job.Description, job.Hook, job.Token)))
	if job.Policy != (common.Address{}) {
		w.call(e.Router, routerABI.PackRegisterJob(new(big.Int).SetUint64(job.ID), job.Policy))
	}
	w.do(e.SetBudget(job, job.Budget))
	w.call(job.Token, tokenABI.PackApprove(e.Commerce, job.Budget))
	return job
}

// fund creates and funds a job without a word to the server.
func (w wallet) fund(job escrow.Job) escrow.Job {
	w.site.t.Helper()
	job = w.create(job)
	w.do(w.site.escrow.Fund(job, job.Budget))
	return job
}

func (s *site) createdJob(receipt *types.Receipt) uint64 {
	s.t.Helper()
	ids := escrow.CreatedJobs(s.escrow.Commerce, receipt.Logs)
	require.Len(s.t, ids, 1)
	return ids[0]
}

func (s *site) listing() api.Listing {
	s.t.Helper()
	response, err := s.api.GetListingWithResponse(s.t.Context(), "health")
	require.NoError(s.t, err)
	require.NotNil(s.t, response.JSON200, "%s", response.Body)
	return *response.JSON200
}

func (s *site) quote(request api.QuoteRequest) api.Quote {
	s.t.Helper()
	response, err := s.api.CreateQuoteWithResponse(s.t.Context(), request)
	require.NoError(s.t, err)
	require.NotNil(s.t, response.JSON200, "%s", response.Body)
	return *response.JSON200
}

func (s *site) job(id uint64) api.Job {
	s.t.Helper()
	response, err := s.api.GetJobWithResponse(s.t.Context(), id)
	require.NoError(s.t, err)
	require.NotNil(s.t, response.JSON200, "%s", response.Body)
	return *response.JSON200
}

func (s *site) jobs(params api.ListJobsParams) api.JobPage {
	s.t.Helper()
	response, err := s.api.ListJobsWithResponse(s.t.Context(), &params)
	require.NoError(s.t, err)
	require.NotNil(s.t, response.JSON200, "%s", response.Body)
	return *response.JSON200
}

// awaitJob polls the list of jobs, which, unlike a job's own route, prompts no read of the chain.
func (s *site) awaitJob(id uint64, what string, holds func(api.Job) bool) (job api.Job) {
	s.t.Helper()
	s.eventually(fmt.Sprintf("job %d to be %s", id, what), func() bool {
		items := s.jobs(api.ListJobsParams{Cursor: new(fmt.Sprint(id + 1)), Limit: new(1)}).Items
		if len(items) == 0 || items[0].ID != id {
			return false
		}
		job = items[0]
		return holds(job)
	})
	return job
}

func (s *site) awaitStage(id uint64, stage string) api.Job {
	s.t.Helper()
	return s.awaitJob(id, stage, func(job api.Job) bool { return job.Stage == stage })
}

func (s *site) onChain(id uint64) escrow.Job {
	s.t.Helper()
	jobs, err := s.escrow.Jobs(s.t.Context(), s.latest().Number, id)
	require.NoError(s.t, err)
	return jobs[id]
}

// awaitOnChain waits without a word to the server.
func (s *site) awaitOnChain(id uint64, status escrow.Status) (job escrow.Job) {
	s.t.Helper()
	s.eventually(fmt.Sprintf("job %d to be %s on chain", id, status), func() bool {
		job = s.onChain(id)
		return job.Status == status
	})
	return job
}

// manifest returns a job's manifest, having checked it against the chain's hash.
func (s *site) manifest(id uint64) []byte {
	s.t.Helper()
	response, err := s.api.GetManifestWithResponse(s.t.Context(), id)
	require.NoError(s.t, err)
	require.NotNil(s.t, response.JSON200, "%s", response.Body)
	require.Equal(s.t, s.onChain(id).Deliverable, crypto.Keccak256Hash(response.Body))
	return response.Body
}

func (s *site) balanceOf(token, holder common.Address) *big.Int {
	s.t.Helper()
	b := s.chain.Batch(s.latest().Number)
	balance := chain.View(b, token, tokenABI.PackBalanceOf(holder), tokenABI.UnpackBalanceOf)
	require.NoError(s.t, b.Run(s.t.Context()))
	return balance.Value
}

func (s *site) requireTokens(holder common.Address, want *big.Int) {
	s.t.Helper()
	require.Equal(s.t, want.String(), s.balanceOf(s.escrow.Token, holder).String())
}

// sentBy counts the transactions that one of the server's accounts has had mined.
func (s *site) sentBy(role string) uint64 {
	s.t.Helper()
	b := s.chain.Batch(s.latest().Number)
	nonce := b.Nonce(addressOf(devnet.Key(role)))
	require.NoError(s.t, b.Run(s.t.Context()))
	return nonce.Value
}

func namesOf(transactions []api.Transaction) []string {
	names := []string{}
	for _, tx := range transactions {
		names = append(names, tx.Name)
	}
	return names
}

func stagesOf(job api.Job) (stages []string) {
	for _, entry := range job.Timeline {
		stages = append(stages, entry.Stage)
	}
	return stages
}

func decode[T any](tb testing.TB, text []byte) (value T) {
	tb.Helper()
	require.NoError(tb, json.Unmarshal(text, &value), "%s", text)
	return value
}
