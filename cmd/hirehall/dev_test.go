package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/marketplace/api"
)

// visit learns all that it needs of a site from its API, as any client would.
func visit(t *testing.T, url string) (*site, api.Network) {
	t.Helper()
	s := &site{t: t}
	s.serveAt(url)
	response, err := s.api.GetNetworkWithResponse(t.Context())
	require.NoError(t, err)
	e := response.JSON200.Escrow
	s.connect(e.RPCURL, escrow.Deployment{
		ChainID: e.ChainID, Commerce: common.HexToAddress(e.Commerce), Router: common.HexToAddress(e.Router),
		Policy: common.HexToAddress(e.Policy), Token: common.HexToAddress(e.Token),
	})
	return s, *response.JSON200
}

type watcher struct {
	t    testing.TB
	conn *websocket.Conn
}

func (s *site) watch(id uint64) watcher {
	s.t.Helper()
	request, err := api.NewWatchJobRequest(strings.Replace(s.url, "http", "ws", 1), id)
	require.NoError(s.t, err)
	conn, response, err := websocket.DefaultDialer.Dial(request.URL.String(), nil)
	require.NoError(s.t, err)
	require.NoError(s.t, response.Body.Close())
	require.NoError(s.t, conn.SetReadDeadline(time.Now().Add(patience)))
	s.t.Cleanup(func() { _ = conn.Close() })
	return watcher{s.t, conn}
}

func (w watcher) until(holds func(api.Event) bool) api.Event {
	w.t.Helper()
	for {
		var event api.Event
		require.NoError(w.t, w.conn.ReadJSON(&event))
		if holds(event) {
			return event
		}
	}
}

func isCountdown(e api.Event) bool { return e.Type == api.EventTypeCountdown }

func TestDevRunsAWholeHire(t *testing.T) {
	t.Parallel()
	dev := launch(t, "dev", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--block-time", "100ms", "--agents", "50")
	s, network := visit(t, dev.url)
	require.True(t, network.Demo)
	require.EqualValues(t, 900, network.Escrow.DisputeWindow)
	listing, buyer := s.listing(), s.newWallet()
	require.True(t, listing.Hireable)
	provider := common.HexToAddress(listing.Provider)

	// Five transactions from the buyer's own wallet.
	quote := s.quote(api.QuoteRequest{Agent: "health", Buyer: buyer.Address().Hex(), Target: listing.Example.Target})
	require.Equal(t, []string{"approve", "createJob"}, namesOf(quote.Transactions))
	id := s.createdJob(buyer.sign(quote.Transactions...))
	rest := buyer.actions(id).Transactions
	require.Equal(t, []string{"registerJob", "setBudget", "fund"}, namesOf(rest))
	socket := s.watch(id)
	require.Equal(t, api.StatusOpen, socket.until(func(api.Event) bool { return true }).Job.Status)
	buyer.sign(rest...)

	// From here on the server is asked nothing until it has delivered.
	submitted := socket.until(func(e api.Event) bool { return e.Job != nil && e.Job.Status == api.StatusSubmitted }).Job
	require.Equal(t, 900*time.Second, submitted.ReleaseAt.Sub(*submitted.SubmittedAt))
	first, second := socket.until(isCountdown), socket.until(isCountdown)
	require.Equal(t, id, *first.JobID)
	require.InDelta(t, 870, *first.SecondsLeft, 30)
	require.Less(t, *second.SecondsLeft, *first.SecondsLeft)

	served := s.manifest(id)
	parsed, err := manifest.Parse(served)
	require.NoError(t, err)
	require.Equal(t, id, parsed.JobID)
	require.Equal(t, "elevated", decode[map[string]any](t, []byte(parsed.Content))["verdict"])
	requireSubmittedByIntent(t, s, network, id, served)
	s.requireTokens(s.escrow.Commerce, oneToken)

	advanced, err := s.api.DevAdvanceWithResponse(t.Context(), api.DevAdvanceJSONRequestBody{Seconds: 900})
	require.NoError(t, err)
	require.Equal(t, http.StatusOK, advanced.StatusCode())
	done := socket.until(func(e api.Event) bool { return e.Job != nil && e.Job.Status == api.StatusCompleted && e.Job.Final }).Job
	_, _, err = socket.conn.ReadMessage()
	require.True(t, websocket.IsCloseError(err, websocket.CloseNormalClosure), err)

	require.Equal(t, []string{"open", "funded", "submitted", "completed"}, stagesOf(*done))
	s.requireTokens(provider, oneToken)
	require.EqualValues(t, 1, s.sentBy("relay"))
	require.EqualValues(t, 1, s.sentBy("keeper"))
	require.Equal(t, 1, s.listing().Record.Completed)
	buyer.choose(id, "giveFeedback")
	dev.terminate(t)
}

// requireSubmittedByIntent checks that the relay sent the submit through the
// Orchestrator, that the provider repaid it, and that the result is on chain.
func requireSubmittedByIntent(t *testing.T, s *site, network api.Network, id uint64, served []byte) {
	t.Helper()
	job := s.awaitJob(id, "sighted", func(job api.Job) bool { return len(job.Timeline) > 2 && job.Timeline[2].Tx != nil })
	hash := common.HexToHash(*job.Timeline[2].Tx)
	var tx struct{ From, To common.Address }
	require.NoError(t, s.chain.Request(t.Context(), &tx, "eth_getTransactionByHash", hash))
	require.Equal(t, addressOf(devnet.Key("relay")), tx.From)
	require.Equal(t, network.Escrow.Orchestrator, tx.To.Hex())

	block := *job.Timeline[2].Block
	before, after := s.chain.Batch(block-1), s.chain.Batch(block)
	had, has := before.Balance(tx.From), after.Balance(tx.From)
	require.NoError(t, before.Run(t.Context()))
	require.NoError(t, after.Run(t.Context()))
	require.Positive(t, has.Value.Cmp(had.Value), "the fee covers the submit, with some left for the settlement")

	var receipt types.Receipt
	require.NoError(t, s.chain.Request(t.Context(), &receipt, "eth_getTransactionReceipt", hash))
	var pointer manifest.Pointer
	for _, log := range receipt.Logs {
		if event, err := bindings.NewPolicy().UnpackJobInitialisedEvent(log); err == nil {
			pointer, err = manifest.ParsePointer(event.OptParams)
			require.NoError(t, err)
		}
	}
	require.Equal(t, manifest.Pointer{URL: *job.ManifestURL, Manifest: served}, pointer)
}

func TestDevResumesAfterAKillAndGuardsItsPortAndFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	args := []string{"dev", "--listen", "127.0.0.1:0", "--data", dir, "--block-time", "100ms"}
	dev := launch(t, append(args, "--window", "1200", "--agents", "0")...)
	s, network := visit(t, dev.url)
	id := s.newWallet().hire()
	s.awaitStage(id, "submitted")
	served := s.manifest(id)

	unused := filepath.Join(t.TempDir(), "unused")
	address := strings.TrimPrefix(dev.url, "http://")
	require.Contains(t, refusalOf(t, "dev", "--listen", address, "--data", unused), address+" is already in use")
	require.NoDirExists(t, unused)
	require.Contains(t, refusalOf(t, args...), dir+" is in use")

	dev.kill(t)
	require.Contains(t, refusalOf(t, append(args, "--window", "900")...), "window of 1200 s, not 900 s")
	s, restarted := visit(t, launch(t, args...).url)
	require.Equal(t, network, restarted, "the chains keep their ports, contracts and window")
	require.Equal(t, served, s.manifest(id))
	require.NoError(t, s.chain.Request(t.Context(), nil, "dev_advance", 1200))
	s.awaitOnChain(id, escrow.Completed)
}

