package escrow

import (
	"context"
	"math/big"
	"sync"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/hirehall/hirehall/internal/bindings"
)

// StepDisputed is the one step in a job's life that is not a [Status].
const StepDisputed = "disputed"

// A Sighting is a log that names a job.
type Sighting struct {
	Job uint64
	// Step is the status that the job entered, [StepDisputed], or empty for a lesser change.
	Step  string
	Block uint64
	// Time is the block's, or 0 if the node leaves it out of logs.
	Time uint64
	Tx   common.Hash
}

// Sightings returns the jobs that a range of blocks is known to have touched.
// Nodes may withhold logs, so any number may be missing.
func (e *Escrow) Sightings(ctx context.Context, from, to uint64) (sightings []Sighting, answered bool) {
	logs, answered := e.client.RecentLogs(ctx, from, to, append(e.policies(), e.Commerce, e.Router)...)
	for _, log := range logs {
		if id, step, ok := jobEvent(&log); ok {
			sightings = append(sightings, Sighting{id, step, log.BlockNumber, log.BlockTimestamp, log.TxHash})
		}
	}
	return sightings, answered
}

// CreatedJobs returns the ids of the jobs that a transaction created, in order.
// Only its logs can tell: others share the job counter.
func CreatedJobs(commerce common.Address, logs []*types.Log) (ids []uint64) {
	for _, log := range logs {
		if id, step, ok := jobEvent(log); ok && step == string(Open) && log.Address == commerce {
			ids = append(ids, id)
		}
	}
	return ids
}

func jobEvent(log *types.Log) (id uint64, step string, ok bool) {
	if len(log.Topics) < 2 || log.Removed || !log.Topics[1].Big().IsInt64() {
		return 0, "", false
	}
	step, ok = eventSteps()[log.Topics[0]]
	return log.Topics[1].Big().Uint64(), step, ok
}

// eventSteps has the events whose first topic is a job's id.
var eventSteps = sync.OnceValue(func() map[common.Hash]string {
	steps := map[common.Hash]string{}
	add := func(contract *bind.MetaData, event, step string) {
		parsed, err := contract.ParseABI()
		if err != nil {
			panic(err) // generated code
		}
		steps[parsed.Events[event].ID] = step
	}
	add(&bindings.CommerceMetaData, bindings.CommerceJobCreatedEventName, string(Open))
	add(&bindings.CommerceMetaData, bindings.CommerceProviderSetEventName, "")
	add(&bindings.CommerceMetaData, bindings.CommerceBudgetSetEventName, "")
	add(&bindings.RouterMetaData, bindings.RouterJobRegisteredEventName, "")
	add(&bindings.CommerceMetaData, bindings.CommerceJobFundedEventName, string(Funded))
	add(&bindings.CommerceMetaData, bindings.CommerceJobSubmittedEventName, string(Submitted))
	add(&bindings.PolicyMetaData, bindings.PolicyDisputedEventName, StepDisputed)
	add(&bindings.PolicyMetaData, bindings.PolicyVoteCastEventName, "")
	add(&bindings.CommerceMetaData, bindings.CommerceJobCompletedEventName, string(Completed))
	add(&bindings.CommerceMetaData, bindings.CommerceJobRejectedEventName, string(Rejected))
	add(&bindings.CommerceMetaData, bindings.CommerceJobExpiredEventName, string(Expired))
	return steps
})

// Released returns what the transaction that settled a job paid its provider,
// or nil if the node has no such receipt. The fee is the one in force at
// settlement, so the job's own state does not tell.
func (e *Escrow) Released(ctx context.Context, id uint64, settlement common.Hash) (*big.Int, error) {
	receipts, err := e.client.Receipts(ctx, settlement)
	if err != nil || receipts[0] == nil {
		return nil, err
	}
	for _, log := range receipts[0].Logs {
		if log.Address != e.Commerce || len(log.Topics) == 0 {
			continue
		}
		if payment, err := commerce.UnpackPaymentReleasedEvent(log); err == nil && payment.JobId.Cmp(word(id)) == 0 {
			return payment.Amount, nil
		}
	}
	return nil, nil
}
