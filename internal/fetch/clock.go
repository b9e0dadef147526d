package fetch

import (
	"context"
	"time"
)

// A clock is a timeout that can be paused.
type clock struct {
	timer  *time.Timer
	end    time.Time
	cancel context.CancelCauseFunc
}

// startClock returns a context that ends when the time is up, with the cause [context.DeadlineExceeded].
func startClock(ctx context.Context, timeout time.Duration) (context.Context, *clock) {
	ctx, cancel := context.WithCancelCause(ctx)
	return ctx, &clock{time.AfterFunc(timeout, func() { cancel(context.DeadlineExceeded) }), time.Now().Add(timeout), cancel}
}

// pause stops the time until resume is called, and adds the pause to total, unless that is nil.
func (c *clock) pause(total *time.Duration) (resume func()) {
	c.timer.Stop()
	start := time.Now()
	return func() {
		paused := time.Since(start)
		if total != nil {
			*total += paused
		}
		c.end = c.end.Add(paused)
		c.timer.Reset(time.Until(c.end))
	}
}

func (c *clock) stop() {
	c.timer.Stop()
	c.cancel(nil)
}
