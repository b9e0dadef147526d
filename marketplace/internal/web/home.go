package web

import "github.com/labstack/echo/v4"

func (s *site) home(echo.Context) error { return echo.ErrNotFound }
