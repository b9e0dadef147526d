package hiring

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/negotiated"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/paging"
)

// refreshTimeout is how long a reader waits for the chain when the ledger has an answer too.
const refreshTimeout = time.Second

// Job returns a job as the chain has it now, or as the ledger last saw it if the chain is slow.
func (d *Desk) Job(ctx context.Context, id uint64) (api.Job, error) {
	job, err := d.current(ctx, id)
	if err != nil {
		return api.Job{}, err
	}
	return d.showJob(ctx, job)
}

// MirroredJob returns a job as the ledger has it, or [ledger.ErrNoJob].
func (d *Desk) MirroredJob(ctx context.Context, id uint64) (api.Job, error) {
	job, err := ledger.Get(ctx, d.DB, id)
	if err != nil {
		return api.Job{}, err
	}
	return d.showJob(ctx, job)
}

func (d *Desk) current(ctx context.Context, id uint64) (ledger.Job, error) {
	mirrored, err := ledger.Get(ctx, d.DB, id)
	if errors.Is(err, ledger.ErrNoJob) {
		job, _, err := d.refresh(ctx, id)
		return job, err
	}
	if err != nil || mirrored.Status.Ended() {
		return mirrored, err
	}
	ctx, cancel := context.WithTimeout(ctx, refreshTimeout)
	defer cancel()
	if job, _, err := d.refresh(ctx, id); err == nil {
		return job, nil
	}
	return mirrored, nil
}

func (d *Desk) refresh(ctx context.Context, id uint64) (ledger.Job, chain.Block, error) {
	at, err := d.Chain.Latest(ctx)
	if err != nil {
		return ledger.Job{}, at, err
	}
	job, err := d.Ledger.Refresh(ctx, at, id)
	if errors.Is(err, ledger.ErrNoJob) {
		err = fault.New(fault.NotFound, "job_not_found", "chain %d has no job %d: check the id, or wait until its createJob is mined", d.Escrow.ChainID, id)
	}
	return job, at, err
}

// Manifest returns the bytes that a job's deliverable is the hash of.
func (d *Desk) Manifest(ctx context.Context, id uint64) ([]byte, error) {
	job, err := d.current(ctx, id)
	if err != nil {
		return nil, err
	}
	manifest, err := agents.Manifest(ctx, d.DB, job)
	if err == nil && manifest == nil {
		manifest, err = negotiated.Manifest(ctx, d.DB, id)
	}
	switch {
	case err != nil || manifest != nil:
		return manifest, err
	case job.SubmittedAt == 0:
		return nil, fault.New(fault.NotFound, "manifest_not_found", "job %d is %s, and has a manifest only once it is submitted", id, job.Status)
	}
	return nil, fault.New(fault.NotFound, "manifest_not_found", "this server does not hold the manifest of job %d: its submit transaction has it, or says where it is", id)
}

// ListJobs returns a page of jobs, newest first.
func (d *Desk) ListJobs(ctx context.Context, params api.ListJobsParams) (api.JobPage, error) {
	filter, err := d.filterOf(ctx, params)
	if err != nil {
		return api.JobPage{}, err
	}
	jobs, err := ledger.List(ctx, d.DB, filter)
	if err != nil {
		return api.JobPage{}, err
	}
	jobs, next := paging.Cut(jobs, paging.Limit(params.Limit), func(job ledger.Job) string { return strconv.FormatUint(job.ID, 10) })
	items, err := d.showJobs(ctx, jobs...)
	return api.JobPage{Items: items, Next: next}, err
}

func (d *Desk) filterOf(ctx context.Context, params api.ListJobsParams) (filter ledger.Filter, err error) {
	filter = ledger.Filter{Status: (*escrow.Status)(params.Status), Limit: paging.Limit(params.Limit) + 1}
	if filter.Client, err = optionalAddress("buyer", params.Buyer); err != nil {
		return filter, err
	}
	if filter.Provider, err = optionalAddress("provider", params.Provider); err != nil {
		return filter, err
	}
	if params.Agent != nil {
		listing, err := d.Listings.Get(ctx, *params.Agent)
		if err != nil {
			return filter, err
		}
		filter.Listing = new(listing.Ref())
	}
	if params.Cursor != nil {
		before, err := paging.IDsBelow(params.Cursor)
		if err != nil {
			return filter, err
		}
		filter.Before = &before
	}
	return filter, nil
}

func optionalAddress(field string, text *string) (*common.Address, error) {
	if text == nil {
		return nil, nil
	}
	address, err := ParseAddress(field, *text)
	return &address, err
}
