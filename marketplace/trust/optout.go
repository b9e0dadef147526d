package trust

import (
	"context"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/marketplace/internal/crawl"
)

// OptOut has every server leave a host and its subdomains alone from its next request on, or
// with out false ends that. It takes a name, an address or a URL, and returns the host that it read there.
func OptOut(ctx context.Context, db *sqlx.DB, hostOrURL string, out bool) (string, error) {
	host, err := crawl.ParseHost(hostOrURL)
	if err != nil {
		return "", err
	}
	return host, crawl.OptOut(ctx, db, host, out)
}

// OptedOut lists the hosts that are left alone, in order.
func OptedOut(ctx context.Context, db *sqlx.DB) ([]string, error) { return crawl.OptedOut(ctx, db) }
