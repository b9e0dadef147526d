package catalog

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/internal/crawl"
)

const (
	pageTimeout = 30 * time.Second
	redirects   = 3

	// A page that fails is asked for again after each of two waits, and one that is
	// rate-limited after each of six. Each wait is twice the one before.
	failureWait, failureRetries = 500 * time.Millisecond, 2
	limitWait, limitRetries     = time.Second, 6
	// longestWait is the most of a Retry-After that a read sits out.
	longestWait = 2 * time.Minute
)

// A page is one answer of a catalogue.
type page struct {
	// items is an array, of which any item may be malformed.
	items gjson.Result
	// limit is the page size that it says that it used, or 0.
	total, limit int
}

// A refusal is an answer with a status other than 2xx.
type refusal struct {
	status int
	// pause is its Retry-After, or 0.
	pause time.Duration
}

func (r *refusal) Error() string { return fmt.Sprintf("it answered with status %d", r.status) }

// fetchPage asks again for as long as that may help. Its error quotes neither the URL nor the catalogue.
func (m *Mirror) fetchPage(ctx context.Context, source Source, offset, limit int) (page, error) {
	for failures, limited := 0, 0; ; {
		p, err := m.askPage(ctx, source, offset, limit)
		if err == nil || hopeless(err) {
			return p, err
		}
		var wait time.Duration
		refused, _ := errors.AsType[*refusal](err)
		if refused != nil && (refused.status == http.StatusTooManyRequests || refused.pause > 0) {
			wait, limited = max(limitWait<<limited, refused.pause), limited+1
		} else {
			wait, failures = failureWait<<failures, failures+1
		}
		if failures > failureRetries || limited > limitRetries || wait > longestWait {
			return page{}, err
		}
		if err := m.sleep(ctx, wait); err != nil {
			return page{}, err
		}
	}
}

func hopeless(err error) bool {
	if refused, ok := errors.AsType[*refusal](err); ok {
		return refused.status < 500 && refused.status != http.StatusTooManyRequests && refused.status != http.StatusRequestTimeout
	}
	failure, ok := errors.AsType[*fetch.Error](err)
	return ok && failure.Kind != fetch.Unreachable && failure.Kind != fetch.Timeout
}

func (m *Mirror) askPage(ctx context.Context, source Source, offset, limit int) (page, error) {
	u, err := url.Parse(source.URL)
	if err != nil {
		return page{}, &fetch.Error{Kind: fetch.BadURL, Predicate: "has a URL that cannot be read"}
	}
	query := u.Query()
	query.Set("offset", strconv.Itoa(offset))
	query.Set("limit", strconv.Itoa(limit))
	u.RawQuery = query.Encode()
	answer, err := m.cfg.Client.Do(ctx, fetch.Request{
		URL: u.String(), Header: http.Header{"Accept": {"application/json"}}, Timeout: pageTimeout, MaxBytes: m.limits.pageBytes, Redirects: redirects,
	})
	if err != nil {
		return page{}, err
	}
	if answer.Status/100 != 2 {
		return page{}, &refusal{answer.Status, crawl.RetryAfter(answer.Header, time.Now())}
	}
	return parsePage(source.Kind, string(answer.Body))
}

// parsePage holds a page to JSON only outside its items, so that a malformed one spoils no other.
func parsePage(kind, text string) (page, error) {
	text = strings.TrimPrefix(text, "\uFEFF")
	prefix := ""
	if kind == kindB402 {
		prefix = "data."
	}
	items, frame := gjson.Get(text, prefix+"items"), text
	if items.IsArray() {
		frame = text[:items.Index] + "[]" + text[items.Index+len(items.Raw):]
	}
	if !json.Valid([]byte(frame)) {
		return page{}, errors.New("its answer is not JSON")
	}
	success, total := gjson.Get(frame, "success"), whole(gjson.Get(frame, prefix+"pagination.total"), maxCount)
	switch {
	case success.Exists() && success.Type != gjson.True:
		return page{}, errors.New("it answered that it had failed")
	case total == nil || kind == kindB402 && !success.Exists():
		return page{}, fmt.Errorf("its answer is not a page of a %s catalogue", kind)
	case !items.IsArray() && (items.Raw != "null" || *total > 0): // some servers write an empty list as null
		return page{}, errors.New("its answer has no list of items")
	}
	p := page{items: items, total: int(*total)}
	if !items.IsArray() {
		p.items = gjson.Parse("[]")
	}
	if limit := whole(gjson.Get(frame, prefix+"pagination.limit"), pageSize); limit != nil {
		p.limit = int(*limit)
	}
	return p, nil
}
