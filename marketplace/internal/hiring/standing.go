package hiring

import (
	"context"
	"fmt"
	"math/big"
	"time"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
)

// A provider is warned this long before its session expires, and when the cap or the balance covers fewer jobs than this.
const (
	expiryNotice = 7 * 24 * time.Hour
	lowCapJobs   = 3
	lowFundsJobs = 10
)

// A Standing is whether a listing can be hired, and if not, exactly why.
type Standing struct {
	Checklist []api.Check
	Warnings  []api.Warning
	// Test and Session are nil if the listing has none.
	Test    *listings.Test
	Session *account.Session

	ready *agents.Readiness
}

// Obstacle returns the detail of the first check that fails, or "".
func (s Standing) Obstacle() string {
	for _, check := range s.Checklist {
		if !check.Passed {
			return check.Detail
		}
	}
	return ""
}

func (s *Standing) check(name, obstacle, otherwise string) {
	if obstacle != "" {
		s.Checklist = append(s.Checklist, api.Check{Name: name, Detail: obstacle})
	} else {
		s.Checklist = append(s.Checklist, api.Check{Name: name, Passed: true, Detail: otherwise})
	}
}

// Standing judges a listing at a block of the escrow's chain.
func (d *Desk) Standing(ctx context.Context, at chain.Block, l listings.Listing) (Standing, error) {
	s := Standing{Warnings: []api.Warning{}}
	s.check("listed", withdrawn(l), "the agent is listed")
	var err error
	if l.Mode != agents.Builtin {
		if s.Test, err = d.Listings.LatestTest(ctx, l); err != nil {
			return s, err
		}
		if l.Hidden && s.Test != nil {
			s.Test.Detail = "its words are hidden with the listing"
		}
		s.check("test", untested(s.Test), "its latest test call passed")
	}
	if l.Mode == agents.Negotiated {
		return s, nil
	}

	ready, err := d.Worker.Ready(ctx, at, l.Offer)
	if err != nil {
		return s, err
	}
	s.ready, s.Session = &ready, &ready.Session
	switch {
	case !l.Granted && s.Session.HasKey():
		err = d.Listings.NoteGrant(ctx, l)
	case l.Granted && !s.Session.HasKey():
		s.Session.State = account.Revoked
	}
	if s.Session.State != account.Active {
		s.check("session", s.Session.Detail, "")
		return s, err
	}
	s.check("session", "", s.Session.Detail)
	s.check("relay", ready.Obstacle, "the relay can send its results")
	s.Warnings = warnings(ready, at)
	return s, err
}

// withdrawn says why a listing takes no new job, or is empty.
func withdrawn(l listings.Listing) string {
	switch {
	case l.Hidden:
		return "the marketplace's operator has hidden the listing"
	case !l.Listed:
		return "the agent is no longer listed"
	case l.Paused:
		return "its provider has paused the listing"
	}
	return ""
}

func untested(test *listings.Test) string {
	switch {
	case test == nil:
		return "its endpoint has not had a test call since the listing was made or changed"
	case !test.Passed:
		return "its latest test call failed: " + test.Detail
	}
	return ""
}

func warnings(ready agents.Readiness, at chain.Block) []api.Warning {
	found := []api.Warning{}
	warn := func(code, format string, args ...any) {
		found = append(found, api.Warning{Code: code, Detail: fmt.Sprintf(format, args...)})
	}
	// jobs is how many more an amount pays for, after those that are admitted.
	jobs := func(amount *big.Int) int64 {
		n := new(big.Int).Div(amount, ready.Fee)
		if !n.IsInt64() {
			return lowFundsJobs
		}
		return n.Int64() - ready.Admitted
	}
	session := ready.Session
	if session.Expiry < at.Time+uint64(expiryNotice.Seconds()) {
		warn("expiring", "The session expires at %s. Renew it.", human.Moment(timeOf(session.Expiry)))
	}
	if n := jobs(session.Headroom); n < lowCapJobs {
		warn("cap_low", "Of its spend cap, the session has enough left for %d more of the largest jobs before the cap resets. Renew it with a higher cap.", n)
	}
	if n := jobs(session.Balance); n < lowFundsJobs {
		warn("balance_low", "The account can pay the fees of %d more of the largest jobs. Send it more of the chain's native coin.", n)
	}
	return found
}

// obstacleTo returns why nobody should pay for a job of an offer just now, or "". The offer
// may be an earlier version, which a pause or a transfer leaves to hires in progress.
func (d *Desk) obstacleTo(ctx context.Context, at chain.Block, offer agents.Offer, description string) (string, error) {
	l, err := d.Listings.Get(ctx, offer.Ref())
	if err != nil {
		return "", err
	}
	if l.Provider != offer.Provider || l.SessionKey != offer.SessionKey {
		l.Granted = false
	}
	l.Offer, l.Listed, l.Paused = offer, true, false
	standing, err := d.Standing(ctx, at, l)
	if obstacle := standing.Obstacle(); obstacle != "" || err != nil || standing.ready == nil {
		return obstacle, err
	}
	return standing.ready.ObstacleTo(description), nil
}

// Current returns a listing once the chain has shown who holds its agent now. If
// the agent has changed hands, the listing has stopped.
func (d *Desk) Current(ctx context.Context, l listings.Listing) (listings.Listing, error) {
	if l.Mode == agents.Builtin || !l.Listed {
		return l, nil
	}
	holder, err := d.Claims.Confirm(ctx, l.ChainID, l.AgentID)
	if err != nil {
		return l, err
	}
	if l, err = d.Listings.Get(ctx, l.Ref()); err == nil && l.Listed && l.Mode == agents.Negotiated && holder.Wallet != l.Provider {
		err = notHireable(fmt.Sprintf("the identity's agent wallet is no longer %s, so its owner must list it again", l.Provider))
	}
	return l, err
}
