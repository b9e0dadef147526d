package sponsor

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/postgres"
)

// maxTries bounds the gas that one hire can waste before its job is created, and again after.
const maxTries = 8

// timeToLand is the seconds that a seller's quote must have left for its hire to be sent.
const timeToLand = 30

// hireSequence orders the batches' nonces, apart from the admin's and the hosted relay's.
var hireSequence = big.NewInt(1)

// lostRace are the ways in which a batch reverts when its guess names another job.
var lostRace = []string{"NotJobClient", "JobNotOpen", "PolicyAlreadySet", "InvalidNonce"}

// jobUnseen are the ways in which funding reverts on a node that has not seen the job created.
var jobUnseen = []string{"InvalidJob", "NotJobClient", "InvalidNonce"}

// Dispatch concludes the batch in flight once it is final, and then sends the next.
func (s *Sponsor) Dispatch(ctx context.Context) error {
	var busy bool
	err := s.desk.DB.GetContext(ctx, &busy, `SELECT EXISTS (SELECT FROM sponsored_hires WHERE state IN ('queued', 'sent'))`)
	if err != nil || !busy || s.terms.Key == nil {
		return err
	}
	// This transaction only holds the lock, which a restart of the database takes away unseen: see move.
	return postgres.InTx(ctx, s.desk.DB, func(tx *sqlx.Tx) error {
		if err := postgres.Lock(ctx, tx, "sponsor dispatch"); err != nil {
			return err
		}
		at, err := s.desk.Chain.Latest(ctx)
		if err != nil {
			return err
		}
		if concluded, err := s.conclude(ctx, at); err != nil || !concluded {
			return err
		}
		return s.sendNext(ctx, at)
	})
}

// conclude reports whether no batch is in flight any more. A failed one is
// waited on too: until it is final, a reorg could still make it succeed.
func (s *Sponsor) conclude(ctx context.Context, at chain.Block) (bool, error) {
	sent, err := s.load(ctx, "sent")
	if err != nil || len(sent) == 0 {
		return true, err
	}
	outcomes, err := s.desk.Intents.Outcomes(ctx, sent[0].label())
	if err != nil {
		return false, err
	}
	outcome, stored := outcomes[sent[0].label()]
	if stored && (!outcome.Final || at.Number < outcome.Block) {
		return false, nil
	}

	if outcome.Err != nil {
		s.log.Info("a sponsored batch failed", "batch", sent[0].Batch, "err", outcome.Err)
	}
	if sent[0].Part == create {
		if ids := escrow.CreatedJobs(s.desk.Escrow.Commerce, outcome.Logs); len(ids) == len(sent) {
			for i := range sent {
				sent[i].Part, sent[i].JobID, sent[i].Tries = fund, ids[i], 0
			}
		}
		return true, s.save(ctx, sent, "queued", "")
	}

	// The chain decides, and not the outcome, since anyone who saw the intent could have sent it first.
	funded, err := s.isFunded(ctx, at, sent[0])
	switch {
	case err != nil:
		return false, err
	case funded:
		return true, s.save(ctx, sent, "funded", "")
	case stored && outcome.Err == nil:
		return false, fmt.Errorf("%s succeeded, but block %d does not show its job %d funded", sent[0].label(), at.Number, sent[0].JobID)
	}
	return true, s.save(ctx, sent, "queued", "")
}

func (s *Sponsor) isFunded(ctx context.Context, at chain.Block, h hire) (bool, error) {
	jobs, err := s.desk.Escrow.Jobs(ctx, at.Number, h.JobID)
	if job := jobs[h.JobID]; err != nil || job.Description != h.Description || job.ExpiredAt != h.ExpiredAt || job.Status == escrow.Open {
		return false, err
	}
	// An earlier hire of the same input may have the job, if the guess came from a lagging node.
	var ours bool
	err = s.desk.DB.GetContext(ctx, &ours, `
		SELECT EXISTS (SELECT FROM sponsors WHERE address = $2) AND NOT EXISTS (SELECT FROM sponsored_hires WHERE state = 'funded' AND job_id = $1)`,
		h.JobID, jobs[h.JobID].Client)
	return ours, err
}

func (s *Sponsor) sendNext(ctx context.Context, at chain.Block) error {
	// Five minutes is well within the time for which a listing's price holds. A job that is
	// created has its price, and after half an hour still has time to be delivered in.
	_, err := s.desk.DB.ExecContext(ctx, `
		UPDATE sponsored_hires SET state = 'failed', reason = 'The sponsor could not get the hire mined'
		WHERE state = 'queued' AND (tries >= $1 OR created_at < now() - CASE part WHEN 'fund' THEN interval '30 minutes' ELSE interval '5 minutes' END)`, maxTries)
	if err != nil {
		return err
	}
	queued, err := s.load(ctx, "queued")
	if err != nil || len(queued) == 0 {
		return err
	}
	stale := slices.DeleteFunc(slices.Clone(queued), func(h hire) bool { return at.Time+timeToLand <= h.fundBy() })
	if len(stale) > 0 { // the others go on the next turn
		return s.save(ctx, stale, "failed", "The seller's quote ran out before the sponsor could fund the hire")
	}
	purse, err := s.desk.Escrow.Purse(ctx, at.Number, s.address)
	if err != nil {
		return err
	}
	lastJob, err := s.desk.Escrow.LastJob(ctx, at.Number)
	if err != nil {
		return err
	}
	batch, gas := nextBatch(queued, purse.Tokens, lastJob, s.desk.Expiry(at))
	if len(batch) == 0 {
		s.log.Error("the sponsor is out of tokens", "account", s.address)
		return s.save(ctx, queued[:1], "failed", "The sponsor is out of tokens")
	}
	return s.send(ctx, at, batch, gas)
}

func (s *Sponsor) send(ctx context.Context, at chain.Block, batch []hire, gas uint64) error {
	var number int64
	if err := s.desk.DB.GetContext(ctx, &number, `SELECT nextval('sponsored_batches')`); err != nil {
		return err
	}
	intent, err := s.intent(ctx, at, hire{Batch: number}.label(), hireSequence, gas)
	if err != nil {
		return err
	}
	for i := range batch {
		batch[i].Batch, batch[i].Tries = number, batch[i].Tries+1
		intent.Expiry = min(intent.Expiry, batch[i].fundBy()) // a slow batch must fail, not fund a job that is ignored
		intent.Calls = append(intent.Calls, batch[i].calls(s.desk.Escrow)...)
	}
	intent.Admit = func(tx *sqlx.Tx) error { return markSent(ctx, tx, batch) }

	err = s.desk.Intents.Send(ctx, at, intent)
	failure, failed := errors.AsType[*account.Failure](err)
	switch {
	case !failed:
		return err
	case failure.Name == "IntentExpired" || batch[0].Part == fund && slices.Contains(jobUnseen, failure.Name):
		// One of the nodes is behind. No gas was spent, and failing would leave a created job unfunded.
		for i := range batch {
			batch[i].Tries--
		}
		fallthrough
	case slices.Contains(lostRace, failure.Name):
		return s.save(ctx, batch, "queued", "")
	}
	s.log.Error("the sponsor cannot hire: is its address an account, with gas money?", "account", s.address, "err", err)
	return s.save(ctx, batch, "failed", "The sponsor's transaction would fail with "+failure.Name)
}
