package escrow

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
)

// Jobs reads jobs at one block, in two requests at most. An id that no job has
// is left out of the result.
func (e *Escrow) Jobs(ctx context.Context, block uint64, ids ...uint64) (map[uint64]Job, error) {
	return e.jobs(ctx, e.client.Batch(block), block, ids)
}

// FinalJobs is [Escrow.Jobs] at a head's final block, and at no other block of that number.
func (e *Escrow) FinalJobs(ctx context.Context, head chain.Head, ids ...uint64) (map[uint64]Job, error) {
	return e.jobs(ctx, e.client.BatchOn(head.FinalHash), head.Final, ids)
}

func (e *Escrow) jobs(ctx context.Context, b *chain.Batch, block uint64, ids []uint64) (map[uint64]Job, error) {
	jobs, err := e.readJobs(ctx, b, ids)
	if err == nil {
		err = e.readPolicies(ctx, b, jobs)
	}
	if err != nil {
		return nil, fmt.Errorf("read jobs at block %d: %w", block, err)
	}
	return jobs, nil
}

func (e *Escrow) readJobs(ctx context.Context, b *chain.Batch, ids []uint64) (map[uint64]Job, error) {
	type reads struct {
		job           *chain.Result[bindings.CommerceJob]
		policy, token *chain.Result[common.Address]
	}
	pending := make(map[uint64]reads, len(ids))
	for _, id := range ids {
		pending[id] = reads{
			chain.View(b, e.Commerce, commerce.PackGetJob(word(id)), commerce.UnpackGetJob),
			chain.View(b, e.Router, router.PackJobPolicy(word(id)), router.UnpackJobPolicy),
			chain.Try(b, e.Commerce, commerce.PackJobPaymentToken(word(id)), commerce.UnpackJobPaymentToken),
		}
	}
	if err := b.Run(ctx); err != nil {
		return nil, err
	}
	jobs := make(map[uint64]Job, len(ids))
	for id, read := range pending {
		if read.job.Value.Id.Sign() == 0 { // an unknown id reads as zeros
			continue
		}
		job, err := jobOf(id, read.job.Value)
		if err != nil {
			return nil, err
		}
		job.Policy, job.Token = read.policy.Value, read.token.Value
		if revert, ok := errors.AsType[*chain.Revert](read.token.Err); ok && len(revert.Data) == 0 {
			job.Token = e.defaultToken // an older commerce contract has one token
		} else if read.token.Err != nil {
			return nil, fmt.Errorf("token of job %d: %w", id, read.token.Err)
		}
		jobs[id] = job
	}
	return jobs, nil
}

func jobOf(id uint64, raw bindings.CommerceJob) (Job, error) {
	if raw.Id.Cmp(word(id)) != 0 || int(raw.Status) >= len(statuses) || !raw.ExpiredAt.IsInt64() || !raw.SubmittedAt.IsInt64() {
		return Job{}, fmt.Errorf("the answer for job %d is not a job", id)
	}
	return Job{
		ID: id, Status: statuses[raw.Status],
		Client: raw.Client, Provider: raw.Provider, Evaluator: raw.Evaluator, Hook: raw.Hook,
		Description: strings.Clone(raw.Description[:min(len(raw.Description), MaxDescription+1)]),
		Budget:      raw.Budget, ExpiredAt: raw.ExpiredAt.Uint64(), SubmittedAt: raw.SubmittedAt.Uint64(), Deliverable: raw.Deliverable,
	}, nil
}

// readPolicies fills in what each job's policy knows. A policy is any contract
// that the router's owner lists, so one that lacks a view does not fail the read.
func (e *Escrow) readPolicies(ctx context.Context, b *chain.Batch, jobs map[uint64]Job) error {
	windows := map[common.Address]*chain.Result[uint64]{}
	var disputes []disputeReads
	for _, job := range jobs {
		for _, address := range e.possiblePolicies(job) {
			if known, ok := e.windows.Load(address); ok {
				windows[address] = &chain.Result[uint64]{Value: known.(uint64)}
			} else if windows[address] == nil {
				windows[address] = chain.Try(b, address, policy.PackDisputeWindow(), policy.UnpackDisputeWindow)
			}
			if job.SubmittedAt != 0 {
				disputes = append(disputes, readDispute(b, address, job.ID))
			}
		}
	}
	if err := b.Run(ctx); err != nil {
		return err
	}
	for address, window := range windows {
		if window.Err == nil {
			e.windows.Store(address, window.Value)
		}
	}
	for _, read := range disputes {
		if job := jobs[read.job]; read.submittedAt.Value == job.SubmittedAt {
			job.Policy, job.Disputed, job.Votes = read.policy, read.disputed.Value, read.votes.Value
			job.Upheld = read.check.Value.Verdict == verdictReject
			jobs[read.job] = job
		}
	}
	for id, job := range jobs {
		if window := windows[job.Policy]; window != nil {
			job.Window = window.Value
			jobs[id] = job
		}
	}
	return nil
}

// possiblePolicies is the job's policy or, once the router has forgotten it,
// the trusted ones: a policy remembers the jobs that were submitted under it.
func (e *Escrow) possiblePolicies(job Job) []common.Address {
	switch {
	case job.Policy != (common.Address{}):
		return []common.Address{job.Policy}
	case job.Status.Ended() && job.SubmittedAt != 0:
		return e.policies()
	}
	return nil
}

const verdictReject = 2

type disputeReads struct {
	job         uint64
	policy      common.Address
	submittedAt *chain.Result[uint64]
	disputed    *chain.Result[bool]
	votes       *chain.Result[uint16]
	check       *chain.Result[bindings.PolicyCheckOutput]
}

func readDispute(b *chain.Batch, address common.Address, id uint64) disputeReads {
	return disputeReads{
		id, address,
		chain.Try(b, address, policy.PackSubmittedAt(word(id)), policy.UnpackSubmittedAt),
		chain.Try(b, address, policy.PackDisputed(word(id)), policy.UnpackDisputed),
		chain.Try(b, address, policy.PackRejectVotes(word(id)), policy.UnpackRejectVotes),
		chain.Try(b, address, policy.PackCheck(word(id), nil), policy.UnpackCheck),
	}
}

func word(n uint64) *big.Int { return new(big.Int).SetUint64(n) }
