//go:build interop

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"math/rand/v2"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/marketplace/api"
)

// A chaosKind is a way to hire, and how such a job must end.
type chaosKind struct {
	name   string
	weight int
	ends   escrow.Status

	direct, sponsored, thirdParty, failing bool
	// votes is how many voters side with the buyer's dispute, if there is one. Two are a quorum.
	votes int
	// spoil makes the job inadmissible.
	spoil func(*escrow.Job)
}

var chaosKinds = []chaosKind{
	{name: "sponsored", weight: 5, ends: escrow.Completed, sponsored: true},
	{name: "wallet, through the API", weight: 4, ends: escrow.Completed},
	{name: "wallet, straight on chain", weight: 4, ends: escrow.Completed, direct: true},
	{name: "third party", weight: 2, ends: escrow.Completed, thirdParty: true},
	{name: "third party that fails at first", weight: 2, ends: escrow.Completed, thirdParty: true, failing: true, direct: true},
	{name: "disputed, upheld", weight: 2, ends: escrow.Rejected, votes: 2},
	{name: "disputed, not upheld", weight: 2, ends: escrow.Completed, votes: 1, direct: true},
	{name: "refused, underpaid", weight: 1, ends: escrow.Expired, direct: true, spoil: func(job *escrow.Job) { job.Budget = big.NewInt(1e17) }},
	{name: "refused, too little time", weight: 1, ends: escrow.Expired, direct: true, spoil: func(job *escrow.Job) { job.ExpiredAt -= 3100 }},
	{name: "refused, bad input", weight: 1, ends: escrow.Expired, direct: true, spoil: func(job *escrow.Job) { job.Description = `{"agent":"health","target":"nobody"}` }},
}

// A chaosHire is one customer's errand. Its target is its own, so its job can be found on chain.
type chaosHire struct {
	kind     chaosKind
	number   int
	target   string
	buyer    *chaosWallet
	setbacks int64

	id      atomic.Uint64
	done    atomic.Bool
	setback atomic.Value
}

func (h *chaosHire) String() string {
	return fmt.Sprintf("hire %d (%s), job %d", h.number, h.kind.name, h.id.Load())
}

// dealer deals one hire of each kind, and then shuffled decks in which each has its weight.
func (c *chaos) dealer(r *rand.Rand) func() *chaosHire {
	deck, dealt := append([]chaosKind(nil), chaosKinds...), 0
	return func() *chaosHire {
		if len(deck) == 0 {
			for _, kind := range chaosKinds {
				for range kind.weight {
					deck = append(deck, kind)
				}
			}
		}
		i := r.IntN(len(deck))
		dealt++
		h := &chaosHire{
			kind: deck[i], number: dealt, target: common.BigToAddress(big.NewInt(int64(0xabc0000 + dealt))).Hex(),
			buyer: c.buyers[dealt%len(c.buyers)], setbacks: 1 + r.Int64N(2),
		}
		deck = append(deck[:i], deck[i+1:]...)
		return h
	}
}

// pursue takes a hire as far as its customer has anything to do or wait for.
func (c *chaos) pursue(ctx context.Context, h *chaosHire) (err error) {
	defer func() {
		if h.done.Store(err == nil); ctx.Err() != nil {
			err = nil
		} else if err != nil {
			err = fmt.Errorf("%s: %w", h, err)
		}
	}()
	// A job has 3,000 s to be submitted in. A dispute has 900 s, and a hurried job little more to be funded in.
	leeway := uint64(1800)
	if h.kind.votes > 0 || h.kind.spoil != nil {
		leeway = 600
	}
	defer c.clock.hold(leeway)()

	if h.kind.sponsored {
		err = c.insist(ctx, h, func(client *api.ClientWithResponses) error {
			id, err := h.askSponsor(ctx, client)
			h.id.Store(id)
			return err
		})
	} else {
		err = c.pay(ctx, h)
	}
	if err != nil || h.kind.spoil != nil {
		return err
	}
	for c.history.submitted(h.id.Load()) == 0 {
		if !chaosSleep(ctx, chaosBlockTime) {
			return ctx.Err()
		}
	}
	return c.dispute(ctx, h)
}

// insist asks each server in turn until one obliges.
func (c *chaos) insist(ctx context.Context, h *chaosHire, ask func(*api.ClientWithResponses) error) error {
	for turn := h.number; ; turn++ {
		err := ask(c.servers[turn%len(c.servers)].api())
		if err == nil {
			return nil
		}
		h.setback.Store(err.Error())
		if h.kind.sponsored {
			c.tally.add(chaosRepeats, 1)
		}
		if !chaosSleep(ctx, time.Second) {
			return ctx.Err()
		}
	}
}

const (
	chaosRepeats  = "seen: sponsored requests repeated"
	chaosSetbacks = "seen: calls that the endpoint failed"
)

