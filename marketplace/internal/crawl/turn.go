package crawl

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/hirehall/hirehall/internal/fetch"
)

const (
	// leastPoll spaces the looks at a host that is taken, where the pace does not.
	leastPoll      = 20 * time.Millisecond
	releaseTimeout = 5 * time.Second
)

// nextTurn is when host h may be taken at the pace $2. A holder that died may have been asking until its lease ended.
const nextTurn = `greatest(h.free_at, CASE WHEN h.holder IS NULL THEN h.left_at ELSE h.free_at END + make_interval(secs => $2))`

var errTurnLost = errors.New("a host's turn ran out before it was renewed")

// A turn is the sole right, among all processes, to ask a host anything.
type turn struct {
	host, holder string
	// paused is whether the host had asked for a pause when the turn was taken.
	paused bool
	// asked is whether any request was sent, and answered whether the last answer asked for no pause.
	asked, answered bool
	crawlDelay      time.Duration
	// streams may still be open.
	streams []*fetch.Stream
	// released ends the renewals.
	released chan struct{}
}

// A wait is why a turn could not be taken.
type wait struct {
	// taken means that another has it. If not, the host is only resting.
	taken bool
	// least is how long it is before another try may succeed.
	least time.Duration
}

// take returns a host's turn, or nil and what to wait for. The caller must keep it and release it.
func (c *Crawler) take(ctx context.Context, host string, pace time.Duration) (*turn, wait, error) {
	t := &turn{host: host, holder: rand.Text(), released: make(chan struct{})}
	err := c.cfg.DB.GetContext(ctx, &t.paused, `
		INSERT INTO crawl_hosts AS h (host, holder, free_at) VALUES ($1, $3, now() + make_interval(secs => $4))
		ON CONFLICT (host) DO UPDATE SET holder = excluded.holder, free_at = excluded.free_at WHERE `+nextTurn+` <= now()
		RETURNING (paused_until > now()) IS TRUE`, host, pace.Seconds(), t.holder, c.limits.lease.Seconds())
	if err == nil {
		return t, wait{}, nil
	}
	var w wait
	var seconds float64
	if errors.Is(err, sql.ErrNoRows) {
		err = c.cfg.DB.QueryRowContext(ctx, `
			SELECT holder IS NOT NULL, extract(epoch FROM `+nextTurn+` - now()) FROM crawl_hosts h WHERE host = $1`, host, pace.Seconds()).Scan(&w.taken, &seconds)
	}
	if err != nil {
		return nil, wait{}, fmt.Errorf("take a host's turn: %w", err)
	}
	if w.least = time.Duration(seconds * float64(time.Second)); w.taken {
		w.least = min(w.least, max(pace, leastPoll)) // its holder may leave at any moment
	}
	return nil, w, nil
}

// keep renews a turn's lease until the turn is released. If it cannot, it says so before the lease ends.
func (c *Crawler) keep(ctx context.Context, t *turn) error {
	third := c.limits.lease / 3
	for {
		select {
		case <-t.released:
			return nil
		case <-time.After(third):
		}
		if err := c.renew(ctx, t, third); err != nil {
			select {
			case <-t.released:
				return nil
			default:
				return fmt.Errorf("%w: %w", errTurnLost, err)
			}
		}
	}
}

func (c *Crawler) renew(ctx context.Context, t *turn, within time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, within)
	defer cancel()
	return c.cfg.DB.GetContext(ctx, new(string), `
		UPDATE crawl_hosts SET free_at = now() + make_interval(secs => $3) WHERE host = $1 AND holder = $2 RETURNING host`,
		t.host, t.holder, c.limits.lease.Seconds())
}

// release gives up a turn whose last exchange was over at a given time, from which the host's rest is counted.
// It does so even if ctx has ended. If it fails, the lease runs out.
func (c *Crawler) release(ctx context.Context, t *turn, over time.Time) {
	close(t.released)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), releaseTimeout)
	defer cancel()
	idle := time.Since(over)
	_, err := c.cfg.DB.ExecContext(ctx, `
		UPDATE crawl_hosts SET holder = NULL, free_at = now() + make_interval(secs => $3),
			left_at = CASE WHEN $4 THEN now() - make_interval(secs => $5) ELSE left_at END,
			pauses = CASE WHEN $6 THEN 0 ELSE pauses END
		WHERE host = $1 AND holder = $2`, t.host, t.holder, (t.crawlDelay - idle).Seconds(), t.asked, idle.Seconds(), t.answered)
	if err != nil {
		c.cfg.Log.Warn("a host's turn could not be given up, and is left to run out", "host", t.host, "err", err)
	}
}
