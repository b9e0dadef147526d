package catalog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tidwall/gjson"

	"github.com/hirehall/hirehall/internal/fetch"
)

const (
	// pageSize is the largest that every kind of catalogue gives.
	pageSize = 100
	// maxBlanks is how many pages in a row may bring nothing before a pass is given up.
	maxBlanks = 3
	// maxOversized is how many items of a pass may each be too large for a page.
	maxOversized = 8

	// A catalogue's total may count repeats, or items that it does not serve. So a read is also complete
	// after quietPasses in a row that came no closer to it, if each was served minServed percent of it.
	quietPasses = 2
	minServed   = 90
)

// A reading is what one read of a catalogue found.
type reading struct {
	resources []*resource
	skipped   int
	// failure is why it is not complete, in words that anyone may read.
	failure error
	// pause is how long the catalogue asked to be left alone.
	pause time.Duration
}

// read returns whatever it found, even if it fails.
func (m *Mirror) read(ctx context.Context, source Source, incumbents map[string]incumbent) reading {
	ctx, cancel := context.WithTimeout(ctx, m.limits.time)
	defer cancel()
	r := reader{m, source, newHaul()}
	got := reading{failure: r.read(ctx)}
	if errors.Is(got.failure, context.DeadlineExceeded) {
		got.failure = fmt.Errorf("it was not read to its end within %g minutes", m.limits.time.Minutes())
	}
	if refused, ok := errors.AsType[*refusal](got.failure); ok {
		got.pause = refused.pause
	}
	got.resources, got.skipped = r.haul.resources(incumbents), len(r.haul.unusable)
	return got
}

type reader struct {
	*Mirror
	source Source
	haul   *haul
}

// A pass is one walk from the first page to the last.
type pass struct {
	// total is the largest that a page gave: if the list shrank meanwhile, an item may have slipped between two pages.
	total int
	// served counts its items, repeats too.
	served int
	// holed means that items came after a page that brought none.
	holed bool
}

func (p pass) sound() bool { return !p.holed && 100*p.served >= minServed*p.total }

func (r reader) read(ctx context.Context) error {
	for n, quiet, missingBefore := 1, 0, 0; ; n++ {
		p, err := r.walk(ctx)
		if err != nil {
			return err
		}
		// What is missing is the measure, as a live list brings new items on every pass.
		missing := p.total - r.haul.distinct()
		if quiet++; n == 1 || missing < missingBefore || !p.sound() {
			quiet = 0
		}
		switch {
		case missing <= 0 || quiet == quietPasses:
			return nil
		case n == r.limits.passes:
			return fmt.Errorf("it says that it has %d items, but gave only %d in %d passes", p.total, r.haul.distinct(), n)
		}
		missingBefore = missing
	}
}

func (r reader) walk(ctx context.Context) (p pass, err error) {
	var (
		offset, blanks, oversized int
		size                      = pageSize
		// end is where the list is known to reach.
		end    = 1
		before string
	)
	for offset < end && blanks < maxBlanks {
		if err := r.sleep(ctx, r.cfg.Pace); err != nil {
			return p, err
		}
		got, err := r.fetchPage(ctx, r.source, offset, size)
		if failure, ok := errors.AsType[*fetch.Error](err); ok && failure.Kind == fetch.TooLarge && oversized < maxOversized {
			// Smaller pages close in on the item that is to blame, which is then stepped over.
			if size /= 2; size == 0 {
				oversized++
				r.haul.add(fmt.Sprint("oversized item ", oversized)) // which counts as one that cannot be used
				offset, size, p.served, end = offset+1, pageSize, p.served+1, max(p.total, offset+2)
			}
			continue
		}
		if err != nil {
			return p, fmt.Errorf("at item %d, %w", offset, err)
		}
		p.total = max(p.total, got.total)
		count, err := r.take(got)
		if err != nil {
			return p, err
		}
		// A catalogue that takes no notice of the offset gives the same page again.
		if count == 0 || got.items.Raw == before {
			blanks++
		} else {
			p.served, p.holed, blanks = p.served+count, p.holed || blanks > 0, 0
		}
		offset, end, before = offset+cmp.Or(count, got.limit, size), p.total, got.items.Raw
		size = min(2*size, pageSize)
	}
	return p, nil
}

// take adds a page's items to the haul, and returns how many it had.
func (r reader) take(p page) (count int, err error) {
	p.items.ForEach(func(_, item gjson.Result) bool {
		r.haul.add(item.Raw)
		count++
		return r.withinLimits(p.total) == nil
	})
	return count, r.withinLimits(p.total)
}

func (r reader) withinLimits(total int) error {
	switch {
	case max(total, r.haul.distinct()) > r.limits.items:
		return fmt.Errorf("it has more than %d items", r.limits.items)
	case r.haul.bytes > r.limits.heldBytes:
		return fmt.Errorf("its items come to more than %d bytes", r.limits.heldBytes)
	}
	return nil
}