func (h *chaosHire) askSponsor(ctx context.Context, client *api.ClientWithResponses) (uint64, error) {
	response, err := client.CreateSponsoredHireWithResponse(ctx,
		&api.CreateSponsoredHireParams{IdempotencyKey: new(fmt.Sprint("chaos-hire-", h.number))}, api.SponsoredRequest{Agent: "health", Target: &h.target})
	if err != nil {
		return 0, err
	}
	if response.JSON201 == nil {
		return 0, fmt.Errorf("sponsored hire: %s", response.Body)
	}
	return response.JSON201.ID, nil
}

// pay creates and funds a job from the hire's wallet.
func (c *chaos) pay(ctx context.Context, h *chaosHire) error {
	h.buyer.Lock()
	defer h.buyer.Unlock()
	agent, provider := "health", c.provider()
	if h.kind.thirdParty {
		agent, provider = c.shop.ref, c.shop.account()
	}
	if h.kind.failing {
		left := new(atomic.Int64)
		left.Store(h.setbacks)
		c.setbacks.Store(h.target, left)
	}
	if !h.kind.direct {
		return c.payAsDirected(ctx, h, agent)
	}

	now, err := c.chain.Latest(ctx)
	if err != nil {
		return err
	}
	e := c.escrow
	job := escrow.Job{Provider: provider, Budget: oneToken, ExpiredAt: now.Time + e.Window + 3600, Description: fmt.Sprintf(`{"agent":%q,"target":%q}`, agent, h.target)}
	if h.kind.spoil != nil {
		h.kind.spoil(&job)
	}
	if job.ID, err = c.create(ctx, h, e.CreateJob(job)); err != nil {
		return err
	}
	_, err = h.buyer.send(ctx, e.Approve(job.Budget), e.RegisterJob(job), e.SetBudget(job, job.Budget), e.Fund(job, job.Budget))
	return err
}

func (c *chaos) payAsDirected(ctx context.Context, h *chaosHire, agent string) error {
	var calls []escrow.Call
	buyer := h.buyer.address().Hex()
	err := c.insist(ctx, h, func(client *api.ClientWithResponses) error {
		response, err := client.CreateQuoteWithResponse(ctx, api.QuoteRequest{Agent: agent, Buyer: buyer, Target: h.target})
		if err != nil {
			return err
		}
		if response.JSON200 == nil {
			return fmt.Errorf("quote: %s", response.Body)
		}
		calls = chaosCalls(response.JSON200.Transactions)
		return nil
	})
	if err != nil {
		return err
	}
	id, err := c.create(ctx, h, calls...)
	if err != nil {
		return err
	}
	err = c.insist(ctx, h, func(client *api.ClientWithResponses) error {
		response, err := client.GetActionsWithResponse(ctx, id, &api.GetActionsParams{Address: buyer})
		if err != nil {
			return err
		}
		if response.JSON200 == nil || len(response.JSON200.Transactions) == 0 {
			return fmt.Errorf("actions: %s", response.Body)
		}
		calls = chaosCalls(response.JSON200.Transactions)
		return nil
	})
	if err == nil {
		_, err = h.buyer.send(ctx, calls...)
	}
	return err
}

func (c *chaos) create(ctx context.Context, h *chaosHire, calls ...escrow.Call) (uint64, error) {
	logs, err := h.buyer.send(ctx, calls...)
	if err != nil {
		return 0, err
	}
	ids := escrow.CreatedJobs(c.escrow.Commerce, logs)
	if len(ids) != 1 {
		return 0, fmt.Errorf("it created the jobs %v", ids)
	}
	h.id.Store(ids[0])
	return ids[0], nil
}

func chaosCalls(transactions []api.Transaction) (calls []escrow.Call) {
	for _, tx := range transactions {
		calls = append(calls, escrow.Call{Name: tx.Name, To: common.HexToAddress(tx.To), Data: hexutil.MustDecode(tx.Data), Gas: tx.Gas})
	}
	return calls
}

func (c *chaos) dispute(ctx context.Context, h *chaosHire) error {
	if h.kind.votes == 0 {
		return nil
	}
	id := h.id.Load()
	call := c.escrow.Dispute(escrow.Job{ID: id, Policy: c.escrow.Policy})
	err := h.buyer.sendOne(ctx, call)
	call.Name, call.Data, call.Gas = "vote", bindings.NewPolicy().PackVoteReject(new(big.Int).SetUint64(id)), 300_000
	for i := 0; i < h.kind.votes && err == nil; i++ {
		err = c.voters[(h.number+i)%len(c.voters)].sendOne(ctx, call)
	}
	return err
}

// answerFitfully is the shop's endpoint. It never gives the same answer twice.
func (c *chaos) answerFitfully(w http.ResponseWriter, _ *http.Request, call hook) {
	if left, ok := c.setbacks.Load(call.Body["target"]); ok && left.(*atomic.Int64).Add(-1) >= 0 {
		if c.tally.add(chaosSetbacks, 1)%2 == 0 {
			panic(http.ErrAbortHandler)
		}
		http.Error(w, "<html>Bad gateway</html>", http.StatusBadGateway)
		return
	}
	_ = json.NewEncoder(w).Encode(map[string]any{"echo": call.Body["target"], "call": c.tally.add("seen: calls that the endpoint answered", 1)})
}
