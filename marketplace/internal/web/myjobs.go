package web

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace/api"
)

const (
	myJobsPerPage = 25
	// maxRemembered is as many jobs as sponsored.js keeps.
	maxRemembered = 30
)

type myJobsPage struct {
	// Typed is the address as it was given, and Refusal why it is none.
	Typed, Refusal string
	Buyer          string
	Jobs           api.JobPage
	Remembered     []api.Job
}

// myJobs lists a buyer's jobs, and those that the browser names.
func (s *site) myJobs(c echo.Context) (err error) {
	ctx, data := c.Request().Context(), myJobsPage{Typed: c.QueryParam("buyer")}
	if typed := queryText(c, "buyer"); typed != nil {
		if buyer, err := chain.ParseAddress(*typed); err != nil {
			data.Refusal = err.Error()
		} else {
			data.Buyer = buyer.Hex()
		}
	}
	if data.Buyer != "" {
		data.Jobs, err = s.Desk.ListJobs(ctx, api.ListJobsParams{Buyer: &data.Buyer, Cursor: queryText(c, "cursor"), Limit: new(myJobsPerPage)})
		if err != nil {
			return err
		}
	}
	if data.Remembered, err = s.rememberedJobs(ctx, c.QueryParams()["job"]); err != nil {
		return err
	}
	return s.render(c, page{Template: "myjobs", Title: "My jobs", Section: "/jobs", Scripts: []string{"unfinished.js", "myjobs.js"}, Data: data})
}

// rememberedJobs returns the sponsored jobs named as ID or ID-EXPIRY, in Unix seconds. A devnet
// that is reset gives its ids out again, and the expiry tells such a job from the one that was meant.
func (s *site) rememberedJobs(ctx context.Context, names []string) ([]api.Job, error) {
	if len(names) > maxRemembered {
		return nil, fault.New(fault.Invalid, "invalid_request", "the link names %d jobs, and the limit is %d", len(names), maxRemembered)
	}
	var jobs []api.Job
	for _, name := range names {
		number, expiry, dated := strings.Cut(name, "-")
		id, err := strconv.ParseUint(number, 10, 53)
		if err != nil {
			return nil, fault.New(fault.Invalid, "invalid_request", "%.40q is not a job's id, which is a whole number: check the link", name)
		}
		job, err := s.Desk.MirroredJob(ctx, id)
		if errors.Is(err, ledger.ErrNoJob) {
			continue
		} else if err != nil {
			return nil, err
		}
		meant := job.Sponsored && (!dated || expiry == strconv.FormatInt(job.ExpiredAt.Unix(), 10))
		if meant && !slices.ContainsFunc(jobs, func(other api.Job) bool { return other.ID == id }) {
			jobs = append(jobs, job)
		}
	}
	return jobs, nil
}
