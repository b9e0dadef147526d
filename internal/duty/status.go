package duty

import (
	"slices"
	"time"
)

// A Status is how a duty has fared in this process.
type Status struct {
	Name string
	// Succeeded is when a run last ended well, or zero.
	Succeeded time.Time
	Failures  uint64
	// Failing means that [Roster.Failing] names it.
	Failing bool
	// OverdueAfter is the longest that a sound duty goes without a success: its period, and the time that a run may take.
	OverdueAfter time.Duration
}

// Statuses returns every duty's, in the order that they were added.
func (r *Roster) Statuses() []Status {
	failing, statuses := r.Failing(), make([]Status, len(r.duties))
	for i, d := range r.duties {
		statuses[i] = Status{Name: d.name, Failures: d.failures.Load(), Failing: slices.Contains(failing, d.name), OverdueAfter: d.every + d.timeout()}
		if at := d.succeeded.Load(); at != nil {
			statuses[i].Succeeded = *at
		}
	}
	return statuses
}

// Leads reports whether this process was the leader when it last asked.
func (r *Roster) Leads() bool { return r.leads.Load() }
