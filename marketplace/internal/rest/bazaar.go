package rest

import (
	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/paging"
)

// ListCatalogs cuts its page from the whole list, which is as short as the config.
func (h *handlers) ListCatalogs(c echo.Context, params api.ListCatalogsParams) error {
	page, err := h.Bazaar.Catalogs(c.Request().Context())
	if err != nil {
		return err
	}
	page.Items, page.Next, err = paging.Of(page.Items, params.Limit, params.Cursor, func(catalog api.Catalog) string { return catalog.Name })
	return answer[api.CatalogPage](c)(page, err)
}

func (h *handlers) ListResources(c echo.Context, params api.ListResourcesParams) error {
	return answer[api.ResourcePage](c)(h.Bazaar.Resources(c.Request().Context(), params))
}

func (h *handlers) GetResource(c echo.Context, id api.ID) error {
	return answer[api.ResourceDetail](c)(h.Bazaar.Resource(c.Request().Context(), id))
}

func (h *handlers) ListPayees(c echo.Context, params api.ListPayeesParams) error {
	return answer[api.PayeePage](c)(h.Bazaar.Payees(c.Request().Context(), params))
}

func (h *handlers) ListRatings(c echo.Context, params api.ListRatingsParams) error {
	return answer[api.RatingPage](c)(h.Bazaar.Ratings(c.Request().Context(), params))
}

func (h *handlers) GetRating(c echo.Context, domain string) error {
	return answer[api.ReportCard](c)(h.Bazaar.ReportCard(c.Request().Context(), domain))
}

func (h *handlers) ExportBazaar(c echo.Context, file string) error {
	return h.Bazaar.Export(c.Request().Context(), file, download(c))
}
