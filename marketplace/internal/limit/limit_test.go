package limit_test

import (
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/internal/limit"
)

const (
	quote  = "POST /api/v1/quotes"
	jobs   = "GET /api/v1/jobs"
	socket = "GET /api/v1/jobs/:id/ws"
	export = "GET /api/v1/registry/:chainId/export/:file"
)

// guarded returns what asks a guarded router, and gives the refusal's code. A request with ?hold lasts until the test ends.
func guarded(t *testing.T, l limit.Limits) func(visitor, route string) string {
	t.Helper()
	e, guard := echo.New(), limit.NewGuard(l)
	e.Use(guard.Rate, guard.Admit)
	e.HTTPErrorHandler = func(err error, c echo.Context) {
		if f, ok := errors.AsType[*fault.Error](err); ok && f.RetryAfter > 0 {
			err = errors.New(f.Code)
		}
		_ = c.String(http.StatusTooManyRequests, err.Error())
	}
	for _, route := range []string{quote, jobs, socket, export, "GET /health"} {
		method, path, _ := strings.Cut(route, " ")
		e.Add(method, path, func(c echo.Context) error {
			if c.QueryParams().Has("hold") {
				<-t.Context().Done()
			}
			return nil
		})
	}
	e.POST("/mcp", func(c echo.Context) error {
		inner := c.Request().Clone(c.Request().Context())
		inner.Method, inner.URL.Path = http.MethodGet, "/api/v1/jobs"
		e.ServeHTTP(c.Response(), inner)
		return nil
	})
	return func(visitor, route string) string {
		method, path, _ := strings.Cut(route, " ")
		request, response := httptest.NewRequestWithContext(t.Context(), method, path, nil), httptest.NewRecorder()
		request.RemoteAddr = net.JoinHostPort(visitor, "1")
		e.ServeHTTP(response, request)
		return response.Body.String()
	}
}

func TestARateIsAVisitorsOwnAndCountsAToolOnce(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		ask := guarded(t, limit.Limits{RequestsPerMinute: 6, CostlyPerMinute: 2, CostlyAtOnce: 2})
		require.Empty(t, ask("2001:db8::1", quote))
		require.Equal(t, "rate_limit", ask("2001:db8::1", quote))
		require.Empty(t, ask("2001:db8::2", "POST /mcp"))
		require.Equal(t, "rate_limit", ask("2001:db8::3", jobs))
		require.Empty(t, ask("2001:db8::3", "GET /health"))
		require.Empty(t, ask("2001:db8:0:1::3", jobs))
		time.Sleep(11 * time.Second)
		require.Empty(t, ask("2001:db8::3", jobs))
	})
}

func TestNoVisitorTakesEveryPlace(t *testing.T) {
	t.Parallel()
	for route, code := range map[string]string{quote: "busy", socket: "socket_limit", export: "export_limit"} {
		synctest.Test(t, func(t *testing.T) {
			ask := guarded(t, limit.Limits{RequestsPerMinute: 100, CostlyPerMinute: 100, CostlyAtOnce: 4, Sockets: 4, SocketsPerVisitor: 2})
			hold := func(visitor string) {
				go ask(visitor, route+"?hold")
				go ask(visitor, route+"?hold")
				synctest.Wait()
			}
			hold("192.0.2.1")
			require.Equal(t, code, ask("192.0.2.1", route))
			for range 5 {
				require.Empty(t, ask("192.0.2.2", route))
			}
			if hold("192.0.2.2"); route != export { // the store bounds those
				require.Equal(t, code, ask("192.0.2.3", route))
			}
			require.Empty(t, ask("192.0.2.3", jobs))
		})
	}
}

// pipes is a listener in memory.
type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, ok := <-p; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}
func (p pipes) Close() error { close(p); return nil }
func (pipes) Addr() net.Addr { return &net.TCPAddr{} }

func TestASilentClientLosesItsConnection(t *testing.T) {
	t.Parallel()
	for _, sent := range []string{"GET / HT", "GET / HTTP/1.1\r\nHost: x\r\n\r\n", "GET / HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n"} {
		synctest.Test(t, func(t *testing.T) {
			server, listener := limit.Server(http.NotFoundHandler()), make(pipes)
			go func() { _ = server.Serve(listener) }()
			defer server.Close()
			client, accepted := net.Pipe()
			listener <- accepted
			_, err := io.WriteString(client, sent)
			require.NoError(t, err)
			time.Sleep(3 * time.Minute)
			_, err = client.Read(make([]byte, 1))
			require.ErrorIs(t, err, io.EOF)
		})
	}
}
