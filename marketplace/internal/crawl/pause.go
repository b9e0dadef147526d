package crawl

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/hirehall/hirehall/internal/fetch"
)

const (
	longestPause = 24 * time.Hour
	// A 429 that names no time pauses its host for firstBackoff, doubled for each pause before it in a row.
	firstBackoff   = time.Minute
	longestBackoff = time.Hour
)

// RetryAfter is how long an answer asks to be left alone, or 0 if it names no time to come.
func RetryAfter(header http.Header, now time.Time) time.Duration {
	text := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(text, 10, 32); err == nil || errors.Is(err, strconv.ErrRange) {
		return min(time.Duration(seconds)*time.Second, longestPause)
	}
	until, err := http.ParseTime(text)
	if err != nil {
		return 0
	}
	if theirs, err := http.ParseTime(header.Get("Date")); err == nil {
		now = theirs // their clock may not be ours
	}
	return min(max(until.Sub(now), 0), longestPause)
}

func asksForPause(head fetch.Head) bool {
	return head.Status == http.StatusTooManyRequests || head.Status == http.StatusServiceUnavailable && RetryAfter(head.Header, time.Now()) > 0
}

// pause keeps every process from a host, whose turn the caller has, for as long as its answer asks.
func (c *Crawler) pause(ctx context.Context, host string, header http.Header) error {
	length := RetryAfter(header, time.Now())
	if length == 0 {
		var before int
		if err := c.cfg.DB.GetContext(ctx, &before, `SELECT pauses FROM crawl_hosts WHERE host = $1`, host); err != nil {
			return fmt.Errorf("count a host's pauses: %w", err)
		}
		length = backoff(firstBackoff, 2, before, longestBackoff)
	}
	_, err := c.cfg.DB.ExecContext(ctx, `
		UPDATE crawl_hosts SET paused_until = now() + make_interval(secs => $2), pauses = pauses + 1 WHERE host = $1`, host, length.Seconds())
	if err != nil {
		return fmt.Errorf("pause a host: %w", err)
	}
	return nil
}
