package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/internal/agentref"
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

// An answer is the dot of a registry's page that shows one answer of the API.
type answer[T any] struct {
	registryPart
	Found T
}

// answerPage returns the handler of such a page. What read fails with is shown in the answer's place.
func answerPage[T any](s *site, template, title string, read func(c echo.Context, chainID uint64) (T, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		chainID, err := s.registryChain(c)
		if err != nil {
			return err
		}
		found, err := read(c, chainID)
		data := answer[T]{registryPart{chainID, s.failure(c, err)}, found}
		return s.renderRegistry(c, template, title, data.Failure, data)
	}
}

func (s *site) firstRegistry(c echo.Context) error {
	if len(s.Network.Registries) == 0 {
		return s.renderRegistry(c, "agents", "Registry", nil, nil)
	}
	return c.Redirect(http.StatusFound, fmt.Sprint("/registry/", s.Network.Registries[0].ChainID))
}

func (s *site) registryChains() (ids []uint64) {
	for _, r := range s.Network.Registries {
		ids = append(ids, r.ChainID)
	}
	return ids
}

func (s *site) readsRegistry(chainID uint64) bool {
	return slices.Contains(s.registryChains(), chainID)
}

// registryPath returns an agent's page, or "" if its registry is not one that we read.
func (s *site) registryPath(chainID, id uint64) string {
	if !s.readsRegistry(chainID) {
		return ""
	}
	return agentPath(chainID, id)
}

// registryChain returns the chain in the path, if the server reads its registry.
func (s *site) registryChain(c echo.Context) (uint64, error) {
	id, err := pathID(c, "chain", "a chain's id")
	if err == nil && !s.readsRegistry(id) {
		return 0, agentref.UnknownChain(id, s.registryChains())
	}
	return id, err
}

func (s *site) clients(c echo.Context, chainID uint64) (api.RegistryClientPage, error) {
	return s.Registry.Clients(c.Request().Context(), chainID, api.ListClientsParams{Limit: new(registryPageSize), Cursor: queryText(c, "cursor")})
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
