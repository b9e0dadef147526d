package yield

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
)

// errNotLent ends the reading of a venue that does not lend the asset.
var errNotLent = errors.New("the venue does not lend this asset")

// A reader fills in one venue. Each of its rounds asks for reads that need the
// answers to the round before; once all are answered, figures works them out.
type reader struct {
	venue   *venue
	rounds  []func(*probe)
	figures func() figures
}

// readVenues reads the venues side by side, one batch a round, and returns those
// that lend the asset. A contract's failure ends only its own venue's reading,
// while a node's failure is an error.
func readVenues(ctx context.Context, batch *chain.Batch, readers []reader) ([]*venue, error) {
	for round := 0; ; round++ {
		var probes []*probe
		for _, r := range readers {
			if r.venue.failure == nil && round < len(r.rounds) {
				p := &probe{batch: batch, venue: r.venue}
				r.rounds[round](p)
				probes = append(probes, p)
			}
		}
		if len(probes) == 0 {
			break
		}
		if err := batch.Run(ctx); err != nil {
			return nil, err
		}
		for _, p := range probes {
			p.venue.failure = p.settle()
		}
	}
	var venues []*venue
	for _, r := range readers {
		if r.venue.failure == nil {
			r.venue.figures = r.figures()
		}
		venues = append(venues, r.venue)
	}
	return slices.DeleteFunc(venues, func(v *venue) bool { return errors.Is(v.failure, errNotLent) }), nil
}

// A probe is one venue's share of a round.
type probe struct {
	batch  *chain.Batch
	venue  *venue
	checks []func() error
}

// check adds a test of the answers asked for so far. It runs only if they came.
func (p *probe) check(f func() error) { p.checks = append(p.checks, f) }

func (p *probe) settle() error {
	for _, check := range p.checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// need asks for a view without which the venue is unreadable.
func need[T any](p *probe, into *T, to common.Address, data []byte, unpack func([]byte) (T, error)) {
	ask(p, into, to, data, unpack, false)
}

// prefer asks for a view that some versions of a contract lack, and leaves into
// alone for those. A missing function reverts without a reason; any other
// failure still makes the venue unreadable.
func prefer[T any](p *probe, into *T, to common.Address, data []byte, unpack func([]byte) (T, error)) {
	ask(p, into, to, data, unpack, true)
}

func ask[T any](p *probe, into *T, to common.Address, data []byte, unpack func([]byte) (T, error), optional bool) {
	result := chain.Try(p.batch, to, data, unpack)
	p.check(func() error {
		revert, reverted := errors.AsType[*chain.Revert](result.Err)
		switch {
		case result.Err == nil:
			*into = result.Value
		case !optional || !reverted || len(revert.Data) > 0:
			// The cause is left out: it is a stranger's text, and nodes word it differently.
			return fmt.Errorf("the view %#.4x of %s failed", data, to)
		}
		return nil
	})
}
