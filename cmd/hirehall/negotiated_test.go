package main

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math/big"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/agents/negotiated"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/marketplace/api"
)

// halfToken is what a haggler quotes, below its listed price.
var halfToken = new(big.Int).Div(oneToken, big.NewInt(2))

// A haggler is a mock seller that signs quotes over A2A, and submits when the test says.
type haggler struct {
	*seller
	url  string
	down atomic.Bool
	// ahead is the seconds that its clock is fast, and padding the bytes that it adds to its terms.
	ahead, padding atomic.Int64
	// files are what it serves, by path, and told has the jobs that it was told are funded.
	files, told sync.Map
}

// listNegotiated claims, lists and tests an agent whose seller is at an endpoint.
func (p *seller) listNegotiated(endpoint string) {
	p.t.Helper()
	p.claim()
	request := p.request()
	request.Provider, request.Endpoint, request.AlertURL = p.wallet.Address().Hex(), endpoint, ""
	require.NoError(p.t, json.Unmarshal([]byte(`{"mode":"negotiated","inputSchema":{"type":"object","properties":{"target":{"type":"string","maxLength":40}}}}`), &request))
	p.put(request)
	test := p.test()
	require.True(p.t, test.Passed, test.Detail)
}

func (s *stack) newHaggler() *haggler {
	h := &haggler{seller: s.newSeller()}
	server := httptest.NewServer(h)
	s.t.Cleanup(server.Close)
	h.url = server.URL
	h.files.Store("/.well-known/agent-card.json", fmt.Appendf(nil, `{"url":"%s/a2a","skills":[{"id":"negotiate"},{"id":"notify_funded"}]}`, h.url))
	h.listNegotiated(h.url)
	return h
}

func (h *haggler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var call struct {
		Params struct {
			Message struct {
				Parts []struct{ Data map[string]any }
			}
		}
	}
	switch file, found := h.files.Load(r.URL.Path); {
	case h.down.Load():
		w.WriteHeader(http.StatusBadGateway)
	case found:
		_, _ = w.Write(file.([]byte))
	case r.URL.Path != "/a2a" || json.NewDecoder(r.Body).Decode(&call) != nil:
		w.WriteHeader(http.StatusNotFound)
	default:
		answer, _ := json.Marshal(h.reply(call.Params.Message.Parts[0].Data))
		_, _ = fmt.Fprintf(w, `{"result":{"parts":[{"kind":"data","data":%s}]}}`, answer)
	}
}

func (h *haggler) reply(request map[string]any) map[string]any {
	if request["skill"] == "notify_funded" {
		h.told.Store(uint64(request["job_id"].(float64)), true)
		return nil
	}
	terms, now := request["terms"].(map[string]any), time.Now().Unix()+h.ahead.Load()
	envelope := map[string]any{"negotiated_at": now, "quote_expires_at": now + 300, "chain_id": h.escrow.ChainID, "verifying_contract": h.escrow.Commerce.Hex()}
	terms["quality_standards"] = "As listed" + strings.Repeat(".", int(h.padding.Load()))
	terms["price"] = halfToken.String()
	content := map[string]any{
		"version": 1, "task": request["task_description"], "price": terms["price"], "currency": terms["currency"],
		"terms": map[string]any{"deliverables": terms["deliverables"], "quality_standards": terms["quality_standards"]},
	}
	maps.Copy(content, envelope)
	text, _ := json.Marshal(content)
	hash, _ := manifest.Hash(text)
	maps.Copy(envelope, map[string]any{
		"request": request, "response": map[string]any{"accepted": true, "terms": terms}, "negotiation_hash": hash, "provider_sig": h.signText(hash.Hex()),
	})
	return envelope
}

func (h *haggler) manifestOf(id uint64, content string) []byte {
	e := h.escrow
	text, err := manifest.Manifest{
		JobID: id, ChainID: e.ChainID, Contracts: manifest.Contracts{Commerce: e.Commerce, Router: e.Router, Policy: e.Policy}, Content: content,
	}.Encode()
	require.NoError(h.t, err)
	return text
}

