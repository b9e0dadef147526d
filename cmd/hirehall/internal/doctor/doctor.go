// Package doctor checks a config against the world that it describes, and says
// how to mend what is wrong. It changes nothing, and shows no secret.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo"
	"github.com/hirehall/hirehall/contracts/chain"
)

// timeout bounds the whole examination, so that a node that hangs is named soon.
const timeout = time.Minute

// A Status is how a check came out.
type Status string

// A warning is something that the server works around, or that can wait.
const (
	OK   Status = "ok"
	Warn Status = "warn"
	Fail Status = "fail"
)

// A Finding is one check's outcome. Any but [OK] has a remedy.
type Finding struct {
	Check  string `json:"check"`
	Status Status `json:"status"`
	Detail string `json:"detail"`
	Remedy string `json:"remedy,omitempty"`
}

type report []Finding

func (r *report) add(status Status, check, detail, remedy string) {
	*r = append(*r, Finding{check, status, detail, remedy})
}

// judge records good if err is nil, and otherwise the error at that status. It reports whether all is well.
func (r *report) judge(status Status, check string, err error, good, remedy string) bool {
	if err == nil {
		r.add(OK, check, good, "")
	} else {
		r.add(status, check, err.Error(), remedy)
	}
	return err == nil
}

// onChain is [report.judge] for a check that may have failed only for want of a node.
func (r *report) onChain(check string, err error, good, remedy string) bool {
	if errors.Is(err, chain.ErrUnavailable) || errors.Is(err, errUnchecked) || errors.Is(err, context.DeadlineExceeded) {
		remedy = "This is unknown until the failures above are mended, and a node answers."
	}
	return r.judge(Fail, check, err, good, remedy)
}

var errUnchecked = errors.New("not checked")

type examination func(context.Context, *report)

// Examine runs every check, on a config that need not be valid.
func Examine(ctx context.Context, cfg config.Config) []Finding {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	with := func(check func(context.Context, *report, config.Config)) examination {
		return func(ctx context.Context, r *report) { check(ctx, r, cfg) }
	}
	all := append([]examination{with(checkConfig)}, nodeExaminations(cfg)...)
	all = append(all, with(checkEscrow), with(checkRegistries), with(checkMarket), with(checkPublicURL), with(checkDatabase))
	reports := make([]report, len(all))
	var running sync.WaitGroup
	for i, examine := range all {
		running.Go(func() { examine(ctx, &reports[i]) })
	}
	running.Wait()
	return slices.Concat(reports...)
}

func checkConfig(_ context.Context, r *report, cfg config.Config) {
	const remedy = "Edit the config. `hirehall setup` adds what is missing, and finishes a run that was cut short."
	if err := cfg.Check(); err == nil {
		r.add(OK, "config", "the settings are complete", "")
	} else {
		for line := range strings.Lines(err.Error()) {
			r.add(Fail, "config", strings.TrimSpace(line), remedy)
		}
	}
	r.judge(Fail, "keys", demo.CheckKeys(cfg), "no devnet key is used off the devnet", "Move any money out of those accounts, and set up afresh.")
	for _, name := range cfg.Escrow.Unconfirmed() {
		r.add(Warn, name, "this address rests on third parties' reports", "Compare it with what its makers publish.")
	}
}

// reach returns a client that uses only those of a section's nodes that serve its chain.
func reach(ctx context.Context, c config.Chain) (client *chain.Client, head chain.Block, done func(), err error) {
	if client, err = chain.Dial(c.RPCURLs...); err != nil {
		return nil, head, func() {}, fmt.Errorf("%w: %w", errUnchecked, err)
	}
	_ = client.Expect(ctx, c.ChainID) // each node has a check of its own
	if head, err = client.Latest(ctx); err != nil {
		err = fmt.Errorf("%w: %w", errUnchecked, err)
	}
	return client, head, client.Close, err
}
