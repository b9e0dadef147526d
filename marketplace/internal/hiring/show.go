package hiring

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/negotiated"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace/api"
)

// Now returns the escrow chain's time.
func (d *Desk) Now(ctx context.Context) (time.Time, error) {
	position, err := ledger.Where(ctx, d.DB)
	return position.Now, err
}

// SecondsLeft returns how long a job's dispute window has to run, or nil if it is not running.
func SecondsLeft(job api.Job, now time.Time) *int64 {
	if job.Status != api.StatusSubmitted || job.ReleaseAt == nil {
		return nil
	}
	return new(max(0, job.ReleaseAt.Unix()-max(now.Unix(), job.SubmittedAt.Unix())))
}

func (d *Desk) showJob(ctx context.Context, job ledger.Job) (api.Job, error) {
	shown, err := d.showJobs(ctx, job)
	if err != nil {
		return api.Job{}, err
	}
	return shown[0], nil
}

// showJobs joins the chain's side of each job to ours.
func (d *Desk) showJobs(ctx context.Context, jobs ...ledger.Job) ([]api.Job, error) {
	ids := make([]uint64, len(jobs))
	for i, job := range jobs {
		ids[i] = job.ID
	}
	deliveries, err := agents.Deliveries(ctx, d.DB, ids...)
	if err != nil {
		return nil, err
	}
	results, err := negotiated.Results(ctx, d.DB, ids...)
	if err != nil {
		return nil, err
	}
	now, err := d.Now(ctx)
	if err != nil {
		return nil, err
	}
	var sponsors []common.Address
	if err := d.DB.SelectContext(ctx, &sponsors, `SELECT address FROM sponsors`); err != nil {
		return nil, fmt.Errorf("load the sponsors: %w", err)
	}
	shown := make([]api.Job, len(jobs))
	for i, job := range jobs {
		shown[i] = d.join(job, deliveries[job.ID])
		if result, ok := results[job.ID]; ok && job.SubmittedAt != 0 {
			d.addResult(&shown[i], result)
		}
		shown[i].SecondsLeft, shown[i].Sponsored = SecondsLeft(shown[i], now), slices.Contains(sponsors, job.Client)
	}
	return shown, nil
}

// addResult shows what has come of fetching a seller's manifest.
func (d *Desk) addResult(job *api.Job, result negotiated.Result) {
	switch {
	case result.Verified:
		job.ManifestURL = new(d.ManifestURL(job.ID))
	case result.Reason != "":
		job.Reason = &result.Reason
	case job.Status == api.StatusSubmitted:
		job.Stage = stageCollecting
	}
}

func (d *Desk) join(job ledger.Job, delivery agents.Delivery) api.Job {
	shown := api.Job{
		ID: job.ID, ChainID: d.Escrow.ChainID, Agent: orNull(job.Listing), Buyer: job.Client.Hex(), Provider: job.Provider.Hex(),
		Description: job.Description, Budget: job.Budget.String(), Token: job.Token.Hex(), Policy: hexOrNull(job.Policy),
		Status: api.Status(job.Status), Stage: string(job.Status), Disputed: job.Disputed, Votes: int(job.Votes), Upheld: job.Upheld, Final: job.Final,
		ExpiredAt: timeOf(job.ExpiredAt), SubmittedAt: timeOrNull(job.SubmittedAt), ReleaseAt: timeOrNull(job.ReleaseAt()),
	}
	if job.SubmittedAt != 0 {
		shown.Deliverable = new(job.Deliverable.Hex())
	} else {
		shown.Reason = orNull(delivery.Reason)
	}
	if job.Status == escrow.Funded && delivery.Stage != "" {
		shown.Stage = string(delivery.Stage)
	}
	if job.Ours() {
		shown.ManifestURL = new(d.ManifestURL(job.ID))
	}
	for _, step := range job.Timeline {
		shown.Timeline = append(shown.Timeline, api.TimelineEntry{Stage: step.Name, At: timeOf(step.At), Block: orNull(step.Block), Tx: hexOrNull(step.Tx)})
	}
	return shown
}
