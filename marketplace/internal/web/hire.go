package web

import (
	"errors"
	"math/big"
	"net/http"
	"slices"
	"strconv"

	"github.com/ethereum/go-ethereum/common"
	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
)

type hirePage struct {
	Listing api.Listing
	Form    form
	// Preview is nil until an input has passed its check. Failure is why one could not be checked.
	Preview *hirePreview
	Failure *api.Problem
	// Sponsorship is nil unless the listing is sponsored, and Starter unless starter funds are given.
	Sponsorship                        *api.Sponsorship
	Starter                            *api.StarterOffer
	SponsorshipFailure, StarterFailure *api.Problem
}

// hire asks for an input and, once the URL has one, checks it and shows what hiring would take.
func (s *site) hire(c echo.Context) error {
	listing, err := s.Desk.Listing(c.Request().Context(), pathText(c, "ref"))
	if err != nil {
		return err
	}
	data := &hirePage{Listing: listing, Form: newForm(listing.InputSchema, listing.Example)}
	p := page{Template: "hire", Title: "Hire " + listing.Name, Section: "/marketplace", Scripts: []string{"unfinished.js"}, Data: data}
	if !listing.Hireable {
		return s.render(c, p)
	}
	s.addSponsorship(c, data)
	if c.QueryParams().Has("target") {
		s.checkInput(c, data)
	}
	if data.Preview != nil {
		s.addStarter(c, data)
		p.Scripts = append(p.Scripts, "hire.js")
	} else if data.Failure != nil && data.Failure.Status >= http.StatusInternalServerError {
		p.Status = data.Failure.Status
	}
	return s.render(c, p)
}

func (s *site) checkInput(c echo.Context, data *hirePage) {
	task, ok := data.Form.fill(c.QueryParams())
	if !ok {
		return
	}
	quote, err := s.Desk.Preview(c.Request().Context(), data.Listing.Ref, task)
	if f, ok := errors.AsType[*fault.Error](err); ok && f.Kind == fault.Invalid {
		data.Form.refuse(f.Detail)
	} else if data.Failure = s.failure(c, err); err == nil {
		order, _ := agents.Description(data.Listing.Ref, task) // it has just been quoted
		data.Preview = &hirePreview{quote, order}
	}
}

func (s *site) addSponsorship(c echo.Context, data *hirePage) {
	terms, err := s.Sponsor.Sponsorship(c.Request().Context(), c.RealIP())
	if data.SponsorshipFailure = s.failure(c, err); slices.Contains(terms.Agents, data.Listing.Ref) {
		data.Sponsorship = &terms
	}
}

// addStarter learns the amounts, which are the same for every address.
func (s *site) addStarter(c echo.Context, data *hirePage) {
	offer, err := s.Sponsor.StarterOffer(c.Request().Context(), common.Address{}.Hex())
	if isNotFound(err) {
		return
	}
	if data.StarterFailure = s.failure(c, err); err == nil {
		data.Starter = &offer
	}
}

// SponsoredLeft returns how many more hires of this listing the visitor can have today.
func (p *hirePage) SponsoredLeft() int {
	left := int64(min(p.Sponsorship.VisitorLeft, p.Sponsorship.OverallLeft))
	if price := amountOf(p.Listing.Price); price.Sign() > 0 {
		if paidFor := new(big.Int).Div(amountOf(p.Sponsorship.BudgetLeft), price); paidFor.IsInt64() {
			left = min(left, paidFor.Int64())
		}
	}
	return int(left)
}

// A hirePreview is a quote, and the sums that a page shows of it.
type hirePreview struct {
	api.Quote
	// Order names the agent and the input. Unlike a seller's signed description, it is the same each time.
	Order string
}

// Gas returns the cost of every step at its gas limit, in wei.
func (p hirePreview) Gas() string {
	total := new(big.Int)
	for _, step := range p.Steps {
		total.Add(total, amountOf(step.GasCost))
	}
	return total.String()
}

// Fee returns the escrow's share of the price, rounded down as the contract does.
func (p hirePreview) Fee() string {
	fee := new(big.Int).Mul(amountOf(p.Price), new(big.Int).SetUint64(p.PlatformFeeBp))
	return fee.Div(fee, big.NewInt(10_000)).String()
}

// FeePercent returns the share's rate.
func (p hirePreview) FeePercent() string {
	return human.Units(strconv.FormatUint(p.PlatformFeeBp, 10), 2)
}

// amountOf reads an amount that the server itself wrote.
func amountOf(text string) *big.Int {
	amount, _ := new(big.Int).SetString(text, 10)
	return amount
}
