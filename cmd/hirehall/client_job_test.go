package main

import (
	"net/http/httptest"
	"net/http/httputil"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/marketplace/api"
)

func TestClientCancelsDisputesAndReportsARefusal(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	w, keyFlags := newKeystore(t, s.site)
	require.NoError(t, s.devnet.Fund(t.Context(), w.Address()))
	user := typistAt(t, s.url).with(keyFlags...)
	user.run("job", "99").exits(1, "has no job 99")
	user.run("job", "99", "cancel").exits(1, "has no job 99")

	open := idText(w.open())
	user.run("job", open, "refund").exits(1, "never funded")
	user.run("job", open, "cancel").exits(1, "nothing was sent")
	require.Equal(t, api.StatusRejected, user.run("job", open, "cancel", "--yes", "--json").exits(0).job().Status)
	user.run("job", open, "cancel", "--yes").exits(1, "already ended")

	id := w.hire()
	s.awaitStage(id, "submitted")
	user.run("job", idText(id)).exits(0, "left to dispute", "job "+idText(id)+" dispute")
	user.run("job", idText(id), "settle").exits(1, "window is open until")
	user.typing("y\n").run("job", idText(id), "dispute").exits(0, "only if the policy's voters reach a quorum")
	require.True(t, s.onChain(id).Disputed)
	require.NoError(t, s.devnet.Vote(t.Context(), id))
	user.run("job", idText(id), "resume").exits(1, "was upheld, and 1 DEMO went back")
	s.requireTokens(w.Address(), pocket)

	bad := s.draft()
	bad.Description = `{"agent":"health","target":"nobody"}`
	refused := w.fund(bad)
	document := user.run("job", idText(refused.ID), "resume", "--json").exits(1, "was refused", "holds no address", "can be refunded from").job()
	require.Equal(t, "refused", document.Stage)
	require.Contains(t, document.Error, document.ExpiredAt.Format("2006-01-02 15:04:05 UTC"))
	user.run("job", idText(w.create(bad).ID), "resume", "--yes").exits(1, "should not be funded", "holds no address")
}

// The keeper leaves other providers' jobs alone, so here the commands do the work.
func TestClientSettlesAndRefundsAnyonesJob(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	buyer, provider, user := s.newWallet(), s.newWallet(), typistAt(t, s.url)
	draft := s.draft()
	draft.Provider = provider.Address()
	delivered, abandoned := buyer.fund(draft), buyer.fund(draft)
	provider.do(s.escrow.Submit(delivered, [32]byte{1}, nil))

	user.run("job", idText(delivered.ID)).exits(0, "Not verified", "does not hold the manifest")
	user.run("job", idText(abandoned.ID), "refund").exits(1, "can be refunded only from")
	user.run("job", idText(abandoned.ID), "cancel").exits(1, "it is funded")
	s.advance(s.escrow.Window + 3600)
	user.run("job", idText(delivered.ID), "dispute").exits(1, "window closed")
	user.run("job", idText(delivered.ID), "settle").exits(0, "released 1 DEMO")
	user.run("job", idText(abandoned.ID), "refund").exits(0, "went back to the buyer")
	require.Equal(t, escrow.Completed, s.onChain(delivered.ID).Status)
	require.Equal(t, escrow.Expired, s.onChain(abandoned.ID).Status)
}

func TestClientFollowsAJobThroughAServerRestart(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	// The server comes back on another port, so a proxy gives it one URL.
	var host atomic.Value
	host.Store(strings.TrimPrefix(s.url, "http://"))
	front := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.Out.URL.Scheme, r.Out.URL.Host = "http", host.Load().(string)
	}})
	defer front.Close()

	user := typistAt(t, front.URL)
	user.onProgress = func(text string, _ func()) {
		switch {
		case strings.HasPrefix(text, "Waiting."):
			s.stop()
		case strings.HasPrefix(text, "Lost the server"):
			s.advance(s.escrow.Window)
			s.start()
			host.Store(strings.TrimPrefix(s.url, "http://"))
		}
	}
	hired := user.run("hire", "health").exits(0, "Lost the server", "released 1 DEMO")
	require.Equal(t, 1, strings.Count(hired.stdout, "Match: job 1"))
}
