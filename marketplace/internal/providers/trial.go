package providers

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/remote"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/hiring"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
)

// Test calls a listing's endpoint with its example, for its owner.
func (o *Office) Test(ctx context.Context, token, ref string) (api.TestCall, error) {
	_, l, err := o.listingOf(ctx, token, ref)
	if err != nil {
		return api.TestCall{}, err
	}
	if _, underWay := o.testing.LoadOrStore(l.Ref(), nil); underWay {
		return api.TestCall{}, fault.New(fault.Conflict, "test_under_way", "a test call of this listing is under way, and may take 60 s: wait for its outcome")
	}
	defer o.testing.Delete(l.Ref())
	return o.test(ctx, l)
}

// test returns an error only for a failure of our own, which says nothing of the endpoint.
func (o *Office) test(ctx context.Context, l listings.Listing) (api.TestCall, error) {
	test := listings.Test{At: time.Now()}
	answer, err := o.call(ctx, l)
	test.Milliseconds = time.Since(test.At).Milliseconds()

	refusal, refused := errors.AsType[*agents.Refusal](err)
	setback, failed := errors.AsType[*agents.Setback](err)
	switch {
	case ctx.Err() != nil:
		return api.TestCall{}, ctx.Err()
	case err == nil:
		test.Passed, test.Detail = true, fmt.Sprintf("it answered with %d bytes", len(answer))
	case refused:
		test.Detail = "it refused the example: " + refusal.Reason
	case failed:
		test.Detail = setback.Reason
	default:
		return api.TestCall{}, err
	}
	test.Detail = fault.Storable(test.Detail)
	shown := hiring.ShowTest(test)
	if test.Passed {
		shown.Content = new(strings.ToValidUTF8(fmt.Sprintf("%.2000s", answer), "?"))
	}
	return shown, o.Desk.Listings.RecordTest(ctx, l, test)
}

func (o *Office) call(ctx context.Context, l listings.Listing) ([]byte, error) {
	if l.Mode == agents.Negotiated {
		return o.Desk.TestQuote(ctx, l)
	}
	return o.Desk.Listings.Remote(l).Test(ctx, l.Example)
}

// testArgs is stored in River's table, so its kind and fields cannot change.
type testArgs struct {
	Agent string `json:"agent"`
}

func (testArgs) Kind() string { return "test_listing" }

// InsertOpts keeps a listing to one test under way. One that fails to run is still due, so it needs no retry.
func (testArgs) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: queueName, MaxAttempts: 1, UniqueOpts: river.UniqueOpts{
		ByArgs:  true,
		ByState: []rivertype.JobState{rivertype.JobStateAvailable, rivertype.JobStatePending, rivertype.JobStateRunning, rivertype.JobStateScheduled},
	}}
}

// Retest has a listing's endpoint tested soon, as after a failed delivery.
func (o *Office) Retest(ctx context.Context, ref string) error {
	_, err := o.Queue.Insert(ctx, testArgs{ref}, nil)
	return err
}

type tester struct {
	river.WorkerDefaults[testArgs]
	office *Office
}

func (*tester) Timeout(*river.Job[testArgs]) time.Duration { return remote.Timeout + 10*time.Second }

func (t *tester) Work(ctx context.Context, job *river.Job[testArgs]) error {
	l, err := t.office.Desk.Listings.Get(ctx, job.Args.Agent)
	if err != nil || !l.Listed || l.Mode == agents.Builtin {
		return err
	}
	_, err = t.office.test(ctx, l)
	return err
}
