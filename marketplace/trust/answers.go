package trust

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/crawl"
	"github.com/hirehall/hirehall/marketplace/internal/export"
	"github.com/hirehall/hirehall/marketplace/internal/judge"
	"github.com/hirehall/hirehall/marketplace/internal/rating"
)

// Method returns the parameters in force, their history, and how the crawl behaves.
func (o *Observatory) Method(ctx context.Context) (api.Method, error) {
	optedOut, err := crawl.OptedOut(ctx, o.cfg.DB)
	if err != nil {
		return api.Method{}, err
	}
	crawler := api.Crawler{UserAgent: o.userAgent(), HostPaceMs: int(o.cfg.HostPace.Milliseconds()), OptedOut: append([]string{}, optedOut...)}
	if o.cfg.TestDomain != "" {
		crawler.TestDomain = &o.cfg.TestDomain
	}
	return api.Method{
		FormulaVersion: judge.FormulaVersion, Parameters: slices.Concat(judge.Parameters(), rating.Parameters()),
		Revisions: slices.Concat(judge.Revisions(), rating.Revisions()), Credits: slices.Concat(judge.Credits(), rating.Credits()),
		Crawler: crawler, Licence: export.Licence,
	}, nil
}

// HostPace returns the least time between two probes of one host.
func (o *Observatory) HostPace() time.Duration { return o.cfg.HostPace }

// Recheck has an agent's URI, file and endpoints read again soon.
func (o *Observatory) Recheck(ctx context.Context, chainID, id uint64) (api.Recheck, error) {
	return o.resolver.Recheck(ctx, chainID, id)
}

// Media says whether an agent has a picture or a 3D model. It may wait for a stranger's server.
func (o *Observatory) Media(ctx context.Context, chainID, id uint64) (api.Media, error) {
	if err := o.knows(chainID); err != nil {
		return api.Media{}, err
	}
	return o.library.Describe(ctx, chainID, id)
}

// ServeImage answers with an agent's picture, as passive content. If there is none it writes nothing, and says why.
func (o *Observatory) ServeImage(w http.ResponseWriter, r *http.Request, chainID, id uint64) error {
	if err := o.knows(chainID); err != nil {
		return err
	}
	picture, err := o.library.Picture(r.Context(), chainID, id)
	if err != nil {
		return err
	}
	return picture.Serve(w)
}

func (o *Observatory) knows(chainID uint64) error {
	var read []uint64
	for _, c := range o.cfg.Chains {
		read = append(read, c.ChainID)
	}
	if !slices.Contains(read, chainID) {
		return agentref.UnknownChain(chainID, read)
	}
	return nil
}
