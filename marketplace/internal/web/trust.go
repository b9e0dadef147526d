package web

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/crawl"
	"github.com/hirehall/hirehall/marketplace/internal/study"
)

// snapshotPageSize is smaller than other lists', since each snapshot has a table of files.
const snapshotPageSize = 8

// Trust is what the site needs of the observatory, besides the answers that are stored.
type Trust interface {
	Method(ctx context.Context) (api.Method, error)
	Recheck(ctx context.Context, chainID, id uint64) (api.Recheck, error)
	Media(ctx context.Context, chainID, id uint64) (api.Media, error)
}

func (s *site) funnel(c echo.Context, chainID uint64) (api.Funnel, error) {
	filter, err := queryFilter(c)
	if err != nil {
		return api.Funnel{}, err
	}
	return s.Registry.Funnel(c.Request().Context(), chainID, api.GetFunnelParams{Filter: filter})
}

func (s *site) coverage(c echo.Context, chainID uint64) (api.Coverage, error) {
	return s.Registry.Coverage(c.Request().Context(), chainID)
}

func (s *site) rankings(c echo.Context, chainID uint64) (_ api.RankingPage, err error) {
	params := api.ListRankingsParams{Category: queryText(c, "category"), Cursor: queryText(c, "cursor"), Limit: new(registryPageSize)}
	if params.Filter, err = queryFilter(c); err != nil {
		return api.RankingPage{}, err
	}
	if params.MinLevel, err = queryLevel(c); err != nil {
		return api.RankingPage{}, err
	}
	return s.Registry.Rankings(c.Request().Context(), chainID, params)
}

func (s *site) crawl(c echo.Context, chainID uint64) (api.Crawl, error) {
	return s.Registry.Crawl(c.Request().Context(), chainID)
}

func (s *site) studies(c echo.Context, chainID uint64) (api.StudyPage, error) {
	return s.Registry.Studies(c.Request().Context(), chainID, api.ListStudiesParams{Cursor: queryText(c, "cursor"), Limit: new(registryPageSize)})
}

func (s *site) study(c echo.Context, chainID uint64) (api.Study, error) {
	id, err := pathID(c, "id", "a study's id")
	if err != nil {
		return api.Study{}, err
	}
	return s.Registry.Study(c.Request().Context(), chainID, id)
}

type downloads struct {
	api.SnapshotPage
	Licence string
}

func (s *site) downloads(c echo.Context, chainID uint64) (downloads, error) {
	ctx := c.Request().Context()
	method, err := s.Trust.Method(ctx)
	if err != nil {
		return downloads{}, err
	}
	snapshots, err := s.Registry.Snapshots(ctx, chainID, api.ListSnapshotsParams{Cursor: queryText(c, "cursor"), Limit: new(snapshotPageSize)})
	return downloads{snapshots, method.Licence}, err
}

type methodPage struct {
	api.Method
	Failure *api.Problem
}

// Pace writes the least time between two probes of a host.
func (p methodPage) Pace() string {
	seconds := float64(p.Crawler.HostPaceMs) / 1000
	return fmt.Sprintf("%g %s", seconds, plural(seconds, "second", "seconds"))
}

// LongestDelay writes the most of a Crawl-delay that is obeyed.
func (methodPage) LongestDelay() string { return human.Span(int64(crawl.LongestCrawlDelay.Seconds())) }

// StudyRate returns how many requests a study makes in a second, at most.
func (methodPage) StudyRate() int { return int(time.Second / study.RequestGap) }

// Robot returns the name by which a robots.txt addresses us.
func (p methodPage) Robot() string {
	name, _, _ := strings.Cut(p.Crawler.UserAgent, "/")
	return name
}

func (s *site) method(c echo.Context) error {
	method, err := s.Trust.Method(c.Request().Context())
	return s.render(c, page{Template: "method", Title: "How agents are checked", Section: "/how-it-works", Data: methodPage{method, s.failure(c, err)}})
}

// queryFilter returns the spam filter that was asked for, or nil.
func queryFilter(c echo.Context) (*api.SpamFilter, error) {
	filter := (*api.SpamFilter)(queryText(c, "filter"))
	if filter != nil && !filter.Valid() {
		return nil, fault.New(fault.Invalid, "invalid_request", "the filter is economic or vanity, not %.40q: choose one of them", *filter)
	}
	return filter, nil
}

// queryLevel returns the lowest level that was asked for, or nil.
func queryLevel(c echo.Context) (level *int, err error) {
	if text := queryText(c, "minLevel"); text != nil {
		n, err := strconv.Atoi(*text)
		if err != nil || n < 0 || n >= len(rungs) {
			return nil, fault.New(fault.Invalid, "invalid_request", "%.40q is not a level: choose one from 0 to %d", *text, len(rungs)-1)
		}
		level = &n
	}
	return level, nil
}
