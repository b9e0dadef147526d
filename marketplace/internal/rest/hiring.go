package rest

import (
	"context"
	"net/http"
	"sync"

	"github.com/gorilla/websocket"
	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/limit"
)

func (h *handlers) GetNetwork(c echo.Context) error { return c.JSON(http.StatusOK, h.Network) }

func (h *handlers) GetStack(c echo.Context) error {
	return answer[api.Stack](c)(h.Stack(c.Request().Context()))
}

func (h *handlers) GetRecord(c echo.Context) error {
	return answer[api.Record](c)(h.Desk.Record(c.Request().Context(), nil))
}

func (h *handlers) ListListings(c echo.Context, params api.ListListingsParams) error {
	return answer[api.ListingPage](c)(h.Desk.ListListings(c.Request().Context(), params))
}

func (h *handlers) GetListing(c echo.Context, ref string) error {
	return answer[api.Listing](c)(h.Desk.Listing(c.Request().Context(), ref))
}

func (h *handlers) CreateQuote(c echo.Context) error {
	var request api.QuoteRequest
	if err := c.Bind(&request); err != nil {
		return err
	}
	return answer[api.Quote](c)(h.Desk.Quote(c.Request().Context(), request))
}

func (h *handlers) ListJobs(c echo.Context, params api.ListJobsParams) error {
	return answer[api.JobPage](c)(h.Desk.ListJobs(c.Request().Context(), params))
}

func (h *handlers) GetJob(c echo.Context, id api.JobID) error {
	return answer[api.Job](c)(h.Desk.Job(c.Request().Context(), id))
}

func (h *handlers) GetActions(c echo.Context, id api.JobID, params api.GetActionsParams) error {
	return answer[api.Actions](c)(h.Desk.Actions(c.Request().Context(), id, params))
}

func (h *handlers) GetManifest(c echo.Context, id api.JobID) error {
	manifest, err := h.Desk.Manifest(c.Request().Context(), id)
	if err != nil {
		return err
	}
	// Its URL is on chain, for any site to fetch and verify.
	c.Response().Header().Set(echo.HeaderAccessControlAllowOrigin, "*")
	return c.JSONBlob(http.StatusOK, manifest)
}

// writeBuffers are held by a websocket only while it writes.
var writeBuffers sync.Pool

func (h *handlers) WatchJob(c echo.Context, id api.JobID) error {
	if _, err := h.Desk.Job(c.Request().Context(), id); err != nil {
		return err
	}
	limit.Release(c.Request().Context())
	var refusal error
	upgrader := websocket.Upgrader{
		ReadBufferSize: 256, WriteBufferPool: &writeBuffers,
		// A job is public and no cookie is involved, so any site may watch one.
		CheckOrigin: func(*http.Request) bool { return true },
		Error: func(_ http.ResponseWriter, _ *http.Request, _ int, reason error) {
			refusal = fault.New(fault.Invalid, "websocket_required", "connect with a websocket client (%v)", reason)
		},
	}
	if conn, err := upgrader.Upgrade(c.Response(), c.Request(), nil); err == nil {
		// Returning frees the request, its buffers and its deep stack, which would outweigh the socket.
		release := limit.Keep(c)
		go func() {
			defer release()
			h.Hub.Serve(context.Background(), conn, id)
		}()
	}
	return refusal
}
