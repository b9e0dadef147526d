package web

import "github.com/labstack/echo/v4"

func (s *site) marketplace(echo.Context) error { return echo.ErrNotFound }

func (s *site) compare(echo.Context) error { return echo.ErrNotFound }

func (s *site) listing(echo.Context) error { return echo.ErrNotFound }