func TestServeRunsOnTheConfigThatDevnetWrites(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	chains := launch(t, "devnet", "--data", dir, "--block-time", "100ms", "--agents", "0")
	path := filepath.Join(dir, "hirehall.toml")
	info, err := os.Stat(path)
	require.NoError(t, err)
	require.Equal(t, os.FileMode(0o600), info.Mode().Perm())

	serve := launch(t, "serve", "--config", path, "--listen", "127.0.0.1:0")
	s, _ := visit(t, serve.url)
	id := s.newWallet().hire()
	s.awaitOnChain(id, escrow.Submitted)
	require.Contains(t, refusalOf(t, "serve", "--config", path, "--listen", "127.0.0.1:0"), "in use")

	advanced, err := s.api.DevAdvanceWithResponse(t.Context(), api.DevAdvanceJSONRequestBody{Seconds: 900})
	require.NoError(t, err)
	require.Equal(t, http.StatusNotFound, advanced.StatusCode(), "serve has no dev routes")
	description, err := s.api.GetOpenAPIWithResponse(t.Context())
	require.NoError(t, err)
	require.Contains(t, string(description.Body), "/api/v1/quotes")
	require.NotContains(t, string(description.Body), "/api/v1/dev/")

	require.NoError(t, s.chain.Request(t.Context(), nil, "dev_advance", 900))
	s.awaitOnChain(id, escrow.Completed)
	s.eventually("both catalogues to be read", func() bool {
		read := fetch[api.CatalogPage](s, "/bazaar/catalogs").Items
		return len(read) == 2 && read[0].CompleteAt != nil && read[1].CompleteAt != nil
	})
	serve.terminate(t)
	chains.terminate(t)
}

func TestDevEndsIfItsOwnDatabaseDoes(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	dev := launch(t, "dev", "--listen", "127.0.0.1:0", "--data", dir, "--block-time", "100ms", "--agents", "0")
	pidFile, err := os.ReadFile(filepath.Join(dir, "postgres", "pgdata", "postmaster.pid"))
	require.NoError(t, err)
	pid, err := strconv.Atoi(strings.Fields(string(pidFile))[0])
	require.NoError(t, err)
	require.NoError(t, syscall.Kill(pid, syscall.SIGQUIT))
	require.ErrorContains(t, dev.wait(), "exit status 1")
}
