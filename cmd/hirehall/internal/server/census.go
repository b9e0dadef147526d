package server

import (
	"context"
	"errors"
	"sync"

	"github.com/hirehall/hirehall/marketplace/census"
)

// censusDuty counts every registry, and then spends up to half the interval on
// the second pass. Each has an RPC client of its own, so a node that makes the
// census wait does not make hires wait.
func (s *server) censusDuty() func(context.Context) error {
	censuses := make([]*census.Census, len(s.cfg.Registries))
	for i, r := range s.cfg.Registries {
		censuses[i] = census.New(census.Config{DB: s.db, Chain: s.registryChains[i], Registry: r.Deployment(), Log: s.log})
	}
	return func(ctx context.Context) error {
		errs := make([]error, len(censuses))
		var running sync.WaitGroup
		for i, c := range censuses {
			running.Go(func() {
				_, err := c.Run(ctx, nil) // if it fails, the last whole census is still worth describing
				errs[i] = errors.Join(err, c.Describe(ctx, s.cfg.Trust.CensusInterval.Duration/2, nil))
			})
		}
		running.Wait()
		return errors.Join(errs...)
	}
}
