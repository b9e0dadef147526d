//go:build interop

package browsertest

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
)

// console keeps what a profile's pages complained of, and whom they asked.
type console struct {
	mu       sync.Mutex
	errors   []string
	failed   []string // requests, which a test may expect
	expected []string
	blocked  []string // parts of the errors that a test expects
	origins  []string
}

// ExpectFailure lets requests and websockets fail, in any tab of the profile,
// if their URL or the browser's message contains part. A status of 400 or more
// is a failure.
func (t *Tab) ExpectFailure(part string) {
	c := &t.profile.console
	c.mu.Lock()
	defer c.mu.Unlock()
	c.expected = append(c.expected, part)
}

// ExpectBlocked lets the browser report that it kept a script from running, if its report contains part.
func (t *Tab) ExpectBlocked(part string) {
	c := &t.profile.console
	c.mu.Lock()
	defer c.mu.Unlock()
	c.blocked = append(c.blocked, part)
}

// Origins returns, sorted, every origin that the profile's pages have asked for
// anything. A websocket counts under its http or https origin.
func (t *Tab) Origins() []string {
	c := &t.profile.console
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Sorted(slices.Values(c.origins))
}

func (c *console) hear(event any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		c.asked(e.Request.URL)
	case *network.EventWebSocketCreated:
		c.asked("http" + strings.TrimPrefix(e.URL, "ws"))
	case *runtime.EventExceptionThrown:
		c.errors = append(c.errors, e.ExceptionDetails.Text+" "+show(e.ExceptionDetails.Exception))
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" || e.Type == "assert" {
			c.errors = append(c.errors, fmt.Sprintf("console.%s %s", e.Type, show(e.Args...)))
		}
	case *log.EventEntryAdded: // where breaches of the policy arrive
		switch line := e.Entry.Text + " " + e.Entry.URL; {
		case e.Entry.Level != "error":
		case e.Entry.Source == "security" && slices.ContainsFunc(c.blocked, func(part string) bool { return strings.Contains(line, part) }):
		case e.Entry.Source == "network":
			c.failed = append(c.failed, line)
		default:
			c.errors = append(c.errors, line)
		}
	}
}

func (c *console) asked(address string) {
	u, err := url.Parse(address)
	if err == nil && u.Host == "" { // data: and blob: ask nobody
		return
	}
	if err == nil {
		address = u.Scheme + "://" + u.Host
	}
	if !slices.Contains(c.origins, address) {
		c.origins = append(c.origins, address)
	}
}

func (c *console) unexpected() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	problems := slices.Clone(c.errors)
	for _, line := range c.failed {
		if !slices.ContainsFunc(c.expected, func(part string) bool { return strings.Contains(line, part) }) {
			problems = append(problems, line)
		}
	}
	return problems
}

func show(values ...*runtime.RemoteObject) string {
	var words []string
	for _, v := range values {
		if v != nil {
			words = append(words, cmp.Or(v.Description, string(v.Value)))
		}
	}
	return strings.Join(words, " ")
}
