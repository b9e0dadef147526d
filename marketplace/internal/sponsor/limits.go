package sponsor

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/limit"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
)

// visitorOf names a network address without keeping it.
func (s *Sponsor) visitorOf(ip string) []byte {
	mac := hmac.New(sha256.New, crypto.Keccak256([]byte("visitors"), crypto.FromECDSA(s.terms.Key)))
	mac.Write(limit.Visitor(ip).AsSlice())
	return mac.Sum(nil)
}

// An allowance is what is left of today's limits.
type allowance struct {
	visitor, overall int
	budget           *big.Int
	now, resetsAt    time.Time
}

// allowanceOf counts today's hires. One that failed, or whose job we did not
// deliver in time, uses up no count; the latter's tokens do stay spent for the day.
func (s *Sponsor) allowanceOf(ctx context.Context, q sqlx.QueryerContext, visitor []byte) (allowance, error) {
	var (
		a     allowance
		spent postgres.Big
	)
	err := q.QueryRowxContext(ctx, `
		SELECT count(*) FILTER (WHERE counts AND visitor = $1), count(*) FILTER (WHERE counts), coalesce(sum(price), 0), now()
		FROM (
			SELECT visitor, price, NOT EXISTS (SELECT FROM deliveries d WHERE state = 'funded' AND d.job_id = h.job_id AND missed) AS counts
			FROM sponsored_hires h WHERE created_at >= date_trunc('day', now(), 'UTC') AND state <> 'failed'
		) AS today`, visitor).Scan(&a.visitor, &a.overall, &spent, &a.now)
	if err != nil {
		return allowance{}, fmt.Errorf("count today's sponsored hires: %w", err)
	}
	a.visitor, a.overall = max(0, s.terms.VisitorLimit-a.visitor), max(0, s.terms.OverallLimit-a.overall)
	if a.budget = new(big.Int).Sub(s.terms.DailyBudget, spent.Int); a.budget.Sign() < 0 {
		a.budget.SetInt64(0)
	}
	a.resetsAt = nextMidnight(a.now)
	return a, nil
}

func nextMidnight(now time.Time) time.Time {
	return now.UTC().Truncate(24 * time.Hour).Add(24 * time.Hour)
}

// covers returns why one more hire at a price is not allowed, or nil.
func (a allowance) covers(price *big.Int) error {
	var code, what string
	switch {
	case a.visitor == 0:
		code, what = "visitor_limit", "you have had all of today's sponsored hires"
	case a.overall == 0:
		code, what = "sponsor_limit", "today's sponsored hires are all taken"
	case a.budget.Cmp(price) < 0:
		code, what = "sponsor_budget", "today's budget for sponsored hires is spent"
	default:
		return nil
	}
	return &fault.Error{
		Kind: fault.Limited, Code: code, RetryAfter: a.resetsAt.Sub(a.now),
		Detail: what + ": hire with your own wallet, or come back after midnight UTC",
	}
}

// Sponsorship returns what is sponsored, and what is left for a visitor.
func (s *Sponsor) Sponsorship(ctx context.Context, ip string) (api.Sponsorship, error) {
	shown := api.Sponsorship{Agents: []string{}, MaxPrice: "0", BudgetLeft: "0", ResetsAt: nextMidnight(time.Now())}
	if !s.hires() {
		return shown, nil
	}
	left, err := s.allowanceOf(ctx, s.desk.DB, s.visitorOf(ip))
	if err != nil {
		return api.Sponsorship{}, err
	}
	shown.Enabled, shown.MaxPrice, shown.ResetsAt = true, s.terms.MaxPrice.String(), left.resetsAt
	shown.VisitorLeft, shown.OverallLeft, shown.BudgetLeft = left.visitor, left.overall, left.budget.String()
	for _, name := range s.terms.Agents {
		listing, err := s.desk.Listings.Get(ctx, name)
		if _, unknown := errors.AsType[*fault.Error](err); err != nil && !unknown {
			return api.Sponsorship{}, err
		}
		if err == nil && listing.Listed && s.sponsors(listing) == nil {
			shown.Agents = append(shown.Agents, listing.Ref())
		}
	}
	return shown, nil
}

func (s *Sponsor) hires() bool { return s.terms.Key != nil && s.terms.OverallLimit > 0 }

// sponsors returns why a listing is not sponsored, or nil.
func (s *Sponsor) sponsors(listing listings.Listing) error {
	switch {
	case !slices.Contains(s.terms.Agents, listing.Ref()) && !slices.Contains(s.terms.Agents, listing.Slug):
		return fault.New(fault.Conflict, "not_sponsored", "agent %s is not sponsored: hire it with your own wallet", listing.Ref())
	case listing.Price.Cmp(s.terms.MaxPrice) > 0:
		return fault.New(fault.Conflict, "not_sponsored", "agent %s costs more than the sponsor pays: hire it with your own wallet", listing.Ref())
	}
	return nil
}
