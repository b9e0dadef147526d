package sponsor

import (
	"fmt"
	"math"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents/negotiated"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/postgres"
)

const (
	// maxBatchGas lets about ten small hires, or four of the largest, share a transaction, well within the 16.7M that one may use.
	maxBatchGas = 8_000_000
	// maxGuesses is how many races a hire may lose. Someone who creates jobs on
	// every block wins nearly all, so after that the job is created first.
	maxGuesses = 2
)

// A part is which of its five calls a hire has in a batch.
type part string

const (
	// whole must name the job's id before it exists. If it guesses wrong it
	// reverts, since only a job's own buyer can register it, and only once.
	whole  part = "whole"
	create part = "create"
	// fund is the other four, for the id that create's receipt gave.
	fund part = "fund"
)

type hire struct {
	ID          string
	Provider    common.Address
	Description string
	Price       postgres.Big
	Tries       int
	Batch       int64
	Part        part
	JobID       uint64 `db:"job_id"`
	ExpiredAt   uint64 `db:"expired_at"`
	// LoadedState and LoadedBatch show whether its row has changed since it was read.
	LoadedState string `db:"loaded_state"`
	LoadedBatch int64  `db:"loaded_batch"`
}

func (h hire) label() string { return fmt.Sprintf("sponsored batch %d", h.Batch) }

// fundBy is the last chain time at which the hire's seller would take its funding.
func (h hire) fundBy() uint64 {
	quote, err := negotiated.Read(h.Description)
	if err != nil {
		return math.MaxUint64
	}
	return uint64(quote.Expires.Unix()) - 1
}

// gas is about what the hire's calls use.
func (h hire) gas() uint64 {
	size := uint64(len(h.Description))
	creating, funding := 260_000+720*size, 360_000+80*size
	return map[part]uint64{whole: creating + funding, create: creating, fund: funding}[h.Part]
}

func (h hire) calls(e *escrow.Escrow) []account.Call {
	job, price := escrow.Job{ID: h.JobID, Provider: h.Provider, Description: h.Description, ExpiredAt: h.ExpiredAt}, h.Price.Int
	calls := callsOf(e.CreateJob(job), e.RegisterJob(job), e.SetBudget(job, price), e.Approve(price), e.Fund(job, price))
	return map[part][]account.Call{whole: calls, create: calls[:1], fund: calls[1:]}[h.Part]
}

// nextBatch returns the oldest hire and those that can go with it, within one
// transaction's gas and the sponsor's tokens. It is empty if the tokens are too few for any.
func nextBatch(queued []hire, tokens *big.Int, lastJob, expiry uint64) (batch []hire, gas uint64) {
	next := queued[0].Part
	if next != fund && queued[0].Tries >= maxGuesses {
		next = create
	}
	left := new(big.Int).Set(tokens)
	for _, h := range queued {
		if (h.Part == fund) != (next == fund) {
			continue
		}
		if h.Part = next; next != fund {
			h.JobID, h.ExpiredAt = lastJob+1+uint64(len(batch)), expiry
		}
		if left.Sub(left, h.Price.Int).Sign() < 0 || gas+h.gas() > maxBatchGas {
			break
		}
		batch, gas = append(batch, h), gas+h.gas()
	}
	return batch, gas
}
