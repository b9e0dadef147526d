package escrow

import (
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
)

// A Call is an unsigned transaction to one of the contracts.
type Call struct {
	Name string
	To   common.Address
	Data []byte
	// Gas is a limit that suffices on the real contracts. It is for a call that
	// cannot be estimated yet, because the steps before it are not mined.
	Gas uint64
}

// Msg returns the call as a message from an address, with its gas left to estimate.
func (c Call) Msg(from common.Address) ethereum.CallMsg {
	return ethereum.CallMsg{From: from, To: &c.To, Data: c.Data}
}

// Gas for each byte of a description: to store it, and to read the job back.
const (
	gasToStoreByte = 710
	gasToReadByte  = 70
)

// limit turns gas measured on the real contracts into a limit. It allows for a
// counter or balance that rises from zero, and for the 1/64 that each nested call keeps back.
func limit(measured int) uint64 {
	return uint64(measured+17_100) * 13 / 10
}

// Approve lets the commerce contract take an amount of the token.
func (e *Escrow) Approve(amount *big.Int) Call {
	return Call{"approve", e.Token, token.PackApprove(e.Commerce, amount), limit(45_957)}
}

// Transfer sends an amount of the token.
func (e *Escrow) Transfer(to common.Address, amount *big.Int) Call {
	return Call{"transfer", e.Token, token.PackTransfer(to, amount), limit(52_000)}
}

// CreateJob opens a job with the router as its evaluator and hook.
func (e *Escrow) CreateJob(job Job) Call {
	data := commerce.PackCreateJob(job.Provider, e.Router, word(job.ExpiredAt), job.Description, e.Router)
	if e.Token != e.defaultToken {
		data = commerce.PackCreateJobWithToken(job.Provider, e.Router, word(job.ExpiredAt), job.Description, e.Router, e.Token)
	}
	return Call{"createJob", e.Commerce, data, limit(245_261 + gasToStoreByte*len(job.Description))}
}

// RegisterJob binds the configured policy to a job.
func (e *Escrow) RegisterJob(job Job) Call {
	return Call{"registerJob", e.Router, router.PackRegisterJob(word(job.ID), e.Policy), limit(95_948 + gasToReadByte*len(job.Description))}
}

// SetBudget sets what funding the job will take.
func (e *Escrow) SetBudget(job Job, amount *big.Int) Call {
	return Call{"setBudget", e.Commerce, commerce.PackSetBudget(word(job.ID), amount, nil), limit(96_341)}
}

// Fund moves the amount into escrow, and reverts if the budget is any other.
func (e *Escrow) Fund(job Job, amount *big.Int) Call {
	return Call{"fund", e.Commerce, commerce.PackFund(word(job.ID), amount, nil), limit(88_410)}
}

// Cancel ends a job that is not funded.
func (e *Escrow) Cancel(job Job) Call {
	return Call{"cancel", e.Commerce, commerce.PackReject(word(job.ID), common.Hash{}, nil), limit(67_522)}
}

// Submit delivers a job and opens its dispute window.
func (e *Escrow) Submit(job Job, deliverable common.Hash, optParams []byte) Call {
	gas := limit(148_859 + gasToReadByte*len(job.Description) + 40*len(optParams))
	return Call{"submit", e.Commerce, commerce.PackSubmit(word(job.ID), deliverable, optParams), gas}
}

// Dispute asks the policy's voters to reject a delivery.
func (e *Escrow) Dispute(job Job) Call {
	return Call{"dispute", job.Policy, policy.PackDispute(word(job.ID)), limit(104_704 + gasToReadByte*len(job.Description))}
}

// SettleGas is the most that a settlement was measured to use.
const SettleGas = 138_960

// Settle carries out the policy's verdict.
func (e *Escrow) Settle(job Job) Call {
	return Call{"settle", e.Router, router.PackSettle(word(job.ID), nil), limit(SettleGas)}
}

// ClaimRefund returns an expired job's budget to its client.
func (e *Escrow) ClaimRefund(job Job) Call {
	return Call{"claimRefund", e.Commerce, commerce.PackClaimRefund(word(job.ID)), limit(61_957)}
}
