package sponsor

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
)

// These bound the gas, which grows with each byte and which no budget counts.
const (
	maxInput = 512
	// maxDescription leaves room for what a seller's signed quote adds to the input.
	maxDescription = 1536
)

// An order is one request for a hire.
type order struct {
	visitor []byte
	// key is the hash of the idempotency key, if one was given, and body that of the request.
	key  sql.Null[[]byte]
	body []byte
}

// Hire checks a request, counts it against the limits and queues it, and returns
// the hire's id. From then on the hire goes ahead, whether or not anyone waits.
func (s *Sponsor) Hire(ctx context.Context, ip, idempotencyKey string, request api.SponsoredRequest) (string, error) {
	if !s.hires() {
		return "", fault.New(fault.NotFound, "sponsorship_off", "this marketplace sponsors no hires: hire with your own wallet")
	}
	body, err := json.Marshal(request)
	if err != nil {
		return "", err
	}
	o := order{visitor: s.visitorOf(ip), key: sql.Null[[]byte]{V: digest([]byte(idempotencyKey)), Valid: idempotencyKey != ""}, body: digest(body)}
	if id, err := o.earlier(ctx, s.desk.DB); id != "" || err != nil {
		return id, err
	}

	listing, err := s.desk.Listings.Get(ctx, request.Agent)
	if err != nil {
		return "", err
	}
	if err := s.sponsors(listing); err != nil {
		return "", err
	}
	// Asking first keeps a refusal quick. It is asked again under the lock.
	if id, err := s.admit(ctx, s.desk.DB, o, escrow.Job{Budget: listing.Price}); id != "" || err != nil {
		return id, err
	}
	task := taskOf(request, listing)
	// Input that cannot be written at all is for the draft to explain.
	if input, err := agents.Description(listing.Ref(), task); err == nil && len(input) > maxInput {
		return "", fault.New(fault.Invalid, "invalid_input", "a sponsored hire's input may take %d bytes: shorten the target or the options", maxInput)
	}
	job, err := s.desk.Draft(ctx, listing, s.address, task)
	if err != nil {
		return "", err
	}
	if len(job.Description) > maxDescription {
		return "", fault.New(fault.Invalid, "invalid_input", "a sponsored hire's signed quote may take %d bytes: shorten the input, or hire with your own wallet", maxDescription)
	}
	return s.enqueue(ctx, o, job)
}

// taskOf uses the example where the visitor gives no target, with the visitor's options over its own.
func taskOf(request api.SponsoredRequest, listing listings.Listing) agents.Task {
	if request.Target != nil && strings.TrimSpace(*request.Target) != "" {
		return agents.Task{Target: strings.TrimSpace(*request.Target), Options: request.Options}
	}
	task := agents.Task{Target: listing.Example.Target, Options: map[string]json.RawMessage{}}
	maps.Copy(task.Options, listing.Example.Options)
	maps.Copy(task.Options, request.Options)
	return task
}

// admit returns the order's earlier hire if it has one, or else an error if the limits leave no room for it.
func (s *Sponsor) admit(ctx context.Context, q sqlx.QueryerContext, o order, job escrow.Job) (earlier string, err error) {
	left, err := s.allowanceOf(ctx, q, o.visitor)
	if err != nil {
		return "", err
	}
	// A repeat may have been stored a moment ago, and have taken the last of a limit.
	if earlier, err = o.earlier(ctx, q); earlier != "" || err != nil {
		return earlier, err
	}
	return "", left.covers(job.Budget)
}

func (s *Sponsor) enqueue(ctx context.Context, o order, job escrow.Job) (id string, err error) {
	err = postgres.InTx(ctx, s.desk.DB, func(tx *sqlx.Tx) (err error) {
		if err := postgres.Lock(ctx, tx, "sponsor limits"); err != nil {
			return err
		}
		if id, err = s.admit(ctx, tx, o, job); id != "" || err != nil {
			return err
		}
		id = rand.Text()
		_, err = tx.ExecContext(ctx, `
			INSERT INTO sponsored_hires (id, visitor, idempotency_key, request_hash, provider, description, price) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
			id, o.visitor, o.key, o.body, job.Provider, []byte(job.Description), postgres.Big{Int: job.Budget})
		return err
	})
	return id, err
}

// earlier returns the hire that has this order's idempotency key, or "". One that failed frees its key.
func (o order) earlier(ctx context.Context, q sqlx.QueryerContext) (id string, err error) {
	var same bool
	err = q.QueryRowxContext(ctx, `SELECT id, request_hash = $3 FROM sponsored_hires WHERE visitor = $1 AND idempotency_key = $2 AND state <> 'failed'`,
		o.visitor, o.key, o.body).Scan(&id, &same)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return "", nil
	case err != nil:
		return "", fmt.Errorf("look up the idempotency key: %w", err)
	case !same:
		return "", fault.New(fault.Conflict, "idempotency_conflict", "this Idempotency-Key was used with another body: give each hire a key of its own")
	}
	return id, nil
}

// Await is [Sponsor.Job], after waiting up to 20 s for the hire to be funded.
func (s *Sponsor) Await(ctx context.Context, id string) (job *api.Job, err error) {
	err = await(ctx, func() (bool, error) {
		job, err = s.Job(ctx, id)
		return job != nil, err
	})
	return job, err
}

// Job returns a hire's job, or nil until the finalized chain holds it: before
// that, its id could still become someone else's.
func (s *Sponsor) Job(ctx context.Context, id string) (*api.Job, error) {
	var (
		state, reason string
		jobID         uint64
	)
	err := s.desk.DB.QueryRowContext(ctx, `SELECT state, reason, job_id FROM sponsored_hires WHERE id = $1`, id).Scan(&state, &reason, &jobID)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return nil, fault.New(fault.NotFound, "hire_not_found", "there is no such sponsored hire: check its Location")
	case err != nil:
		return nil, fmt.Errorf("load a sponsored hire: %w", err)
	case state == "failed":
		return nil, fault.New(fault.Unavailable, "sponsor_failed", "%s. It does not count against your limit: try again later", reason)
	case state != "funded":
		return nil, nil
	}
	job, err := s.desk.Job(ctx, jobID)
	return &job, err
}

func digest(data []byte) []byte {
	sum := sha256.Sum256(data)
	return sum[:]
}
