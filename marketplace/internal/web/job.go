package web

import (
	"context"
	"fmt"
	"html/template"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/agents/negotiated"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
	"github.com/hirehall/hirehall/marketplace/internal/web/result"
)

// maxShownManifest is the largest manifest that is in the page as well as behind a link.
const maxShownManifest = 64 << 10

type jobPage struct {
	Job api.Job
	// Listing is nil if the job pays none of ours.
	Listing *listings.Listing
	// Now is the chain's time.
	Now time.Time

	Result        template.HTML
	Manifest      string
	ResultFailure *api.Problem
	// Paid and Fee are empty unless the settlement's receipt was read.
	Paid, Fee string
}

// Window returns the seconds from submission to release.
func (p jobPage) Window() int64 { return p.Job.ReleaseAt.Unix() - p.Job.SubmittedAt.Unix() }

// QuoteExpires returns when the job must be funded by if its description is a seller's quote, or else nil.
func (p jobPage) QuoteExpires() *time.Time {
	quote, err := negotiated.Read(p.Job.Description)
	if err != nil {
		return nil
	}
	return &quote.Expires
}

// UntilExpiry returns the seconds before an undelivered job can be refunded.
func (p jobPage) UntilExpiry() int64 { return max(0, p.Job.ExpiredAt.Unix()-p.Now.Unix()) }

// Awaited reports whether a result may still come.
func (p jobPage) Awaited() bool {
	return (p.Job.Status == api.StatusOpen || p.Job.Status == api.StatusFunded) && p.Job.Stage != string(agents.Refused) && p.UntilExpiry() > 0
}

// Ahead returns the steps that the timeline has yet to take.
func (p jobPage) Ahead() []string {
	switch status := p.Job.Status; {
	case status == api.StatusOpen && p.Awaited():
		return []string{"Paid into escrow", "Delivered", "Settled"}
	case p.Awaited():
		return []string{"Delivered", "Settled"}
	case status == api.StatusFunded, status == api.StatusSubmitted && p.Job.Upheld:
		return []string{"Refunded"}
	case status == api.StatusSubmitted:
		return []string{"Settled"}
	}
	return nil
}

func (s *site) job(c echo.Context) error {
	ctx := c.Request().Context()
	id, err := pathID(c, "id", "a job's id")
	if err != nil {
		return err
	}
	var p jobPage
	if p.Job, err = s.Desk.Job(ctx, id); err != nil {
		return err
	}
	if p.Now, err = s.Desk.Now(ctx); err != nil {
		return err
	}
	if p.Job.Agent != nil {
		listing, err := s.Desk.Listings.Get(ctx, *p.Job.Agent)
		if err != nil {
			return err
		}
		p.Listing = new(listing.Public())
	}
	if p.Job.ManifestURL != nil {
		p.ResultFailure = s.failure(c, s.addResult(ctx, &p))
	}
	s.addPayment(ctx, &p)
	return s.render(c, page{
		Template: "job", Title: fmt.Sprintf("Job %d: %s", id, stageOf(p.Job).Label), Section: "/jobs",
		Scripts: []string{"live.js", "actions.js", "verifier.js"}, AnyRPC: true, Data: p,
	})
}

func (s *site) addResult(ctx context.Context, p *jobPage) error {
	text, err := s.Desk.Manifest(ctx, p.Job.ID)
	if err != nil {
		return err
	}
	if len(text) <= maxShownManifest {
		p.Manifest = string(text)
	}
	parsed, err := manifest.Parse(text)
	if err != nil {
		return err
	}
	var slug string
	if p.Listing != nil {
		slug = p.Listing.Slug
	}
	p.Result, err = result.Draw(slug, parsed.Content)
	return err
}

// addPayment leaves the amount unknown unless a node shows the settlement.
func (s *site) addPayment(ctx context.Context, p *jobPage) {
	if p.Job.Status != api.StatusCompleted {
		return
	}
	settlement := p.Job.Timeline[len(p.Job.Timeline)-1].Tx
	if settlement == nil {
		return
	}
	paid, err := withinPatience(ctx, func(ctx context.Context) (*big.Int, error) {
		return s.Desk.Escrow.Released(ctx, p.Job.ID, common.HexToHash(*settlement))
	})
	if budget, ok := new(big.Int).SetString(p.Job.Budget, 10); ok && err == nil && paid != nil {
		p.Paid, p.Fee = paid.String(), budget.Sub(budget, paid).String()
	}
}
