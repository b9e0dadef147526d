package crawl

import (
	"context"
	"fmt"
	"net/netip"
	"net/url"
	"regexp"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
	"golang.org/x/net/idna"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

const (
	maxHostBytes = 253
	// OverlongHost stands for every longer name. None resolves, and one may swell past what an index can hold.
	OverlongHost = "(too long)"
)

var domainName = regexp.MustCompile(`^[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})+$`)

// CanonicalHost gives one spelling to all the names that are dialled alike.
func CanonicalHost(name string) string {
	if address, err := netip.ParseAddr(name); err == nil {
		return address.Unmap().WithZone("").String()
	}
	if ascii, err := idna.Lookup.ToASCII(name); err == nil {
		name = ascii
	}
	if name = strings.TrimSuffix(strings.ToLower(name), "."); len(name) > maxHostBytes {
		return OverlongHost
	}
	return name
}

// withParents returns a host and every domain that it is under.
func withParents(host string) []string {
	names := []string{host}
	if isAddress(host) {
		return names
	}
	for _, parent, ok := strings.Cut(host, "."); ok; _, parent, ok = strings.Cut(parent, ".") {
		names = append(names, parent)
	}
	return names
}

func isAddress(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil
}

// ParseHost returns the host that a name, an address or a pasted URL gives, as the crawl spells it.
func ParseHost(text string) (string, error) {
	host := strings.TrimSpace(text)
	if !isAddress(host) {
		if !strings.Contains(host, "://") {
			host = "https://" + host
		}
		if u, err := url.Parse(host); err == nil {
			host = strings.TrimLeft(u.Hostname(), "*.")
		}
	}
	if host = CanonicalHost(host); !isAddress(host) && !domainName.MatchString(host) {
		return "", fault.New(fault.Invalid, "invalid_host", "%.80q names no host: give one such as agents.example.com, or a URL on it", text)
	}
	return host, nil
}

// OptOut stops all requests to a host and its subdomains, from the next one on, or with
// out false lets them start again. It takes whatever [ParseHost] does. A host cannot
// be let in while a domain above it is out.
func OptOut(ctx context.Context, db sqlx.ExtContext, host string, out bool) error {
	host, err := ParseHost(host)
	if err != nil {
		return err
	}
	if !out {
		return optIn(ctx, db, host)
	}
	if _, err := db.ExecContext(ctx, `INSERT INTO crawl_opt_outs (host) VALUES ($1) ON CONFLICT DO NOTHING`, host); err != nil {
		return fmt.Errorf("opt %s out: %w", host, err)
	}
	return nil
}

func optIn(ctx context.Context, db sqlx.ExtContext, host string) error {
	var above []string
	err := sqlx.SelectContext(ctx, db, &above, `SELECT host FROM crawl_opt_outs WHERE host = ANY ($1) ORDER BY length(host)`, pq.Array(withParents(host)[1:]))
	if err != nil {
		return fmt.Errorf("read the opt-outs: %w", err)
	}
	if len(above) > 0 {
		return fault.New(fault.Conflict, "parent_opted_out", "%s is under %s, which has opted out with all its subdomains: opt that in first", host, above[0])
	}
	// What was turned away comes due, and need not wait out its backoff.
	_, err = db.ExecContext(ctx, `
		WITH gone AS (DELETE FROM crawl_opt_outs WHERE host = $1 RETURNING host)
		UPDATE crawl_targets t SET due_at = least(due_at, now()), doubts = 0 FROM gone, probes p
		WHERE right('.' || t.host, length(gone.host) + 1) = '.' || gone.host AND p.id = t.latest AND p.outcome = $2`, host, probe.Blocked)
	if err != nil {
		return fmt.Errorf("opt %s in: %w", host, err)
	}
	return nil
}

// OptedOut lists the hosts that have opted out, in order.
func OptedOut(ctx context.Context, db sqlx.QueryerContext) ([]string, error) {
	hosts := []string{}
	if err := sqlx.SelectContext(ctx, db, &hosts, `SELECT host FROM crawl_opt_outs ORDER BY host`); err != nil {
		return nil, fmt.Errorf("read the opt-outs: %w", err)
	}
	return hosts, nil
}
