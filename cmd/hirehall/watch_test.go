package main

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/internal/rpctest"
)

// watchProblem waits until /health says something.
func (s *site) watchProblem(text string) {
	s.t.Helper()
	s.eventually("/health to say "+text, func() bool { return strings.Contains(strings.Join(s.health().Problems, "\n"), text) })
}

func (s *site) watchText(route string) (status int, text string) {
	s.t.Helper()
	status, _, answer := s.ask(route, nil)
	return status, string(answer)
}

func TestAnOperatorSeesWhatIsWrongAndStopsAServerCleanly(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.MetricsListen = vacantAddress(t)
	metrics := &site{t: t, url: "http://" + s.cfg.MetricsListen}
	s.cfg.Escrow.RPCURLs = []string{s.node.URL() + "/secret-api-key"}
	rival := postgres.NewElector(s.db, "leader")
	t.Cleanup(rival.Close)
	require.NoError(t, rival.IsLeader(t.Context()))
	first := s.serveApart()

	t.Run("a follower names a silent leader, and the duties that it reports", func(t *testing.T) {
		s.db.MustExec(`UPDATE duties SET reported_at = now() - interval '1 hour'`)
		s.watchProblem("no process is leading")
		s.db.MustExec(`UPDATE duties SET reported_at = now() + interval '1 hour', failing = name = 'relay', succeeded_at = now() - interval '1 hour'`)
		s.watchProblem("the keeper duty is overdue")
		s.watchProblem("the relay duty keeps failing")
		require.NotNil(t, s.health().Duties[0].LastSuccess)
		_, text := metrics.watchText("GET /metrics")
		require.Contains(t, text, "\nhirehall_leader 0\n")
		rival.Close()
	})

	t.Run("metrics are private, and have all that the alerts name", func(t *testing.T) {
		s.awaitStage(s.newWallet().hire(), "submitted")
		status, _ := s.watchText("GET /metrics")
		require.Equal(t, http.StatusNotFound, status)
		s.watchText("GET /api/v1/jobs/1/made-up")
		var text string
		s.eventually("the chain's figures", func() bool {
			_, text = metrics.watchText("GET /metrics")
			return strings.Contains(text, "hirehall_balance_coins") && strings.Contains(text, `hirehall_jobs{stage="submitted"} 1`)
		})
		alerts, err := os.ReadFile("../../docs/alerts.yml")
		require.NoError(t, err)
		names := regexp.MustCompile(`hirehall_\w+`).FindAllString(string(alerts), -1)
		require.NotEmpty(t, names)
		for _, name := range append(names, "go_goroutines", "go_sql_in_use_connections") {
			require.Regexp(t, `(?m)^`+name+`[{ ]`, text)
		}
		require.Contains(t, text, "hirehall_funded_to_submitted_seconds_count 1\n")
		require.Contains(t, text, `hirehall_http_requests_total{route="/api/v1/quotes",status="200"}`)
		require.NotRegexp(t, "made-up|secret-api-key", text)
	})

	t.Run("a stop hands back a hung call, and tells websockets to come again", func(t *testing.T) {
		p := s.newSeller()
		p.openShop(p.request())
		hung := make(chan struct{}, 1)
		p.answers(func(_ http.ResponseWriter, r *http.Request, _ hook) {
			select {
			case hung <- struct{}{}:
			default:
			}
			<-r.Context().Done()
		})
		id := s.newWallet().hireAgent(p.ref, "x")
		s.eventually("the call", func() bool { return len(hung) == 1 })
		socket, _, err := websocket.DefaultDialer.Dial(fmt.Sprintf("ws%s/api/v1/jobs/%d/ws", strings.TrimPrefix(s.url, "http"), id), nil) //nolint:bodyclose // the dialer's body needs no closing
		require.NoError(t, err)
		defer socket.Close()
		p.answers(func(w http.ResponseWriter, _ *http.Request, _ hook) { _, _ = io.WriteString(w, "{}") })

		mend := s.node.Intercept(func(rpctest.Call) *rpctest.Answer { return &rpctest.Answer{Hang: true} })
		first.terminate(t)
		mend()
		for err == nil {
			_, _, err = socket.ReadMessage()
		}
		require.True(t, websocket.IsCloseError(err, websocket.CloseServiceRestart), err)
		var handedBack int
		require.NoError(t, s.db.Get(&handedBack, `SELECT count(*) FROM river_job WHERE kind = 'deliver' AND state = 'available' AND attempt = 0`))
		require.Equal(t, 1, handedBack)

		s.cfg.StopNotice.Duration = time.Hour
		s.cfg.Limits.CostlyPerMinute = 1
		first = s.serveApart()
		s.awaitOnChain(id, escrow.Submitted)
	})

	t.Run("a limit refuses a page with a page, and a tool with a problem", func(t *testing.T) {
		status, _ := s.watchText("GET /hire/health?target=x")
		require.Equal(t, http.StatusOK, status)
		status, mediaType, page := s.ask("GET /hire/health?target=x", nil)
		require.Equal(t, http.StatusTooManyRequests, status)
		require.Contains(t, mediaType, "text/html")
		require.Contains(t, string(page), "over the limit of 1 ")
		require.Equal(t, "rate_limit", mcpConnect(t, s, "").refusal("get_quote", `{"agent":"health","target":"x","buyer":%q}`, s.provider().Hex()).Code)
	})

	t.Run("readiness fails first, and a second signal ends the process", func(t *testing.T) {
		require.NoError(t, first.cmd.Process.Signal(syscall.SIGTERM))
		s.eventually("/ready to fail", func() bool {
			status, text := s.watchText("GET /ready")
			return status == http.StatusServiceUnavailable && strings.Contains(text, "stopping")
		})
		s.eventually("the lead to be given up", func() bool {
			successor := postgres.NewElector(s.db, "leader")
			defer successor.Close()
			return successor.IsLeader(t.Context()) == nil
		})
		require.NoError(t, first.cmd.Process.Signal(syscall.SIGTERM))
		require.ErrorContains(t, first.wait(), "terminated")
	})
}
