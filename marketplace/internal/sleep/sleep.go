// Package sleep waits in a way that a context can cut short.
package sleep

import (
	"context"
	"time"
)

// For returns once d has passed or ctx has ended, with ctx's error if it has one.
func For(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err()
}
