package crawl

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

const (
	robotsPath = "/robots.txt"
	// maxRobotsBytes is the least that RFC 9309 has a crawler read.
	maxRobotsBytes = 500 << 10
	robotsLife     = 24 * time.Hour
	// failedRobotsLife is how long a server that failed to give the file is not asked for it again.
	failedRobotsLife = 10 * time.Minute
)

// originOf is what a robots.txt speaks for: a scheme, a host and a port.
func originOf(u *url.URL) string { return u.Scheme + "://" + Domain(u) }

// refreshRobots fetches and stores the rules of u's origin. If its server is there but fails to give them,
// last, the copy that has expired, stands. With none, all is allowed: RFC 9309 would allow nothing after
// a 5xx, but then a server that fails on every path could never be seen to. A failure to connect
// is returned as it is, and stands for the failure of the request that needed the rules.
func (v *visit) refreshRobots(ctx context.Context, u *url.URL, last rules, timeout time.Duration) (rules, error) {
	var connected, replied atomic.Bool
	traced := httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GotConn:              func(httptrace.GotConnInfo) { connected.Store(true) },
		GotFirstResponseByte: func() { replied.Store(true) },
	})
	file := url.URL{Scheme: u.Scheme, Host: u.Host, Path: robotsPath}
	stream, err := v.send(traced, u, fetch.Request{
		URL: file.String(), Timeout: min(timeout, probe.Timeout), MaxBytes: maxRobotsBytes, Redirects: probe.Redirects,
		Admit: func(ctx context.Context, next *url.URL) error {
			_, err := v.enter(ctx, next)
			return err
		},
	})
	if err == nil {
		defer stream.Close()
	}

	found, life := last, failedRobotsLife
	switch outcome := probe.OutcomeOf(err); {
	case ctx.Err() != nil:
		return "", errBusy
	case errors.Is(err, errBusy) || errors.Is(err, errPaused):
		return "", err
	case err != nil && (replied.Load() || connected.Load() && outcome == probe.Unreachable):
		// The host is there, but its file leads nowhere, or it hangs up on paths that it does not serve.
	case err != nil:
		return "", err
	case asksForPause(stream.Head):
		return "", errPaused
	case stream.Status/100 == 2:
		if read, whole := readRobots(stream); whole {
			found, life = read, robotsLife
		} else {
			found = cmp.Or(last, read)
		}
	case stream.Status < http.StatusInternalServerError:
		found, life = "", robotsLife
	}
	_, err = v.crawler.cfg.DB.ExecContext(ctx, `
		INSERT INTO crawl_robots (origin, rules, expires_at) VALUES ($1, $2, now() + make_interval(secs => $3))
		ON CONFLICT (origin) DO UPDATE SET rules = excluded.rules, expires_at = excluded.expires_at`, originOf(u), found, life.Seconds())
	if err != nil {
		return "", v.fail(ctx, fmt.Errorf("store a robots.txt: %w", err))
	}
	return found, nil
}

// readRobots returns the rules in the whole lines that came, and whether those were all that is ever read.
func readRobots(stream *fetch.Stream) (_ rules, whole bool) {
	if strings.HasPrefix(stream.Header.Get("Content-Type"), "text/event-stream") {
		return "", true // some MCP servers answer every path with a stream that never ends
	}
	body, err := io.ReadAll(stream)
	file := string(body)
	if err != nil {
		file = file[:strings.LastIndexAny(file, "\r\n")+1]
	}
	return rulesOf(file), err == nil || probe.OutcomeOf(err) == probe.TooLarge
}
