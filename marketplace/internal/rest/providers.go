package rest

import (
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/hiring"
)

// bearer returns the request's token, or "". No answer to such a request may be kept, as some hold a secret.
func bearer(c echo.Context) string {
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	scheme, token, _ := strings.Cut(strings.TrimSpace(c.Request().Header.Get(echo.HeaderAuthorization)), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

func (h *handlers) CreateChallenge(c echo.Context) error {
	var request api.CreateChallengeJSONBody
	if err := c.Bind(&request); err != nil {
		return err
	}
	address, err := hiring.ParseAddress("address", request.Address)
	if err != nil {
		return err
	}
	return answer[api.Challenge](c)(h.Desk.Claims.Challenge(c.Request().Context(), request.Agent, address))
}

func (h *handlers) CreateClaim(c echo.Context) error {
	var request api.CreateClaimJSONBody
	if err := c.Bind(&request); err != nil {
		return err
	}
	return answer[api.Claim](c)(h.Desk.Claims.Claim(c.Request().Context(), request.Nonce, request.Signature))
}

func (h *handlers) PutListing(c echo.Context, ref api.Ref) error {
	var request api.ListingRequest
	if err := new(echo.DefaultBinder).BindBody(c, &request); err != nil {
		return err
	}
	return answer[api.Listing](c)(h.Providers.Put(c.Request().Context(), bearer(c), ref, request))
}

func (h *handlers) DeleteListing(c echo.Context, ref api.Ref) error {
	return answer[api.Listing](c)(h.Providers.Unlist(c.Request().Context(), bearer(c), ref))
}

func (h *handlers) GetListingSettings(c echo.Context, ref api.Ref) error {
	return answer[api.ListingRequest](c)(h.Providers.Settings(c.Request().Context(), bearer(c), ref))
}

func (h *handlers) TestListing(c echo.Context, ref api.Ref) error {
	return answer[api.TestCall](c)(h.Providers.Test(c.Request().Context(), bearer(c), ref))
}

func (h *handlers) RotateSecret(c echo.Context, ref api.Ref) error {
	return answer[api.Listing](c)(h.Providers.RotateSecret(c.Request().Context(), bearer(c), ref))
}
