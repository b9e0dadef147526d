package rest

import (
	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/marketplace/api"
)

func (h *handlers) GetAccount(c echo.Context, address api.Address) error {
	return answer[api.Account](c)(h.Intents.Account(c.Request().Context(), address))
}

func (h *handlers) PrepareIntent(c echo.Context) error {
	var request api.IntentRequest
	if err := c.Bind(&request); err != nil {
		return err
	}
	return answer[api.PreparedIntent](c)(h.Intents.Prepare(c.Request().Context(), bearer(c), request))
}

func (h *handlers) SendIntent(c echo.Context) error {
	var request api.SignedIntent
	if err := c.Bind(&request); err != nil {
		return err
	}
	return answer[api.IntentOutcome](c)(h.Intents.Send(c.Request().Context(), request))
}
