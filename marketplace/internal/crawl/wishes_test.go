package crawl

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

func TestARobotsFileIsReadAsItsAuthorMeantIt(t *testing.T) {
	for file, allowed := range map[string]bool{
		"":                                           true,
		"<html>Disallow: /</html>":                   true,
		"User-agent: *\nDisallow:":                   true,
		"User-agent: *\nDisallow: /other":            true,
		"User-agent: Hire\nDisallow: /":              true,
		"User-agent: *\nDisallow: /\nAllow: /c":      true,
		"User-agent: *\nDisallow: /caf\nAllow: /caf": true,
		"User-agent: *\nDisallow: /\n\nUser-agent: Hirehall\nDisallow:":            true,
		"User-agent: Hirehall\nAllow: /x\nUser-agent: Other\nDisallow: /":          true,
		"User-agent: *\nDisallow: /*?id=$\nDisallow: /1$\nDisallow: /c*x*1":        true,
		"User-agent: *\nDisallow: /c*=\nAllow: /caf%":                              true,
		"User-agent: *\nAllow: /*?\nDisallow: /caf":                                false,
		"User-agent: *\nDisallow: /c*A*1$":                                         false,
		"User-agent: *\nDisallow: caf":                                             false,
		"User-agent: *\nDisallow: /":                                               false,
		"User-agent: *\nDisallow: *":                                               false,
		"User-agent: *\nDisallow: /café":                                           false,
		"User-agent: *\nDisallow: /*?id=":                                          false,
		"User-agent: *\nAllow: /\nUser-agent: hirehall/1\nDisallow: /":             false,
		"User-agent: Hirehall\nUser-agent: Other\nDisallow: /":                     false,
		"\ufeffUSER-AGENT : * # all\r\n  disallow : / # of it\r\n":                 false,
		"Disallow: /x\nUser-agent: *\nCrawl-delay: soon\nAllow: /\x00\nDisallow:/": false,
	} {
		got, _ := rulesOf(file).judge("/caf%C3%A9?id=1")
		require.Equal(t, allowed, got, "%q", file)
	}
	for text, want := range map[string]time.Duration{"10": 10 * time.Second, "0.5s": time.Second / 2, "-1": 0, "99999999999999999999": LongestCrawlDelay} {
		_, delay := rulesOf("User-agent: *\nCrawl-delay: " + text).judge("/")
		require.Equal(t, want, delay, text)
	}
	require.LessOrEqual(t, len(rulesOf("User-agent: *\n"+strings.Repeat("Disallow: /*x\n", 30_000))), maxRulesBytes)
}

func TestRobotsHoldAtEveryHopAndForEachOrigin(t *testing.T) {
	r := newRig(t)
	one, other := r.crawler(get), r.crawler(get)
	r.route("a.test/robots.txt", redirect("http://files.test/rules"))
	r.route("files.test/rules", answer(200, "User-agent: Hirehall\nDisallow: /private\nCrawl-delay: 0.1\n"))
	r.route("b.test", redirect("http://a.test/private"))

	require.Equal(t, probe.OK, r.visit(one, "http://a.test/public"))
	require.Equal(t, probe.Blocked, r.visit(other, "http://a.test/private"))
	require.Equal(t, probe.Blocked, r.visit(other, "http://b.test/"))
	require.Equal(t, probe.OK, r.visit(other, "http://a.test/public"))
	require.Equal(t, []string{robotsPath, "/public", "/public"}, r.paths("a.test"))
	r.requireGaps("a.test", 2, 100*time.Millisecond)
	require.Equal(t, probe.OK, r.visit(one, "http://a.test:81/private"))

	r.route("a.test/robots.txt", answer(404, ""))
	r.exec(`UPDATE crawl_robots SET expires_at = now()`)
	require.Equal(t, probe.OK, r.visit(one, "http://a.test/private"))
}

