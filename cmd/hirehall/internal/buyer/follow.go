package buyer

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/verify"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
)

// maxLag is how long the server and the buyer's node get to catch up with each other.
const maxLag = 10 * time.Second

const (
	stageRefused    = "refused"
	stageCollecting = "collecting"
)

func patiently[T any](ctx context.Context, read func() (T, error)) (T, error) {
	return backoff.Retry(ctx, read, backoff.WithBackOff(backoff.NewConstantBackOff(250*time.Millisecond)), backoff.WithMaxElapsedTime(maxLag))
}

// finish funds a job and follows it. However that ends, a program gets a document with the job's id.
func (b *Buyer) finish(ctx context.Context, id uint64, fund func() error) error {
	f := follower{Buyer: b, id: id}
	err := fund()
	b.endTurn()
	if err == nil {
		err = f.follow(ctx)
	}
	f.view.ID = id
	if err != nil {
		f.view.Error = err.Error()
	}
	return errors.Join(err, b.con.Document(f.view))
}

// A follower shows each change in a job once.
type follower struct {
	*Buyer
	id   uint64
	view view

	lastState  string
	lastMinute int64
	skipped    bool // so a countdown that is still on its way is stale
}

func (f *follower) follow(ctx context.Context) error {
	lost := func(error) { f.con.Progressf("Lost the server; reconnecting. The job goes on without this command.") }
	for event, err := range f.server.Watch(ctx, f.id, lost) {
		switch {
		case errors.Is(err, context.Canceled):
			return f.resumable(f.id, errors.New("interrupted"))
		case err != nil:
			return f.resumable(f.id, err)
		case event.Job != nil:
			if done, err := f.update(ctx, event.Job); done || err != nil {
				return err
			}
		case event.SecondsLeft != nil && !f.skipped:
			minute := (*event.SecondsLeft + 59) / 60
			f.con.Tick(fmt.Sprintf("  %s left in the dispute window", human.Span(*event.SecondsLeft)), minute != f.lastMinute)
			f.lastMinute = minute
		}
	}
	return nil
}

func (f *follower) update(ctx context.Context, job *api.Job) (done bool, err error) {
	f.view.Job = job
	if state := stateOf(job); state != f.lastState {
		f.con.Progressf("Job %d: %s", f.id, state)
		f.lastState = state
	}
	if job.Stage == stageCollecting {
		return false, nil
	}
	if job.SubmittedAt != nil && f.view.Verification == nil {
		if err := f.receive(ctx, job); err != nil {
			return true, err
		}
	}
	switch ended := escrow.Status(job.Status).Ended(); {
	case ended && !job.Final:
		return false, nil
	case job.Status == api.StatusCompleted, job.Status == api.StatusSubmitted && f.cfg.NoWait:
		f.con.Printf("%s", f.outlook(job))
		return true, nil
	case ended:
		return true, fmt.Errorf("job %d did not complete. %s", f.id, f.outlook(job))
	case job.Stage == stageRefused:
		return true, fmt.Errorf("job %d was refused: %s. %s", f.id, sentence(textOf(job.Reason)), f.outlook(job))
	}
	return false, nil
}

// receive shows a delivery. One that fails its check stops the command, since the buyer must act within the window.
func (f *follower) receive(ctx context.Context, job *api.Job) error {
	if job.Reason != nil && job.Status == api.StatusSubmitted {
		return fmt.Errorf("%s. To look again: %s. To object before %s: %s",
			sentence(*job.Reason), f.command(f.id, "resume"), moment(job.ReleaseAt), f.command(f.id, "dispute"))
	}
	report, err := patiently(ctx, func() (verify.Report, error) { return f.verify(ctx, f.id) })
	if err != nil {
		report = verify.CouldNotTell(err)
	}
	f.showResult(&f.view, report)
	inWindow := job.Status == api.StatusSubmitted
	switch {
	case err != nil:
		return f.resumable(f.id, fmt.Errorf("the result could not be verified: %w", err))
	case report.Verdict == verify.Mismatch && inWindow:
		return fmt.Errorf("the result does not match the chain. To object before %s: %s", moment(job.ReleaseAt), f.command(f.id, "dispute"))
	case report.Verdict == verify.Mismatch:
		return errors.New("the result does not match the chain")
	case !inWindow || f.cfg.NoWait:
		return nil
	}
	switch {
	case job.Disputed:
		f.con.Progressf("%s", f.outlook(job))
	case job.Sponsored:
		f.con.Progressf("The provider is paid at %s. You need not wait here.", moment(job.ReleaseAt))
	default:
		f.con.Progressf("The provider is paid at %s. You need not wait here. To object: %s", moment(job.ReleaseAt), f.command(f.id, "dispute"))
	}
	if f.onDevnet() && job.SecondsLeft != nil && *job.SecondsLeft > 0 {
		if err := f.offerToSkip(ctx, time.Duration(*job.SecondsLeft)*time.Second); err != nil {
			return f.resumable(f.id, fmt.Errorf("skip the wait: %w", err))
		}
	}
	return nil
}

// offerToSkip moves a devnet's clock to the end of the window. The offer lapses with the window.
func (f *follower) offerToSkip(ctx context.Context, left time.Duration) error {
	asking, cancel := context.WithTimeout(ctx, left)
	defer cancel()
	if !f.cfg.Yes && !f.con.Confirm(asking, "Skip the wait by moving the devnet's clock on?") {
		f.con.Progressf("Waiting. To skip the wait after all: %s --yes", f.command(f.id, "resume"))
		return nil
	}
	job, now, err := f.readJob(ctx, f.id)
	if err != nil || job.Status != escrow.Submitted || job.Due(now) {
		return err
	}
	seconds := job.ReleaseAt() - now
	f.con.Progressf("Moving the devnet's clock on by %s.", human.Span(int64(seconds)))
	f.skipped = true
	return f.client.Request(ctx, nil, "dev_advance", seconds)
}
