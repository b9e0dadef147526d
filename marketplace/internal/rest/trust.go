package rest

import (
	"net/http"
	"regexp"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
)

func (h *handlers) ListAgentProbes(c echo.Context, chainID api.ChainID, id api.ID, params api.ListAgentProbesParams) error {
	return answer[api.ProbePage](c)(h.Registry.AgentProbes(c.Request().Context(), chainID, id, params))
}

func (h *handlers) GetProbe(c echo.Context, id api.ID) error {
	return answer[api.Probe](c)(h.Registry.Probe(c.Request().Context(), id))
}

func (h *handlers) RecheckAgent(c echo.Context, chainID api.ChainID, id api.ID) error {
	recheck, err := h.Trust.Recheck(c.Request().Context(), chainID, id)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusAccepted, recheck)
}

func (h *handlers) GetAgentMedia(c echo.Context, chainID api.ChainID, id api.ID) error {
	return answer[api.Media](c)(h.Trust.Media(c.Request().Context(), chainID, id))
}

func (h *handlers) GetAgentImage(c echo.Context, chainID api.ChainID, id api.ID) error {
	return h.Trust.ServeImage(c.Response(), c.Request(), chainID, id)
}

func (h *handlers) GetMethod(c echo.Context) error {
	return answer[api.Method](c)(h.Trust.Method(c.Request().Context()))
}

func (h *handlers) GetFunnel(c echo.Context, chainID api.ChainID, params api.GetFunnelParams) error {
	return answer[api.Funnel](c)(h.Registry.Funnel(c.Request().Context(), chainID, params))
}

func (h *handlers) GetCoverage(c echo.Context, chainID api.ChainID) error {
	return answer[api.Coverage](c)(h.Registry.Coverage(c.Request().Context(), chainID))
}

func (h *handlers) ListRankings(c echo.Context, chainID api.ChainID, params api.ListRankingsParams) error {
	return answer[api.RankingPage](c)(h.Registry.Rankings(c.Request().Context(), chainID, params))
}

func (h *handlers) GetCrawl(c echo.Context, chainID api.ChainID) error {
	return answer[api.Crawl](c)(h.Registry.Crawl(c.Request().Context(), chainID))
}

func (h *handlers) ListStudies(c echo.Context, chainID api.ChainID, params api.ListStudiesParams) error {
	return answer[api.StudyPage](c)(h.Registry.Studies(c.Request().Context(), chainID, params))
}

var studyFile = regexp.MustCompile(`^([0-9]{1,18})(\.json|\.csv|-rows\.csv)?$`)

func (h *handlers) GetStudy(c echo.Context, chainID api.ChainID, file string) error {
	parts := studyFile.FindStringSubmatch(file)
	if parts == nil {
		return fault.New(fault.NotFound, "study_not_found", "there is no study %.80q: ask for its id, alone or with .csv or -rows.csv", file)
	}
	id, _ := strconv.ParseUint(parts[1], 10, 64) // 18 digits always fit
	if parts[2] == "" || parts[2] == ".json" {
		return answer[api.Study](c)(h.Registry.Study(c.Request().Context(), chainID, id))
	}
	csv, err := h.Registry.StudyCSV(c.Request().Context(), chainID, id, parts[2] != ".csv")
	if err != nil {
		return err
	}
	return download(c)(csv)
}

func (h *handlers) ListSnapshots(c echo.Context, chainID api.ChainID, params api.ListSnapshotsParams) error {
	return answer[api.SnapshotPage](c)(h.Registry.Snapshots(c.Request().Context(), chainID, params))
}

func (h *handlers) GetSnapshotFile(c echo.Context, chainID api.ChainID, id api.ID, file string) error {
	return h.Registry.SnapshotFile(c.Request().Context(), chainID, id, file, download(c))
}
