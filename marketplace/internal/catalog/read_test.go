package catalog

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

type fault = func(s *shelf, w http.ResponseWriter, offset int) bool

// faulty is a catalogue of 50 items, 10 to a page.
func faulty(t *testing.T, kind string, f fault) *shelf {
	t.Helper()
	s := newShelf(t, "main", kind, many(50, 5))
	s.most, s.fault = 10, func(w http.ResponseWriter, offset int) bool { return f(s, w, offset) }
	return s
}

func TestUnstablePagingLosesNothing(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(402, 9))
	for name, c := range map[string]struct {
		fault               fault
		resources, requests int
	}{
		"a steady list":     {func(*shelf, http.ResponseWriter, int) bool { return false }, 50, 5},
		"an empty page":     {func(s *shelf, w http.ResponseWriter, _ int) bool { return s.requests == 2 && s.write(w, nil) }, 50, 10},
		"a page sent twice": {func(s *shelf, w http.ResponseWriter, _ int) bool { return s.requests == 2 && s.write(w, s.items[:10]) }, 50, 10},
		"an item that goes, so that another slips past": {func(s *shelf, _ http.ResponseWriter, _ int) bool {
			if s.requests == 2 {
				s.items = s.items[1:]
			}
			return false
		}, 50, 11},
		"an item that comes, so that another repeats": {func(s *shelf, _ http.ResponseWriter, _ int) bool {
			if s.requests == 2 {
				s.items = slices.Insert(s.items, 0, ware{url: "http://new.test/"}.String())
			}
			return false
		}, 51, 12},
		"a total that counts repeats": {func(s *shelf, _ http.ResponseWriter, _ int) bool {
			copy(s.items[25:], s.items[:20])
			return false
		}, 30, 15},
		"a total that is a little high": {func(s *shelf, _ http.ResponseWriter, _ int) bool {
			s.extra = 3
			return false
		}, 50, 18},
		"a new order on each of the first requests": {func(s *shelf, _ http.ResponseWriter, _ int) bool {
			if s.requests < 15 {
				random.Shuffle(len(s.items), func(i, j int) { s.items[i], s.items[j] = s.items[j], s.items[i] })
			}
			return false
		}, 50, 20},
	} {
		s := faulty(t, "cdp", c.fault)
		got := newReader(t, s).readFirst()
		require.NoError(t, got.failure, name)
		require.Len(t, got.resources, c.resources, name)
		require.LessOrEqual(t, s.requests, c.requests, name)
	}
}

func TestAReadThatCannotReachTheEndSaysWhy(t *testing.T) {
	t.Parallel()
	fromHalfway := func(text string) fault {
		return func(_ *shelf, w http.ResponseWriter, offset int) bool { return offset >= 20 && say(w, text) }
	}
	for _, c := range []struct {
		want  string
		fault fault
	}{
		{"at item 20, it answered that it had failed", fromHalfway(`{"code":"1","success":false,"message":"secret","data":null}`)},
		{"at item 20, its answer is not JSON", fromHalfway(`<html>`)},
		{"at item 20, its answer is not JSON", fromHalfway(`{"success":true,"data":{"pagination":{"total":50},"items":[{"resource":"a"}`)},
		{"at item 20, its answer is not a page of a b402 catalogue", fromHalfway(`{"items":[],"pagination":{"total":50}}`)},
		{"at item 20, its answer has no list of items", fromHalfway(`{"success":true,"data":{"items":null,"pagination":{"total":50}}}`)},
		{"it says that it has 50 items, but gave only 20 in 10 passes", fromHalfway(`{"success":true,"data":{"items":[],"pagination":{"total":0}}}`)},
		{"it has more than 500000 items", fromHalfway(`{"success":true,"data":{"items":[],"pagination":{"total":1e9}}}`)},
		{"it says that it has 50 items, but gave only 10 in 10 passes", func(s *shelf, w http.ResponseWriter, _ int) bool { return s.write(w, s.items[:10]) }},
		{"it says that it has 50 items, but gave only 48 in 10 passes", func(s *shelf, w http.ResponseWriter, offset int) bool {
			s.most = 2
			return offset == 20 && s.write(w, nil)
		}},
	} {
		require.EqualError(t, newReader(t, faulty(t, "b402", c.fault)).readFirst().failure, c.want)
	}
}

func TestAReadIsBounded(t *testing.T) {
	t.Parallel()
	for want, narrow := range map[string]func(*limits){
		"it has more than 49 items":              func(l *limits) { l.items = 49 },
		"its items come to more than 1000 bytes": func(l *limits) { l.heldBytes = 1000 },
		"it answered with more than 10 bytes":    func(l *limits) { l.pageBytes = 10 },
		"it was not read to its end within 0":    func(l *limits) { l.time = 0 },
	} {
		r := newReader(t, newShelf(t, "main", "cdp", many(50, 5)))
		narrow(&r.limits)
		require.ErrorContains(t, r.readFirst().failure, want)
	}
}

func TestAnItemTooLargeForAPageIsSteppedOver(t *testing.T) {
	t.Parallel()
	huge := `{"resource":"http://huge.test/","description":"` + strings.Repeat("x", 30_000) + `"}`
	for _, place := range []int{0, 17, 30} {
		r := newReader(t, newShelf(t, "main", "cdp", slices.Insert(many(30, 5), place, huge)))
		r.limits.pageBytes = 25_000
		got := r.readFirst()
		require.NoError(t, got.failure)
		require.Equal(t, []int{30, 1}, []int{len(got.resources), got.skipped}, place)
	}
}

func TestWaitsDoubleAndHeedRetryAfter(t *testing.T) {
	t.Parallel()
	const second = time.Second
	for _, c := range []struct {
		status, times int
		retryAfter    string
		waits         []time.Duration
		fails         bool
	}{
		{429, 3, "", []time.Duration{second, 2 * second, 4 * second}, false},
		{429, 3, "3", []time.Duration{3 * second, 3 * second, 4 * second}, false},
		{503, 1, "90", []time.Duration{90 * second}, false},
		{502, 2, "", []time.Duration{second / 2, second}, false},
		{502, 3, "", []time.Duration{second / 2, second}, true},
		{429, 7, "", []time.Duration{second, 2 * second, 4 * second, 8 * second, 16 * second, 32 * second}, true},
		{429, 1, "3600", nil, true},
		{404, 1, "", nil, true},
	} {
		r := newReader(t, faulty(t, "facilitator", func(s *shelf, w http.ResponseWriter, _ int) bool {
			return s.requests > 1 && s.requests <= 1+c.times && refuse(w, c.status, c.retryAfter)
		}))
		require.Equal(t, c.fails, r.readFirst().failure != nil, c)
		require.Equal(t, c.waits, r.waits, c)
	}

	r := newReader(t, newShelf(t, "main", "cdp", many(201, 1)))
	r.cfg.Pace = Pace
	require.NoError(t, r.readFirst().failure)
	require.Equal(t, []time.Duration{Pace, Pace, Pace}, r.waits)
}
