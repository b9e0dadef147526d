package web

import "github.com/labstack/echo/v4"

func (s *site) hire(echo.Context) error { return echo.ErrNotFound }
