package server

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/watch"
	"github.com/hirehall/hirehall/internal/duty"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/keeper/ledger"
)

const (
	// backstop is how often a duty runs if nothing wakes it.
	backstop = 5 * time.Second
	// watchInterval is how often each provider's listing, and the keeper's balance, are read from chain.
	watchInterval = time.Minute
	// leadership names the lock that the leader holds.
	leadership = "leader"
)

// duties run on the leader, each in its own goroutine, so that none delays another.
type duties struct {
	*duty.Roster
	ledger, submit, keeper, relay, sponsor *duty.Duty
}

func (s *server) enrolDuties() {
	s.elector = postgres.NewElector(s.db, leadership)
	s.onStop(s.elector.Close)

	d := &s.duties
	d.Roster = duty.NewRoster(s.elector, s.log)
	d.submit = d.Add("submit", backstop, s.worker.Submit)
	d.keeper = d.Add("keeper", backstop, s.keeper.Sweep)
	d.ledger = d.Add("ledger", backstop, func(ctx context.Context) error {
		defer d.submit.Wake()
		defer d.keeper.Wake()
		return s.ledger.Sync(ctx)
	})
	d.Add("prune", pruneInterval, s.prune)
	d.Add("report", watch.ReportEvery, func(ctx context.Context) error { return s.watcher.Report(ctx) })
	d.Add("top-up", watchInterval, s.keeper.TopUp)
	census := s.censusDuty()
	d.Add("census", s.cfg.Trust.CensusInterval.Duration, census).WhenAsked(func(ctx context.Context) error {
		return errors.Join(census(ctx), s.observatory.Refresh(ctx))
	})
	for _, t := range s.observatory.Duties() {
		d.Add(t.Name, t.Every, t.Run).WhenAsked(func(ctx context.Context) error {
			defer s.marketplace.Recount()
			return t.Now(ctx)
		})
	}
	d.Add("snapshot", time.Hour, func(ctx context.Context) error { return s.marketplace.Snapshot(ctx, false) }).
		WhenAsked(func(ctx context.Context) error { return s.marketplace.Snapshot(ctx, true) })
	d.Add("orphans", presenceInterval, s.orphansDuty())
	d.Add("listings", watchInterval, func(ctx context.Context) error { return s.marketplace.WatchListings(ctx) })
	d.sponsor = d.Add("sponsor", backstop, func(ctx context.Context) error { return s.marketplace.Sponsor(ctx) })
	d.relay = d.Add("relay", backstop, func(ctx context.Context) error {
		defer d.sponsor.Wake()
		head, err := s.chain.Head(ctx, s.cfg.Escrow.FinalityDepth)
		if err != nil {
			return err
		}
		return errors.Join(s.keeperAccount.Tend(ctx, head), s.relayAccount.Tend(ctx, head))
	})
}

func (s *server) startBackground(ctx context.Context, group *errgroup.Group) {
	group.Go(func() error {
		defer s.elector.Close() // another process may lead while this one drains
		return s.duties.Run(ctx)
	})
	group.Go(func() error { s.work(ctx); return nil })
	group.Go(func() error { s.marketplace.Run(ctx); return nil })
	group.Go(func() error { s.attend(ctx); return nil })
	group.Go(func() error { s.followBlocks(ctx); return nil })
	group.Go(func() error {
		return postgres.Listen(ctx, s.cfg.DatabaseURL, ledger.Channel, func(job string) {
			s.marketplace.JobChanged(job)
			s.duties.submit.Wake() // the change may be a manifest that has just been stored
		})
	})
}

// followBlocks wakes the duties at each new block, while this process leads.
func (s *server) followBlocks(ctx context.Context) {
	ticker := time.NewTicker(s.cfg.Escrow.PollInterval.Duration)
	defer ticker.Stop()
	for last := uint64(0); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if s.elector.IsLeader(ctx) != nil {
			continue
		}
		// An error is left for the duties to meet and report, at their backstop.
		if number, err := s.chain.BlockNumber(ctx); err == nil && number != last {
			last = number
			s.duties.ledger.Wake()
			s.duties.relay.Wake()
		}
	}
}
