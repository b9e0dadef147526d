package rest

import (
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/registry"
)

// A download must take each chunk within the timeout, or it would keep its place for ever.
const (
	downloadChunk   = 256 << 10
	downloadTimeout = 30 * time.Second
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
	return h.Registry.Export(c.Request().Context(), chainID, file, func(export registry.Export) error {
		provenance, err := json.Marshal(export.Provenance)
		if err != nil {
			return err
		}
		response := c.Response()
		response.Header().Set("Provenance", string(provenance))
		response.Header().Set(echo.HeaderContentType, export.MediaType)
		response.Header().Set(echo.HeaderContentLength, strconv.FormatInt(export.Size, 10))
		response.Header().Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": export.Name}))
		deadline := http.NewResponseController(response)
		for err == nil {
			_ = deadline.SetWriteDeadline(time.Now().Add(downloadTimeout)) // a writer without deadlines has no slow client
			_, err = io.CopyN(response, export, downloadChunk)
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		return err
	})
}
