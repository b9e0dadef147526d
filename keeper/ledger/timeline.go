package ledger

import (
	"cmp"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/escrow"
)

// A Step is one entry of a job's timeline. Its JSON form is stored.
type Step struct {
	// Name is a status that the job entered, or "disputed".
	Name string `json:"name"`
	// At is the step's time or, where no log gave that, when the ledger first saw it.
	At uint64 `json:"at"`
	// Late means that it was first seen after an unknown delay, so At is only an upper bound.
	Late bool `json:"late,omitzero"`
	// Block and Tx are zero unless a log gave them.
	Block uint64      `json:"block,omitzero"`
	Tx    common.Hash `json:"tx,omitzero"`
}

// timeline derives the steps from the job's state, so that those undone by a
// reorg drop out, and dates each by the best evidence that there is. seen dates
// a step for which there is none.
func timeline(job escrow.Job, known []Step, sightings []escrow.Sighting, seen Step) []Step {
	var steps []Step
	for _, name := range stepsTaken(job) {
		step := Step{Name: name, At: seen.At, Late: seen.Late}
		if i := slices.IndexFunc(known, func(s Step) bool { return s.Name == name }); i >= 0 {
			step = known[i]
		}
		for _, s := range sightings {
			if s.Step == name {
				step = Step{name, cmp.Or(s.Time, step.At), step.Late && s.Time == 0, s.Block, s.Tx}
			}
		}
		if name == string(escrow.Submitted) {
			step.At, step.Late = job.SubmittedAt, false
		}
		steps = append(steps, step)
	}
	// A step that was seen late still came before the one after it.
	for i := len(steps) - 2; i >= 0; i-- {
		steps[i].At = min(steps[i].At, steps[i+1].At)
	}
	return steps
}

func stepsTaken(job escrow.Job) []string {
	names := []string{string(escrow.Open)}
	delivered := job.SubmittedAt != 0
	if delivered || job.Status == escrow.Funded || job.Status == escrow.Expired {
		names = append(names, string(escrow.Funded))
	}
	if delivered {
		names = append(names, string(escrow.Submitted))
	}
	if job.Disputed {
		names = append(names, escrow.StepDisputed)
	}
	if job.Status.Ended() {
		names = append(names, string(job.Status))
	}
	return names
}
