package web

import (
	"cmp"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
)

// A bazaarAnswer is the dot of an x402 page. Failure stands in for what was to be found.
type bazaarAnswer[T any] struct {
	Found   T
	Failure *api.Problem
	// Catalogs say how far a list can be relied on, and why it is empty. Only lists have them.
	Catalogs        []api.Catalog
	CatalogsFailure *api.Problem
}

// NoCatalog reports whether it is known that none is read.
func (a bazaarAnswer[T]) NoCatalog() bool { return a.CatalogsFailure == nil && len(a.Catalogs) == 0 }

// bazaarList returns the handler of a page that is about the catalogues as a whole.
func bazaarList[T any](s *site, template, title string, read func(echo.Context) (T, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		found, err := read(c)
		catalogs, catalogsErr := s.Bazaar.Catalogs(c.Request().Context())
		data := bazaarAnswer[T]{found, s.failure(c, err), catalogs.Items, s.failure(c, catalogsErr)}
		return s.renderBazaar(c, template, title, data.Failure, data)
	}
}

// renderBazaar gives a page the status of its failure.
func (s *site) renderBazaar(c echo.Context, template, title string, failure *api.Problem, data any) error {
	return s.render(c, page{Template: template, Title: title, Section: "/x402", Status: statusOf(failure), Data: data})
}

func (s *site) ratings(c echo.Context) (api.RatingPage, error) {
	params, err := ratingParams(c)
	if err != nil {
		return api.RatingPage{}, err
	}
	return s.Bazaar.Ratings(c.Request().Context(), params)
}

func ratingParams(c echo.Context) (api.ListRatingsParams, error) {
	params := api.ListRatingsParams{
		Q: queryText(c, "q"), Grade: (*api.ListRatingsParamsGrade)(queryText(c, "grade")), NotRated: (*api.NotRated)(queryText(c, "notRated")),
		Cursor: queryText(c, "cursor"), Limit: new(registryPageSize),
	}
	if params.Grade != nil && !params.Grade.Valid() {
		return params, fault.New(fault.Invalid, "invalid_request", "%.40q is not a grade: choose from the list", *params.Grade)
	}
	if params.NotRated != nil && !params.NotRated.Valid() {
		return params, fault.New(fault.Invalid, "invalid_request", "%.40q is not a reason to have no score: choose from the list", *params.NotRated)
	}
	return params, checkSearch(params.Q)
}

func (s *site) resources(c echo.Context) (api.ResourcePage, error) {
	params, err := resourceParams(c)
	if err != nil {
		return api.ResourcePage{}, err
	}
	return s.Bazaar.Resources(c.Request().Context(), params)
}

func resourceParams(c echo.Context) (api.ListResourcesParams, error) {
	params := api.ListResourcesParams{
		Q: queryText(c, "q"), Domain: queryText(c, "domain"), PayTo: queryText(c, "payTo"), Network: queryText(c, "network"),
		Catalog: queryText(c, "catalog"), Cursor: queryText(c, "cursor"), Limit: new(registryPageSize),
	}
	var err error
	if params.Listed, err = queryBool(c, "listed"); err != nil {
		return params, err
	}
	return params, cmp.Or(checkSearch(params.Q), checkFilter("a domain", params.Domain), checkFilter("a payee", params.PayTo),
		checkFilter("a network", params.Network), checkFilter("a catalogue's name", params.Catalog))
}

func (s *site) payees(c echo.Context) (api.PayeePage, error) {
	params := api.ListPayeesParams{Catalog: queryText(c, "catalog"), Cursor: queryText(c, "cursor"), Limit: new(registryPageSize)}
	if err := checkFilter("a catalogue's name", params.Catalog); err != nil {
		return api.PayeePage{}, err
	}
	return s.Bazaar.Payees(c.Request().Context(), params)
}

func exportLicence(echo.Context) (string, error) { return export.Licence, nil }

func (s *site) resource(c echo.Context) error {
	id, err := pathID(c, "id", "a resource's id")
	if err != nil {
		return err
	}
	found, err := s.Bazaar.Resource(c.Request().Context(), id)
	data := bazaarAnswer[api.ResourceDetail]{Found: found, Failure: s.failure(c, err)}
	return s.renderBazaar(c, "x402-resource", "x402 resource "+strconv.FormatUint(id, 10), data.Failure, data)
}

func (s *site) reportCard(c echo.Context) error {
	domain := pathText(c, "domain")
	if err := checkFilter("a domain", &domain); err != nil {
		return err
	}
	found, err := s.Bazaar.ReportCard(c.Request().Context(), domain)
	data, title := bazaarAnswer[reportCard]{Found: reportCard{found}, Failure: s.failure(c, err)}, "Report card of "+found.Domain
	if err != nil {
		data.Found.Domain, title = domain, "No report card"
	}
	return s.renderBazaar(c, "x402-card", title, data.Failure, data)
}
