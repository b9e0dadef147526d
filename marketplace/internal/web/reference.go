package web

import (
	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/marketplace/internal/web/apidoc"
)

func (s *site) reference(c echo.Context) error {
	server := apidoc.Server{URL: s.PublicURL}
	if registries := s.Network.Registries; len(registries) > 0 {
		server.Samples = map[string]any{"chainId": registries[0].ChainID}
	}
	return s.render(c, page{Template: "reference", Title: "API reference", Data: apidoc.New(s.description, server)})
}
