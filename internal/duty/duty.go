// Package duty runs background work on whichever process is the leader. A duty
// finds its work in the database each time it runs, so a missed or extra run
// does no harm: it is woken when there may be work, and on a schedule as a backstop.
package duty

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-co-op/gocron/v2"
)

// A run that hangs is ended, so that the next can start: after this many of its periods, and a minute at least.
const patience = 5

// ErrUnknown means that no duty has the name.
var ErrUnknown = errors.New("no such duty")

// A Roster is one process's duties. Add them all before calling Run.
type Roster struct {
	elector gocron.Elector
	log     *slog.Logger
	duties  []*Duty
	leads   atomic.Bool
}

// NewRoster returns an empty roster.
func NewRoster(elector gocron.Elector, log *slog.Logger) *Roster {
	return &Roster{elector: elector, log: log}
}

// A Duty never overlaps itself.
type Duty struct {
	name    string
	every   time.Duration
	do      func(context.Context) error
	asked   func(context.Context) error
	log     *slog.Logger
	wake    chan struct{}
	running chan struct{} // a lock that a caller can stop waiting for
	// failingSince is in Unix nanoseconds, and 0 after a success.
	failingSince atomic.Int64
	succeeded    atomic.Pointer[time.Time]
	failures     atomic.Uint64
	loggedAt     time.Time
}

// Add enrols a duty that runs when woken, and at least once in each period.
func (r *Roster) Add(name string, every time.Duration, do func(context.Context) error) *Duty {
	d := &Duty{name: name, every: every, do: do, log: r.log.With("duty", name)}
	d.wake, d.running = make(chan struct{}, 1), make(chan struct{}, 1)
	d.asked = d.scheduled
	r.duties = append(r.duties, d)
	return d
}

// WhenAsked gives [Roster.RunNow] other work to do, for a duty that as a rule only
// starts what is due. That work lasts for as long as the asker waits.
func (d *Duty) WhenAsked(do func(context.Context) error) *Duty {
	d.asked = do
	return d
}

// Wake asks for a run, after any that is under way. It never blocks.
func (d *Duty) Wake() {
	select {
	case d.wake <- struct{}{}:
	default:
	}
}

// Run does the duties until ctx ends.
func (r *Roster) Run(ctx context.Context) error {
	// The elector is asked at each wake, scheduled or not, so the scheduler has none.
	scheduler, err := gocron.NewScheduler()
	if err != nil {
		return err
	}
	for _, d := range r.duties {
		_, err := scheduler.NewJob(gocron.DurationJob(d.every), gocron.NewTask(d.Wake), gocron.WithStartAt(gocron.WithStartImmediately()))
		if err != nil {
			return errors.Join(fmt.Errorf("schedule duty %s: %w", d.name, err), scheduler.Shutdown())
		}
	}
	scheduler.Start()

	var workers sync.WaitGroup
	for _, d := range r.duties {
		workers.Go(func() { r.attend(ctx, d) })
	}
	workers.Wait()
	return scheduler.Shutdown()
}

func (r *Roster) attend(ctx context.Context, d *Duty) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-d.wake:
		}
		leads := r.elector.IsLeader(ctx) == nil
		if r.leads.Store(leads); !leads {
			d.failingSince.Store(0)
			continue
		}
		_ = d.run(ctx, d.scheduled) // logged, and tried again at the next wake
	}
}

// RunNow runs a duty in this process, leader or not, and returns when it is done.
func (r *Roster) RunNow(ctx context.Context, name string) error {
	var names []string
	for _, d := range r.duties {
		if d.name == name {
			return d.run(ctx, d.asked)
		}
		names = append(names, d.name)
	}
	return fmt.Errorf("%w as %.40q: there are %s", ErrUnknown, name, strings.Join(names, ", "))
}

func (d *Duty) run(ctx context.Context, do func(context.Context) error) error {
	select {
	case d.running <- struct{}{}:
		defer func() { <-d.running }()
	case <-ctx.Done():
		return ctx.Err()
	}

	err := do(ctx)
	switch {
	case err == nil:
		d.succeeded.Store(new(time.Now()))
		d.failingSince.Store(0)
	case ctx.Err() == nil:
		d.failures.Add(1)
		d.failingSince.CompareAndSwap(0, time.Now().UnixNano())
		if time.Since(d.loggedAt) >= d.every { // a duty may be woken several times a second
			d.loggedAt = time.Now()
			d.log.Warn("duty failed, and will run again", "err", err)
		}
	}
	return err
}

func (d *Duty) scheduled(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, d.timeout())
	defer cancel()
	return d.do(ctx)
}

func (d *Duty) timeout() time.Duration { return max(time.Minute, patience*d.every) }

// Failing names the duties that have failed on every run for longer than their period.
func (r *Roster) Failing() []string {
	var names []string
	for _, d := range r.duties {
		if since := d.failingSince.Load(); since != 0 && time.Since(time.Unix(0, since)) > d.every {
			names = append(names, d.name)
		}
	}
	return names
}
