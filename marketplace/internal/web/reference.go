package web

import "github.com/labstack/echo/v4"

func (s *site) reference(echo.Context) error { return echo.ErrNotFound }
