package provider

import (
	"context"

	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
)

// Failures are looked for among this many of the newest jobs.
const recentJobs = 20

// A report is all that the server says of a provider. It holds no secret.
type report struct {
	URL      string      `json:"url"`
	Listing  api.Listing `json:"listing"`
	Account  api.Account `json:"account"`
	Failures []api.Job   `json:"failures"`
}

// Status reports on the listing, with no key. It is well if it can be hired and has no warning.
func (p *Provider) Status(ctx context.Context) (well bool, err error) {
	if err := p.needAgent(); err != nil {
		return false, err
	}
	if p.network, err = p.server.Network(ctx); err != nil {
		return false, err
	}
	r, err := p.report(ctx)
	return r.Listing.Hireable && len(r.Listing.Warnings) == 0, err
}

func (p *Provider) report(ctx context.Context) (r report, err error) {
	ref := p.memory.Agent
	r.URL, r.Failures = p.server.URL().JoinPath("listings", ref).String(), []api.Job{}
	if r.Listing, err = p.server.Listing(ctx, ref); err != nil {
		return r, err
	}
	if r.Account, err = p.server.Account(ctx, r.Listing.Provider); err != nil {
		return r, err
	}
	jobs, err := p.server.RecentJobs(ctx, ref, recentJobs)
	if err != nil {
		return r, err
	}
	for _, job := range jobs {
		if failureOf(job) != "" {
			r.Failures = append(r.Failures, job)
		}
	}
	p.show(r)
	return r, p.con.Document(r)
}

func failureOf(job api.Job) string {
	switch {
	case job.Status == api.StatusCompleted:
	case job.Reason != nil:
		return *job.Reason
	case job.Upheld:
		return "the buyer's dispute was upheld"
	case job.Status == api.StatusExpired:
		return "it expired, and the buyer was refunded"
	}
	return ""
}

func (p *Provider) show(r report) {
	l, line := r.Listing, p.con.Printf
	line("%s (%s), %s a job", l.Name, l.Ref, p.tokens(l.Price))
	for _, check := range l.Checklist {
		mark := "[ ]"
		if check.Passed {
			mark = "[x]"
		}
		line("  %s %-8s %s", mark, check.Name, check.Detail)
	}
	if s := l.Session; s != nil {
		line("Session   %s, key %s", s.State, s.Address)
		if s.ExpiresAt != nil {
			line("          until %s; %s left of this hour's %s", human.Moment(*s.ExpiresAt), human.Units(s.Headroom, human.CoinDecimals), human.Coins(s.Cap))
		}
	}
	line("Account   %s holds %s and %s", r.Account.Address, p.tokens(r.Account.Token), human.Coins(r.Account.Gas))
	for _, admin := range r.Account.Admins {
		line("Admin     %s", admin)
	}
	line("Earned    %s before the escrow's fee; jobs: %d completed, %d in progress", p.tokens(l.Record.Earned), l.Record.Completed, l.Record.InProgress)
	if l.Record.Sponsored.Jobs+l.Record.SelfHires.Jobs > 0 {
		line("          and %s from sponsored hires, %s from your own", p.tokens(l.Record.Sponsored.Earned), p.tokens(l.Record.SelfHires.Earned))
	}
	for _, job := range r.Failures {
		line("Job %-5d %s: %s", job.ID, job.Stage, failureOf(job))
	}
	for _, warning := range l.Warnings {
		line("Warning   %s", warning.Detail)
	}
	p.showVerdict(l)
	line("%s", r.URL)
}

func (p *Provider) showVerdict(l api.Listing) {
	if l.Hireable {
		p.con.Printf("Agent %s can be hired.", l.Ref)
	} else {
		p.con.Printf("Agent %s cannot be hired: %s.", l.Ref, reason(l.Reason))
	}
}
