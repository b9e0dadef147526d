package postgres

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
)

const (
	minReconnectDelay = 100 * time.Millisecond
	maxReconnectDelay = 5 * time.Second
)

// Notify sends a payload of under 8,000 bytes to every Listen on the channel.
// Within a transaction it is sent at the commit, or not at all.
func Notify(ctx context.Context, execer sqlx.ExecerContext, channel, payload string) error {
	if _, err := execer.ExecContext(ctx, `SELECT pg_notify($1, $2)`, channel, payload); err != nil {
		return fmt.Errorf("notify %q: %w", channel, err)
	}
	return nil
}

// Listen calls handle with each payload sent to the channel, one at a time,
// until ctx ends, and then returns nil. It connects and reconnects by itself.
// What is sent in between is lost, so each time that it starts to listen it
// calls handle(""), for the caller to catch up. It fails only if the URL is
// malformed or the server refuses the channel.
func Listen(ctx context.Context, url, channel string, handle func(payload string)) error {
	if _, err := newConnector(url); err != nil {
		return err
	}
	listener := pq.NewListener(url, minReconnectDelay, maxReconnectDelay, nil)
	defer context.AfterFunc(ctx, func() { listener.Close() })()
	defer func() {
		listener.Close()
		// The listener's goroutine ends only once it has been drained.
		go func() {
			for range listener.Notify { //nolint:revive // draining needs no body
			}
		}()
	}()

	if err := listener.Listen(channel); err != nil && ctx.Err() == nil {
		return fmt.Errorf("listen to %q: %w", channel, err)
	}
	for payload := ""; ctx.Err() == nil; {
		handle(payload)
		select {
		case <-ctx.Done():
		case n := <-listener.Notify:
			payload = ""
			if n != nil { // nil marks a reconnection
				payload = n.Extra
			}
		}
	}
	return nil
}
