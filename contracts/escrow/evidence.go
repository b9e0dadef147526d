package escrow

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/hirehall/hirehall/contracts/chain"
)

// Evidence is what a chain holds about a job's delivery. Reading it takes only
// the commerce contract's address, so it serves a reader who trusts no [Deployment].
type Evidence struct {
	ChainID  uint64
	Commerce common.Address
	// Job lacks its token, and of its policy has at most the address.
	Job Job
	// Routed means that the job's evaluator answers as a router does.
	Routed bool

	client *chain.Client
	block  uint64
}

// ReadEvidence reads a job at the latest block. An unknown id is an error.
func ReadEvidence(ctx context.Context, client *chain.Client, commerceAddress common.Address, id uint64) (*Evidence, error) {
	chainID, err := client.ChainID(ctx)
	if err != nil {
		return nil, err
	}
	block, err := client.BlockNumber(ctx)
	if err != nil {
		return nil, err
	}
	b := client.Batch(block)
	raw := chain.Try(b, commerceAddress, commerce.PackGetJob(word(id)), commerce.UnpackGetJob)
	switch err := b.Run(ctx); {
	case err != nil:
		return nil, fmt.Errorf("read job %d: %w", id, err)
	case raw.Err != nil:
		return nil, fmt.Errorf("%s is not a commerce contract on chain %d: check the address and the node", commerceAddress, chainID)
	case raw.Value.Id.Sign() == 0:
		return nil, fmt.Errorf("the commerce contract %s on chain %d has no job %d: check the id", commerceAddress, chainID, id)
	}
	job, err := jobOf(id, raw.Value)
	if err != nil {
		return nil, err
	}
	bound := chain.Try(b, job.Evaluator, router.PackJobPolicy(word(id)), router.UnpackJobPolicy)
	if err := b.Run(ctx); err != nil {
		return nil, fmt.Errorf("read the policy of job %d: %w", id, err)
	}
	job.Policy = bound.Value
	return &Evidence{ChainID: chainID, Commerce: commerceAddress, Job: job, Routed: bound.Err == nil, client: client, block: block}, nil
}

// A Testimony is what a contract says when asked whether it was a job's policy.
type Testimony int

// The testimonies.
const (
	// PolicySilent is a contract that keeps no record that we can read.
	PolicySilent Testimony = iota
	// PolicyDenied is no contract, or one with no such submission from the job's router.
	PolicyDenied
	// PolicyClaimed is one that recalls the submission, but that the router does
	// not list. It may have been retired, or be an impostor.
	PolicyClaimed
	// PolicyConfirmed is one that recalls the submission, and that the router lists.
	PolicyConfirmed
)

// AskPolicy asks a contract whether the job was submitted under it, which is
// all that can be done once the router has forgotten the job.
func (e *Evidence) AskPolicy(ctx context.Context, address common.Address) (Testimony, error) {
	b := e.client.Batch(e.block)
	var (
		code        = b.Code(address)
		submittedAt = chain.Try(b, address, policy.PackSubmittedAt(word(e.Job.ID)), policy.UnpackSubmittedAt)
		itsRouter   = chain.Try(b, address, policy.PackRouter(), policy.UnpackRouter)
		listed      = chain.Try(b, e.Job.Evaluator, router.PackPolicyWhitelist(address), router.UnpackPolicyWhitelist)
	)
	if err := b.Run(ctx); err != nil {
		return PolicySilent, fmt.Errorf("ask policy %s about job %d: %w", address, e.Job.ID, err)
	}
	switch answered := submittedAt.Err == nil && itsRouter.Err == nil; {
	case len(code.Value) == 0:
		return PolicyDenied, nil
	case !answered:
		return PolicySilent, nil
	case submittedAt.Value != e.Job.SubmittedAt || itsRouter.Value != e.Job.Evaluator:
		return PolicyDenied, nil
	case !listed.Value:
		return PolicyClaimed, nil
	}
	return PolicyConfirmed, nil
}

// OptParams returns what the provider sent along with its submit, from the
// receipt of that transaction. The call may have been direct or inside another.
func (e *Evidence) OptParams(ctx context.Context, tx common.Hash) ([]byte, error) {
	receipts, err := e.client.Receipts(ctx, tx)
	if err != nil {
		return nil, err
	}
	if receipts[0] == nil {
		return nil, fmt.Errorf("the node knows no transaction %s on chain %d: check the hash, or ask a node that keeps old receipts", tx, e.ChainID)
	}
	return optParamsIn(receipts[0], e.Commerce, e.Job.ID)
}

// submitSearch is how many blocks back a submit is looked for. Some nodes keep logs for little longer.
const submitSearch = 64

// OptParams returns what came with a job's submit, from the receipt of that
// transaction if it is not zero, or else from the policies' latest logs. No
// contract stores it, so nil, for unknown, is a usual answer.
func (e *Escrow) OptParams(ctx context.Context, id uint64, submit common.Hash) []byte {
	if submit != (common.Hash{}) {
		if receipts, err := e.client.Receipts(ctx, submit); err == nil && receipts[0] != nil {
			if optParams, err := optParamsIn(receipts[0], e.Commerce, id); err == nil {
				return optParams
			}
		}
	}
	head, err := e.client.BlockNumber(ctx)
	if err != nil {
		return nil
	}
	logs, _ := e.client.RecentLogs(ctx, head-min(head, submitSearch), head, e.policies()...)
	for _, log := range logs {
		if len(log.Topics) < 2 || log.Removed || log.Topics[1].Big().Cmp(word(id)) != 0 {
			continue
		}
		if event, err := policy.UnpackJobInitialisedEvent(&log); err == nil {
			return event.OptParams
		}
	}
	return nil
}

func optParamsIn(receipt *types.Receipt, commerce common.Address, job uint64) ([]byte, error) {
	// Any contract can log a JobInitialised. The policy's is the one just before the commerce contract's own log.
	var previous *types.Log
	for _, log := range receipt.Logs {
		if id, step, _ := jobEvent(log); log.Address != commerce || id != job || step != string(Submitted) {
			previous = log
			continue
		}
		if previous != nil {
			if event, err := policy.UnpackJobInitialisedEvent(previous); err == nil {
				return event.OptParams, nil
			}
		}
		return nil, fmt.Errorf("transaction %s submitted job %d, but no policy logged what came with it", receipt.TxHash, job)
	}
	return nil, fmt.Errorf("transaction %s did not submit job %d", receipt.TxHash, job)
}
