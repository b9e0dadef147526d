package watch

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"time"

	"github.com/lib/pq"
)

// ReportEvery is how often the leader must call [Watcher.Report].
const ReportEvery = 5 * time.Second

// leaderlessAfter is the silence that means that no process leads.
const leaderlessAfter = 4 * ReportEvery

// A dutyRecord is what the leaders have reported of a duty. Its ages are in seconds.
type dutyRecord struct {
	Name      string
	Succeeded sql.NullTime `db:"succeeded_at"`
	Failing   bool
	// Idle is the time since its last success, or since it was first enrolled.
	Idle    float64
	Silence float64
	overdue bool
}

func (w *Watcher) enrolDuties(ctx context.Context) error {
	var names []string
	for _, status := range w.cfg.Duties.Statuses() {
		names = append(names, status.Name)
	}
	_, err := w.cfg.DB.ExecContext(ctx, `INSERT INTO duties (name) SELECT unnest($1::text[]) ORDER BY 1 ON CONFLICT DO NOTHING`, pq.Array(names))
	if err != nil {
		return fmt.Errorf("enrol the duties: %w", err)
	}
	return nil
}

// Report stores how this process's duties are doing, in one write. Successes go
// as ages, so that the database's clock is the only one that counts.
func (w *Watcher) Report(ctx context.Context) error {
	var (
		names   []string
		ages    []sql.NullFloat64
		failing []bool
	)
	for _, status := range w.cfg.Duties.Statuses() {
		names, failing = append(names, status.Name), append(failing, status.Failing)
		ages = append(ages, sql.NullFloat64{Float64: time.Since(status.Succeeded).Seconds(), Valid: !status.Succeeded.IsZero()})
	}
	_, err := w.cfg.DB.ExecContext(ctx, `
		UPDATE duties SET succeeded_at = greatest(succeeded_at, now() - age * interval '1 second'), failing = seen.failing, reported_at = now()
		FROM unnest($1::text[], $2::float8[], $3::boolean[]) AS seen (name, age, failing) WHERE duties.name = seen.name`,
		pq.Array(names), pq.Array(ages), pq.Array(failing))
	if err != nil {
		return fmt.Errorf("report the duties: %w", err)
	}
	return nil
}

// readDuties leaves out any duty that only another version of the server has.
func (w *Watcher) readDuties(ctx context.Context) (records []dutyRecord, err error) {
	var stored []dutyRecord
	err = w.cfg.DB.SelectContext(ctx, &stored, `
		SELECT name, succeeded_at, failing, extract(epoch FROM now() - coalesce(succeeded_at, enrolled_at)) AS idle,
			extract(epoch FROM now() - reported_at) AS silence FROM duties`)
	for _, status := range w.cfg.Duties.Statuses() {
		if i := slices.IndexFunc(stored, func(r dutyRecord) bool { return r.Name == status.Name }); i >= 0 {
			stored[i].overdue = stored[i].Idle > (status.OverdueAfter + ReportEvery).Seconds()
			records = append(records, stored[i])
		}
	}
	return records, err
}
