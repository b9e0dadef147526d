package server

import (
	"context"
	"fmt"
	"time"

	"github.com/hirehall/hirehall/internal/postgres"
)

// Each process shows that it lives by leading an election of its own, which its death ends at once.
// So its work need not wait for River's rescuer, which can only go by the work's age.
const (
	presenceInterval = time.Second
	// absenceLimit lets a live process take its place again after the database has restarted.
	absenceLimit = 3 * presenceInterval
)

func presenceOf(worker string) string { return "worker " + worker }

// attend holds this process's place until ctx ends.
func (s *server) attend(ctx context.Context) {
	presence := postgres.NewElector(s.db, presenceOf(s.workers.ID()))
	defer presence.Close()
	for {
		_ = presence.IsLeader(ctx) // the duties report a database that is down
		select {
		case <-ctx.Done():
			return
		case <-time.After(presenceInterval):
		}
	}
}

// orphansDuty queues again the work that was running in processes that have gone.
func (s *server) orphansDuty() func(context.Context) error {
	const running = `state = 'running' AND attempt < max_attempts`
	var absent map[string]time.Time // since when, in an unbroken series of looks
	return func(ctx context.Context) error {
		before := absent
		absent = map[string]time.Time{}
		var workers []string
		if err := s.db.SelectContext(ctx, &workers, `SELECT DISTINCT attempted_by[cardinality(attempted_by)] FROM river_job WHERE `+running); err != nil {
			return fmt.Errorf("list the processes at work: %w", err)
		}
		for _, worker := range workers {
			if vacant, err := postgres.Vacant(ctx, s.db, presenceOf(worker)); err != nil {
				return err
			} else if !vacant {
				continue
			}
			since, seen := before[worker]
			if !seen {
				since = time.Now()
			}
			if absent[worker] = since; time.Since(since) < absenceLimit {
				continue
			}
			_, err := s.db.ExecContext(ctx, `
				UPDATE river_job SET state = 'available', scheduled_at = now() WHERE attempted_by[cardinality(attempted_by)] = $1 AND `+running, worker)
			if err != nil {
				return fmt.Errorf("release the work of a process that has gone: %w", err)
			}
			s.log.Info("took up the work of a process that has gone", "process", worker)
		}
		return nil
	}
}