func TestWhatComesOfEachWayToServeNoRobotsFile(t *testing.T) {
	r := newRig(t)
	c := r.crawler(get)
	const closed = "User-agent: *\nDisallow: /\n"
	for host, tc := range map[string]struct {
		robots http.HandlerFunc
		want   probe.Outcome
	}{
		"forbidden.test": {answer(403, closed), probe.OK},
		"limited.test":   {answer(429, ""), probe.Blocked},
		"failing.test":   {answer(500, closed), probe.OK},
		"resting.test":   {answer(503, "", "Retry-After", "60"), probe.Blocked},
		"looping.test":   {redirect(robotsPath), probe.OK},
		"astray.test":    {redirect("ftp://astray.test/"), probe.OK},
		"curt.test":      {hangUp, probe.OK},
		"stream.test":    {answer(200, closed, "Content-Type", "text/event-stream"), probe.OK},
		"huge.test":      {answer(200, closed+strings.Repeat("#", 2*maxRobotsBytes)), probe.Blocked},
	} {
		r.route(host+robotsPath, tc.robots)
		require.Equal(t, tc.want, r.visit(c, "http://"+host+"/"), host)
		if tc.want == probe.Blocked {
			require.Equal(t, probe.Blocked, r.visit(c, "http://"+host+"/"), host)
			require.Equal(t, []string{robotsPath}, r.paths(host), host)
		}
	}

	r.route("dead.test"+robotsPath, answer(502, ""))
	r.route("dead.test", answer(502, ""))
	require.Equal(t, probe.HTTP5xx, r.visit(c, "http://dead.test/"))

	for _, failure := range []http.HandlerFunc{answer(502, ""), hangUp, answer(200, "User-agent: *\n", "Content-Length", "100")} {
		r.exec(`UPDATE crawl_robots SET expires_at = now()`)
		r.route("huge.test"+robotsPath, failure)
		require.Equal(t, probe.Blocked, r.visit(c, "http://huge.test/"), "the last copy stands")
	}
}

func TestAHostWhoseRobotsCannotBeReachedIsDeadAndNotBlocked(t *testing.T) {
	r := newRig(t)
	c := r.crawler(get)
	selfSigned := httptest.NewUnstartedServer(r)
	selfSigned.Config.ErrorLog = log.New(io.Discard, "", 0)
	selfSigned.StartTLS()
	require.Equal(t, probe.TLSFail, r.visit(c, selfSigned.URL))
	selfSigned.Close()
	require.Equal(t, probe.Unreachable, r.visit(c, selfSigned.URL))
	r.route("a.test", redirect(selfSigned.URL))
	require.Equal(t, probe.Unreachable, r.visit(c, "http://a.test/"))

	r.route("silent.test"+robotsPath, func(_ http.ResponseWriter, request *http.Request) { <-request.Context().Done() })
	c.Visit(t.Context(), 0, func(client probe.Client) {
		const timeout = 20 * time.Millisecond
		var waited time.Duration
		start := time.Now()
		_, err := client.Open(t.Context(), fetch.Request{URL: "http://silent.test/", Timeout: timeout, Waited: &waited})
		require.Equal(t, probe.TimedOut, probe.OutcomeOf(err))
		require.GreaterOrEqual(t, time.Since(start)-waited, timeout, "the time is the host's, and no wait of ours")
	})
	require.NotContains(t, r.paths("silent.test"), "/")
}

func TestAHostIsReadFromWhateverIsPasted(t *testing.T) {
	for text, want := range map[string]string{
		" Agents.Example.\n": "agents.example", "HTTPS://me@agents.example:8443/a?b#c": "agents.example", "agents.example:80/path": "agents.example",
		"*.agents.example": "agents.example", "bücher.example": "xn--bcher-kva.example", "my_agent.example": "my_agent.example",
		"127.0.0.2": "127.0.0.2", "::1": "::1", "http://[0::1]:80/": "::1",
		"": "", "com": "", "two hosts.example": "", "https://": "", "a..example": "", "a\x00.example": "",
		strings.Repeat("a.", 127) + "example": "",
	} {
		host, err := ParseHost(text)
		if require.Equal(t, want, host, "%q", text); want == "" {
			require.ErrorContains(t, err, "names no host")
		}
	}
}

