package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
)

const registryPageSize = 25

// A registryPart is what every page of a registry has. Failure stands in for its main matter.
type registryPart struct {
	ChainID uint64
	Failure *api.Problem
}

// renderRegistry gives a page the status of its failure.
func (s *site) renderRegistry(c echo.Context, template, title string, failure *api.Problem, data any) error {
	return s.render(c, page{Template: template, Title: title, Section: "/registry", Status: statusOf(failure), Data: data})
}

func (s *site) firstRegistry(c echo.Context) error {
	if len(s.Network.Registries) == 0 {
		return s.renderRegistry(c, "agents", "Registry", nil, nil)
	}
	return c.Redirect(http.StatusFound, fmt.Sprint("/registry/", s.Network.Registries[0].ChainID))
}

// registryChain returns the chain in the path, if the server reads its registry.
func (s *site) registryChain(c echo.Context) (uint64, error) {
	id, err := pathID(c, "chain", "a chain's id")
	if err == nil && !slices.ContainsFunc(s.Network.Registries, func(r api.Registry) bool { return r.ChainID == id }) {
		return 0, fault.New(fault.NotFound, "chain_not_found", "this server reads no registry on chain %d: check the link", id)
	}
	return id, err
}

func (s *site) clients(c echo.Context) error {
	chainID, err := s.registryChain(c)
	if err != nil {
		return err
	}
	found, err := s.Registry.Clients(c.Request().Context(), chainID, api.ListClientsParams{Limit: new(registryPageSize), Cursor: queryText(c, "cursor")})
	data := struct {
		registryPart
		Clients api.RegistryClientPage
	}{registryPart{chainID, s.failure(c, err)}, found}
	return s.renderRegistry(c, "clients", "Clients", data.Failure, data)
}

func (s *site) client(c echo.Context) error {
	chainID, err := s.registryChain(c)
	if err != nil {
		return err
	}
	address := pathText(c, "address")
	found, err := s.Registry.Client(c.Request().Context(), chainID, address, api.GetClientParams{Limit: new(registryPageSize), Cursor: queryText(c, "cursor")})
	if f, ok := errors.AsType[*fault.Error](err); ok && f.Code == "invalid_address" {
		return err
	}
	data := struct {
		registryPart
		Address string
		Client  api.RegistryClientDetail
	}{registryPart{chainID, s.failure(c, err)}, cmp.Or(found.Address, address), found}
	return s.renderRegistry(c, "client", "Client "+short(data.Address), data.Failure, data)
}
