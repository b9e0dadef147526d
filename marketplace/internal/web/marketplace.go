package web

import (
	"cmp"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
)

const (
	maxCompared   = 4
	maxCategories = 20
)

type marketplacePage struct {
	api.ListingPage
	Categories []string
	// Category is the chosen one, or empty for all.
	Category string
}

func (s *site) marketplace(c echo.Context) error {
	ctx := c.Request().Context()
	params := api.ListListingsParams{Category: queryText(c, "category"), Cursor: queryText(c, "cursor")}
	listings, err := s.Desk.ListListings(ctx, params)
	if err != nil {
		return err
	}
	categories, err := s.Desk.Listings.Categories(ctx, maxCategories)
	if err != nil {
		return err
	}
	slices.SortStableFunc(listings.Items, func(a, b api.Listing) int { return cmp.Compare(a.Category, b.Category) })
	return s.render(c, page{
		Template: "marketplace", Title: "Agents for hire", Section: "/marketplace",
		Data: marketplacePage{listings, categories, *cmp.Or(params.Category, new(""))},
	})
}

// compare shows the chosen listings side by side or, if none is chosen, the first few.
func (s *site) compare(c echo.Context) error {
	ctx := c.Request().Context()
	refs := c.QueryParams()["agent"]
	if len(refs) > maxCompared {
		return fault.New(fault.Invalid, "invalid_request", "%d agents were chosen, and %d fit side by side: go back and choose fewer", len(refs), maxCompared)
	}
	var compared []api.Listing
	for _, ref := range refs {
		listing, err := s.Desk.Listing(ctx, ref)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(compared, func(other api.Listing) bool { return other.Ref == listing.Ref }) {
			compared = append(compared, listing)
		}
	}
	if len(refs) == 0 {
		first, err := s.Desk.ListListings(ctx, api.ListListingsParams{Category: queryText(c, "category"), Limit: new(maxCompared)})
		if err != nil {
			return err
		}
		compared = first.Items
	}
	return s.render(c, page{Template: "compare", Title: "Agents side by side", Section: "/marketplace", Data: compared})
}