func TestAnOptOutHoldsFromTheNextRequestWithItsSubdomains(t *testing.T) {
	r := newRig(t)
	c := r.crawler(get)
	c.Visit(t.Context(), 0, func(client probe.Client) {
		require.Equal(t, probe.OK, get(t.Context(), client, Target{URL: "http://www.shy.test/"}).Outcome)
		require.NoError(t, OptOut(t.Context(), r.db, "https://SHY.test/contact", true))
		require.Equal(t, probe.Blocked, get(t.Context(), client, Target{URL: "http://www.shy.test/"}).Outcome)
	})
	r.route("by.test", redirect("http://shy.test/"))
	r.want("http://by.test/", "http://notshy.test/", "http://shy.test/", "http://www.shy.test/")
	r.drain(c)
	require.Equal(t, []probe.Outcome{probe.Blocked, probe.OK, probe.Blocked, probe.Blocked}, r.outcomes())
	require.Empty(t, r.paths("shy.test"))
	require.Equal(t, []string{robotsPath, "/"}, r.paths("www.shy.test"))

	require.ErrorContains(t, OptOut(t.Context(), r.db, "www.shy.test", false), "is under shy.test")
	hosts, err := OptedOut(t.Context(), r.db)
	require.NoError(t, err)
	require.Equal(t, []string{"shy.test"}, hosts)
	require.NoError(t, OptOut(t.Context(), r.db, "shy.test", false))
	r.due(c, "www.shy.test")
	require.Equal(t, probe.OK, r.outcomes()[3])
}

func TestRetryAfterIsSecondsOrADateAndIsCapped(t *testing.T) {
	now := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	date := func(d time.Duration) string { return now.Add(d).Format(http.TimeFormat) }
	for text, want := range map[string]time.Duration{
		"120": 2 * time.Minute, date(time.Hour): time.Hour, "99999999999999999999999": longestPause, date(100 * daily): longestPause,
		"": 0, "soon": 0, "-5": 0, date(-time.Hour): 0,
	} {
		require.Equal(t, want, RetryAfter(http.Header{"Retry-After": {text}}, now), text)
	}
	require.Equal(t, time.Minute, RetryAfter(http.Header{"Retry-After": {date(-time.Hour + time.Minute)}, "Date": {date(-time.Hour)}}, now))
}

func TestAHostThatAsksForAPauseGetsItFromEveryProcess(t *testing.T) {
	r := newRig(t)
	one, other := r.crawler(get), r.crawler(get)
	minutes := func() []int {
		return column[int](r, `SELECT ceil(extract(epoch FROM paused_until - now()) / 60)::int FROM crawl_hosts WHERE paused_until > now()`)
	}
	r.route("by.test", redirect("http://busy.test/"))
	r.route("busy.test", answer(503, "", "Retry-After", "600"))
	require.Equal(t, probe.HTTP5xx, r.visit(one, "http://by.test/"))
	require.Equal(t, []int{10}, minutes())

	r.want("http://busy.test/")
	require.Equal(t, probe.Blocked, r.visit(other, "http://by.test/"))
	require.NoError(t, other.Dispatch(t.Context()))
	require.Empty(t, column[int](r, `SELECT id FROM river_job`))
	r.due(other, "busy.test")
	require.Equal(t, []probe.Outcome{""}, r.outcomes(), "its targets wait")
	r.drain(other)
	require.Equal(t, []probe.Outcome{probe.Blocked}, r.outcomes())
	r.requireGaps("busy.test", 1, 0)

	for _, step := range []struct {
		status int
		pause  []int
	}{{503, nil}, {429, []int{1}}, {429, []int{2}}, {429, []int{4}}, {200, nil}, {429, []int{1}}} {
		r.exec(`UPDATE crawl_hosts SET paused_until = now()`)
		r.route("busy.test", answer(step.status, ""))
		r.visit(one, "http://busy.test/")
		require.Equal(t, step.pause, minutes())
	}
}
