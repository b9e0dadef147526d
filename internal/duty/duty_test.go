package duty_test

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/duty"
)

const period = 10 * time.Second

var errBroken = errors.New("broken")

// A process has one duty, "work", and runs on synctest's clock.
type process struct {
	*duty.Roster
	work *duty.Duty

	follower, broken atomic.Bool
	takes            atomic.Int64 // each run's duration
	runs, logLines   atomic.Int64
}

func (p *process) IsLeader(context.Context) error {
	if p.follower.Load() {
		return errors.New("not the leader")
	}
	return nil
}

func (p *process) Write(line []byte) (int, error) {
	p.logLines.Add(1)
	return len(line), nil
}

func (p *process) do(ctx context.Context) error {
	p.runs.Add(1)
	select {
	case <-time.After(time.Duration(p.takes.Load())):
	case <-ctx.Done():
		return ctx.Err()
	}
	if p.broken.Load() {
		return errBroken
	}
	return nil
}

// start runs the roster until stop is called or the test ends.
func (p *process) start(t *testing.T) (stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan struct{})
	var err error
	go func() {
		defer close(done)
		err = p.Run(ctx)
	}()
	stop = func() {
		cancel()
		<-done
		require.NoError(t, err)
	}
	t.Cleanup(stop)
	synctest.Wait()
	return stop
}

func newProcess() *process {
	p := new(process)
	p.Roster = duty.NewRoster(p, slog.New(slog.NewTextHandler(p, nil)))
	p.work = p.Add("work", period, p.do)
	return p
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestADutyRunsAtStartWhenWokenAndEachPeriod(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newProcess()
		p.start(t)
		require.EqualValues(t, 1, p.runs.Load())
		p.work.Wake()
		synctest.Wait()
		require.EqualValues(t, 2, p.runs.Load())
		pass(3 * period)
		require.EqualValues(t, 5, p.runs.Load())
	})
}

func TestWakesDuringARunBringOneMoreAfterIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newProcess()
		p.takes.Store(int64(time.Second))
		p.start(t)
		for range 100 {
			p.work.Wake()
		}
		synctest.Wait()
		require.EqualValues(t, 1, p.runs.Load())
		pass(period / 2)
		require.EqualValues(t, 2, p.runs.Load())
	})
}

func TestOnlyTheLeaderWorks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newProcess()
		p.follower.Store(true)
		p.start(t)
		p.work.Wake()
		pass(3 * period)
		require.Zero(t, p.runs.Load())

		p.follower.Store(false)
		pass(period)
		require.EqualValues(t, 1, p.runs.Load())
	})
}

func TestARunThatHangsIsEndedAndHoldsUpNoOtherDuty(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newProcess()
		var other process
		p.Add("other", period, other.do)
		p.takes.Store(int64(24 * time.Hour))
		p.start(t)
		pass(time.Minute - time.Second)
		require.EqualValues(t, 1, p.runs.Load())
		require.EqualValues(t, 6, other.runs.Load())

		pass(2 * period)
		require.EqualValues(t, 2, p.runs.Load())
		require.Equal(t, []string{"work"}, p.Failing())
	})
}

func TestFailingNamesADutyOnlyWhileItKeepsFailing(t *testing.T) {
	for name, cure := range map[string]func(*process){
		"it succeeds":           func(p *process) { p.broken.Store(false) },
		"another process leads": func(p *process) { p.follower.Store(true) },
	} {
		t.Run("until "+name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p := newProcess()
				p.broken.Store(true)
				p.start(t)
				require.Empty(t, p.Failing())
				pass(2 * period)
				require.Equal(t, []string{"work"}, p.Failing())

				cure(p)
				pass(period)
				require.Empty(t, p.Failing())
			})
		})
	}
}

func TestFailuresAreLoggedOnceAPeriod(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newProcess()
		p.broken.Store(true)
		p.start(t)
		for range 15 {
			p.work.Wake()
			pass(period / 10)
		}
		require.EqualValues(t, 2, p.logLines.Load())
	})
}

func TestStoppingEndsARunAndIsNoFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newProcess()
		p.takes.Store(int64(time.Hour))
		stop := p.start(t)
		stop()
		pass(2 * period)
		require.EqualValues(t, 1, p.runs.Load())
		require.Empty(t, p.Failing())
		require.Zero(t, p.logLines.Load())
	})
}

func TestRunNowWorksOnAFollowerAndReturnsTheResult(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newProcess()
		p.follower.Store(true)
		require.NoError(t, p.RunNow(t.Context(), "work"))
		p.broken.Store(true)
		require.ErrorIs(t, p.RunNow(t.Context(), "work"), errBroken)

		err := p.RunNow(t.Context(), "play")
		require.ErrorIs(t, err, duty.ErrUnknown)
		require.ErrorContains(t, err, `"play": there are work`)
	})
}

func TestWorkThatIsAskedForReplacesTheUsualAndHasNoDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, asked := newProcess(), newProcess()
		asked.takes.Store(int64(time.Hour))
		p.work.WhenAsked(asked.do)
		require.NoError(t, p.RunNow(t.Context(), "work"))
		require.Zero(t, p.runs.Load())

		p.start(t)
		require.EqualValues(t, 1, p.runs.Load())
		require.EqualValues(t, 1, asked.runs.Load())
	})
}

func TestRunNowWaitsItsTurnOrGivesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newProcess()
		p.takes.Store(int64(2 * time.Second))
		p.start(t)
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		require.ErrorIs(t, p.RunNow(ctx, "work"), context.DeadlineExceeded)
		require.EqualValues(t, 1, p.runs.Load())

		require.NoError(t, p.RunNow(t.Context(), "work"))
		require.EqualValues(t, 2, p.runs.Load())
	})
}

func TestADutyWithoutAPeriodIsRefusedByName(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newProcess()
		p.Add("restless", 0, p.do)
		require.ErrorContains(t, p.Run(t.Context()), "schedule duty restless")
	})
}
