package escrow

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"
)

// MaxDescription is the longest description that the ecosystem's providers take.
// The contracts have no limit.
const MaxDescription = 4096

// A Status is a job's state in the commerce contract. Time alone never changes it.
type Status string

// The statuses. Rejected is both a cancelled job and a lost dispute.
const (
	Open      Status = "open"
	Funded    Status = "funded"
	Submitted Status = "submitted"
	Completed Status = "completed"
	Rejected  Status = "rejected"
	Expired   Status = "expired"
)

// statuses is in the contract's order.
var statuses = []Status{Open, Funded, Submitted, Completed, Rejected, Expired}

// Ended reports whether no transaction can change the job any more.
func (s Status) Ended() bool {
	return s == Completed || s == Rejected || s == Expired
}

// A Job is all that the contracts hold about one job at one block. Times are Unix seconds.
type Job struct {
	ID        uint64
	Status    Status
	Client    common.Address
	Provider  common.Address
	Evaluator common.Address
	Hook      common.Address
	// Description is a stranger's bytes, cut one byte past [MaxDescription].
	Description string
	Token       common.Address
	Budget      *big.Int
	ExpiredAt   uint64
	SubmittedAt uint64
	Deliverable common.Hash

	// Policy is zero until the job is registered. The router forgets it when the job ends.
	Policy common.Address
	// Window is Policy's dispute window in seconds, or 0 if it states none.
	Window   uint64
	Disputed bool
	// Votes counts the voters who side with the dispute.
	Votes uint16
	// Upheld means that the votes reached the quorum, so settling refunds the client.
	Upheld bool
}

// Same reports whether two readings are of one job. A reorg can give an id to another.
func (j Job) Same(other Job) bool {
	return j.ID == other.ID && j.Client == other.Client && j.Description == other.Description
}

// Equal reports whether nothing differs between two readings.
func (j Job) Equal(other Job) bool {
	sameBudget := j.Budget.Cmp(other.Budget) == 0
	j.Budget, other.Budget = nil, nil
	return sameBudget && j == other
}

// ReleaseAt returns when the dispute window closes, or 0 if none has opened.
func (j Job) ReleaseAt() uint64 {
	if j.SubmittedAt == 0 || j.Window == 0 {
		return 0
	}
	return j.SubmittedAt + j.Window
}

// DueAt returns from when anyone can end the job in its natural way: by
// settling it if it was delivered, by refunding it if not. It is 0 for never.
func (j Job) DueAt() uint64 {
	switch {
	case j.Status == Funded:
		return j.ExpiredAt
	case j.Status == Submitted && j.Upheld:
		return j.SubmittedAt
	case j.Status == Submitted:
		return j.ReleaseAt()
	}
	return 0
}

// Due reports whether [Job.DueAt] has come.
func (j Job) Due(now uint64) bool {
	return j.DueAt() != 0 && now >= j.DueAt()
}
