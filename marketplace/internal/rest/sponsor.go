package rest

import (
	"fmt"
	"net"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/limit"
)

// visitorFinder believes X-Forwarded-For only as far back as it was written by the given proxies.
func visitorFinder(proxies []*net.IPNet) echo.IPExtractor {
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range proxies {
		trust = append(trust, echo.TrustIPRange(proxy))
	}
	return echo.ExtractIPFromXFFHeader(trust...)
}

func (h *handlers) GetSponsorship(c echo.Context) error {
	return answer[api.Sponsorship](c)(h.Sponsor.Sponsorship(c.Request().Context(), c.RealIP()))
}

func (h *handlers) CreateSponsoredHire(c echo.Context, params api.CreateSponsoredHireParams) error {
	var request api.SponsoredRequest
	if err := c.Bind(&request); err != nil {
		return err
	}
	var key string
	if params.IdempotencyKey != nil {
		key = *params.IdempotencyKey
	}
	hire, err := h.Sponsor.Hire(c.Request().Context(), c.RealIP(), key, request)
	if err != nil {
		return err
	}
	limit.Release(c.Request().Context())
	job, err := h.Sponsor.Await(c.Request().Context(), hire)
	return answerHire(c, http.StatusCreated, hire, job, err)
}

func (h *handlers) GetSponsoredHire(c echo.Context, hire string) error {
	job, err := h.Sponsor.Job(c.Request().Context(), hire)
	return answerHire(c, http.StatusOK, hire, job, err)
}

func answerHire(c echo.Context, status int, hire string, job *api.Job, err error) error {
	if err != nil {
		return err
	}
	if job == nil {
		location := "/api/v1/sponsored-hires/" + hire
		c.Response().Header().Set(echo.HeaderLocation, location)
		return c.JSON(http.StatusAccepted, api.Pending{Hire: hire, Location: location})
	}
	c.Response().Header().Set(echo.HeaderLocation, fmt.Sprintf("/api/v1/jobs/%d", job.ID))
	return c.JSON(status, job)
}

func (h *handlers) GetStarterFunds(c echo.Context, params api.GetStarterFundsParams) error {
	return answer[api.StarterOffer](c)(h.Sponsor.StarterOffer(c.Request().Context(), params.Address))
}

func (h *handlers) CreateStarterFunds(c echo.Context) error {
	var request api.CreateStarterFundsJSONBody
	if err := c.Bind(&request); err != nil {
		return err
	}
	grant, err := h.Sponsor.GiveStarter(c.Request().Context(), request.Address, request.Signature)
	switch {
	case err != nil:
		return err
	case grant.Tx == nil:
		return c.JSON(http.StatusAccepted, grant)
	}
	return c.JSON(http.StatusCreated, grant)
}
