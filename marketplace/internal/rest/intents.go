package rest

import (
	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/marketplace/api"
)

func (h *handlers) GetAccount(echo.Context, api.Address) error { return echo.ErrNotFound }

func (h *handlers) PrepareIntent(echo.Context) error { return echo.ErrNotFound }

func (h *handlers) SendIntent(echo.Context) error { return echo.ErrNotFound }