// submit puts one content's hash on chain, and serves another's manifest at a path that only the submit names.
func (h *haggler) submit(id uint64, hashed, served string) (path string) {
	path = fmt.Sprintf("/files/%d", id)
	h.files.Store(path, h.manifestOf(id, served))
	optParams, err := manifest.Pointer{URL: h.url + path}.Encode()
	require.NoError(h.t, err)
	h.wallet.do(h.escrow.Submit(escrow.Job{ID: id}, crypto.Keccak256Hash(h.manifestOf(id, hashed)), optParams))
	return path
}

// negotiatedPage returns a page of the site, of any status.
func (s *site) negotiatedPage(path string) string {
	request, err := http.NewRequestWithContext(s.t.Context(), http.MethodGet, s.url+path, nil)
	require.NoError(s.t, err)
	response, err := http.DefaultClient.Do(request)
	require.NoError(s.t, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	require.NoError(s.t, err)
	return string(page)
}

func TestANegotiatedSellerIsHiredAndHeldToItsHash(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	h, buyer := s.newHaggler(), s.newWallet()
	s.stop()
	s.cfg.Sponsor.Agents = []string{h.ref}
	s.start()
	order := func(target string) api.QuoteRequest {
		return api.QuoteRequest{Agent: h.ref, Buyer: buyer.Address().Hex(), Target: target}
	}
	requireNoQuote := func(target string, status int, reason string) {
		response, err := s.api.CreateQuoteWithResponse(t.Context(), order(target))
		require.NoError(t, err)
		require.Equal(t, status, response.StatusCode(), "%s", response.Body)
		require.Contains(t, string(response.Body), reason)
	}

	// Before payment.
	requireNoQuote("a[0]", http.StatusBadRequest, "square brackets")
	requireNoQuote(fmt.Sprintf("%041d", 1), http.StatusBadRequest, "invalid_input")
	h.down.Store(true)
	requireNoQuote("anyone there?", http.StatusServiceUnavailable, "the seller answered with status 502")
	h.down.Store(false)
	page := s.negotiatedPage("/hire/" + h.ref + "?target=hello")
	require.Contains(t, page, `id="quote-expiry"`)
	require.Contains(t, page, `data-description="{&#34;agent&#34;:&#34;`+h.ref)

	quote := s.quote(order("left open"))
	require.Equal(t, halfToken.String(), quote.Price)
	require.Contains(t, quote.Notice, "All five transactions")
	open := s.createdJob(buyer.sign(quote.Transactions...))
	require.Equal(t, quote.QuoteExpiresAt, buyer.actions(open).QuoteExpiresAt)
	require.Contains(t, s.negotiatedPage("/jobs/"+idText(open)), `id="quote-expiry"`)

	draft := s.draft()
	draft.Provider, draft.Description = h.wallet.Address(), "no quote"
	require.Contains(t, *buyer.actions(buyer.create(draft).ID).Reason, "signed quote")
	draft.Description, draft.ExpiredAt = quote.Description, s.latest().Time+s.escrow.Window
	require.Contains(t, *buyer.actions(buyer.create(draft).ID).Reason, "too little time is left")

	// Funding waits for the date of a quote from a fast clock.
	h.ahead.Store(int64(s.latest().Time) + 2 - time.Now().Unix())
	dropped := buyer.hireAgent(h.ref, "never delivered")
	h.ahead.Store(0)
	job := s.awaitStage(dropped, "funded")
	early, err := negotiated.Read(job.Description)
	require.NoError(t, err)
	require.False(t, job.Timeline[1].At.Before(early.Made))

	// The sponsor takes the longest quote that it allows, and none longer.
	_, problem := s.sponsored(api.SponsoredRequest{Agent: h.ref, Target: new(strings.Repeat("x", 513))})
	require.Contains(t, problem.Detail, "input may take 512 bytes")
	h.padding.Store(int64(1537 - len(quote.Description)))
	_, problem = s.sponsored(api.SponsoredRequest{Agent: h.ref, Target: new("too wordy")})
	require.Contains(t, problem.Detail, "quote may take 1536 bytes")
	h.padding.Add(-1)
	sponsored, problem := s.sponsored(api.SponsoredRequest{Agent: h.ref, Target: new("just fits")})
	require.Nil(t, problem)
	require.Len(t, sponsored.Description, 1536)
	h.padding.Store(0)

	// None of these binds the seller.
	forged := regexp.MustCompile(`"provider_sig":"0x.{8}`).ReplaceAllString(quote.Description, `"provider_sig":"0x00000000`)
	spoil := func(description string, budget *big.Int) uint64 {
		job := s.draft()
		job.Provider, job.Description, job.Budget = h.wallet.Address(), description, budget
		return buyer.fund(job).ID
	}
	unbound := []uint64{spoil("no quote", halfToken), spoil(forged, halfToken), spoil(quote.Description, big.NewInt(4e17))}

	// A result that does not match.
	id := buyer.hireAgent(h.ref, "café")
	s.eventually("the seller to be told", func() bool { _, told := h.told.Load(id); return told })
	require.Equal(t, h.ref, *s.job(id).Agent)
	require.Contains(t, s.negotiatedPage("/jobs/"+idText(id)), "Waiting for the seller")
	path := h.submit(id, "what was hashed", "what is served")
	job = s.awaitJob(id, "unverified", func(job api.Job) bool { return job.Reason != nil })
	require.Contains(t, *job.Reason, "does not match the chain")
	require.Nil(t, job.ManifestURL)
	withheld, err := s.api.GetManifestWithResponse(t.Context(), id)
	require.NoError(t, err)
	require.Equal(t, http.StatusNotFound, withheld.StatusCode())
	page = s.negotiatedPage("/jobs/" + idText(id))
	require.Contains(t, page, `id="unverified"`)
	require.Contains(t, page, "<bdi>café</bdi>")
	require.NotContains(t, page, "what is served")
	require.Equal(t, []string{"dispute"}, namesOf(buyer.actions(id).Optional))
	typistAt(t, s.url).run("job", idText(id), "resume").exits(1, "does not match the chain", "dispute")

	// The seller mends it.
	h.files.Store(path, h.manifestOf(id, "what was hashed"))
	require.Nil(t, s.awaitJob(id, "verified", func(job api.Job) bool { return job.ManifestURL != nil }).Reason)
	require.Equal(t, h.manifestOf(id, "what was hashed"), s.manifest(id))
	require.Contains(t, s.negotiatedPage("/jobs/"+idText(id)), "what was hashed")
	typistAt(t, s.url).run("verify", idText(id)).exits(0)

	// The command hires, and its skip of the window has the keeper pay for both jobs.
	typistAt(t, s.url).when(": funded", func(func()) { h.submit(id+1, "日本 🚀", "日本 🚀") }).
		run("hire", h.ref, "a poem", "--yes").exits(0, `{"target":"a poem"}`, "All five transactions", "日本 🚀")
	s.awaitOnChain(id, escrow.Completed)
	s.requireTokens(h.wallet.Address(), new(big.Int).Add(pocket, oneToken))

	actions := buyer.actions(open)
	require.Empty(t, actions.Transactions)
	require.Contains(t, *actions.Reason, "the seller's quote expired")

	// A hire that is still queued when its quote runs out fails.
	hire := strings.Repeat("A", 26)
	_, err = s.db.ExecContext(t.Context(), `
		INSERT INTO sponsored_hires (id, visitor, request_hash, provider, description, price) VALUES ($3, '', '', $1, $2, 1)`,
		h.wallet.Address(), []byte(quote.Description), hire)
	require.NoError(t, err)
	s.eventually("the stale hire to fail", func() bool {
		stale, err := s.api.GetSponsoredHireWithResponse(t.Context(), hire)
		require.NoError(t, err)
		return strings.Contains(string(stale.Body), "quote ran out")
	})

	// Only the job that bound the seller counts against it, even once it has named the buyer as its provider.
	unbound = append(unbound, spoil(quote.Description, halfToken))
	s.advance(s.escrow.Window + 7200)
	for _, id := range append(unbound, dropped) {
		s.awaitStage(id, "expired")
	}
	request := h.request()
	request.Provider = buyer.Address().Hex()
	h.put(request)
	s.eventually("the late funding to be judged", func() bool { return h.listing().Record.Refused == len(unbound) })
	record := h.listing().Record
	require.Equal(t, []int{1, 2, 0}, []int{record.Refunded, record.Completed, record.SelfHires.Jobs})
}
