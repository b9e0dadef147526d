package rest

import (
	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/marketplace/api"
)

func (h *handlers) GetRegistryStats(c echo.Context, chainID api.ChainID) error {
	return answer[api.RegistryStats](c)(h.Registry.Stats(c.Request().Context(), chainID))
}

func (h *handlers) ListCensuses(c echo.Context, chainID api.ChainID, params api.ListCensusesParams) error {
	return answer[api.CensusPage](c)(h.Registry.History(c.Request().Context(), chainID, params))
}

func (h *handlers) GetFanout(c echo.Context, chainID api.ChainID) error {
	return answer[api.Fanout](c)(h.Registry.Fanout(c.Request().Context(), chainID))
}

func (h *handlers) ListAgents(c echo.Context, chainID api.ChainID, params api.ListAgentsParams) error {
	return answer[api.AgentPage](c)(h.Registry.Agents(c.Request().Context(), chainID, params))
}

func (h *handlers) GetAgent(c echo.Context, chainID api.ChainID, id api.ID) error {
	return answer[api.AgentDetail](c)(h.Registry.Agent(c.Request().Context(), chainID, id))
}

func (h *handlers) ListClients(c echo.Context, chainID api.ChainID, params api.ListClientsParams) error {
	return answer[api.RegistryClientPage](c)(h.Registry.Clients(c.Request().Context(), chainID, params))
}

func (h *handlers) GetClient(c echo.Context, chainID api.ChainID, address api.Address, params api.GetClientParams) error {
	return answer[api.RegistryClientDetail](c)(h.Registry.Client(c.Request().Context(), chainID, address, params))
}

func (h *handlers) ExportTable(c echo.Context, chainID api.ChainID, file string) error {
	return h.Registry.Export(c.Request().Context(), chainID, file, download(c))
}
