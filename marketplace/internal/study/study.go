// Package study measures how many of a registry's URIs lead to a file, from a
// random sample that anyone can draw again.
package study

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
)

// The method's parameters. The last three are for each chain.
const (
	RequestGap     = 250 * time.Millisecond
	requestTimeout = 10 * time.Second
	SampleSize     = 600
	timeCap        = 720 * time.Second
)

// A Lab runs studies.
type Lab struct {
	DB         *sqlx.DB
	Registries []registry.Deployment
	Gateways   registration.Gateways
	// Visit makes one polite exchange.
	Visit func(ctx context.Context, pace time.Duration, do func(probe.Client))
	// Site is where studies are published, for their citations. It may be empty.
	Site string

	// gap and limit replace RequestGap and timeCap in tests.
	gap, limit time.Duration
}

// A Plan is one study's choices. The zero value is a new sample of the usual size.
type Plan struct {
	Salt string
	Size int
	// Progress, if set, hears of each agent that is resolved.
	Progress func(chainID uint64, done, total int)
}

// Run samples each registry, and stores the study. It fails with a fault if a registry's URIs are not all read yet.
func (l *Lab) Run(ctx context.Context, plan Plan) (api.Study, error) {
	plan.Salt, plan.Size = cmp.Or(plan.Salt, rand.Text()), cmp.Or(plan.Size, SampleSize)
	began := time.Now().UTC().Truncate(time.Second)
	samples := make([]sample, len(l.Registries))
	for i, r := range l.Registries {
		var err error
		if samples[i], err = draw(ctx, l.DB, r, plan); err != nil {
			return api.Study{}, err
		}
	}
	for i := range samples {
		if err := l.resolve(ctx, &samples[i], plan.Progress); err != nil {
			return api.Study{}, fmt.Errorf("resolve the sample of chain %d: %w", samples[i].chainID, err)
		}
	}
	if slices.ContainsFunc(samples, sample.unheard) {
		return api.Study{}, errOffline
	}
	study := report(samples, plan, began, l.Site)
	return study, store(ctx, l.DB, &study, samples)
}
