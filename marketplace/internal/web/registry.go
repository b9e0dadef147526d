package web

import "github.com/labstack/echo/v4"

func (s *site) firstRegistry(echo.Context) error { return echo.ErrNotFound }

func (s *site) agents(echo.Context) error { return echo.ErrNotFound }

func (s *site) agent(echo.Context) error { return echo.ErrNotFound }

func (s *site) clients(echo.Context) error { return echo.ErrNotFound }

func (s *site) client(echo.Context) error { return echo.ErrNotFound }
