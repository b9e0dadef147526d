package media

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
	"github.com/hirehall/hirehall/migrations"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m, migrations.Apply)) }

const (
	png = "\x89PNG\r\n\x1a\n and so on"
	svg = "\uFEFF<?xml version=\"1.0\"?>\n<!-- drawn -->\n<svg xmlns=\"http://www.w3.org/2000/svg\"><script>alert(1)</script></svg>"
	cid = "QmYwAPJzv5CZsnA625s3Xf2nemtYgPpHdWEz79ojWnPbdG"
)

func newLibrary(t *testing.T) (*Library, *atomic.Int32) {
	t.Helper()
	db, _ := pgtest.New(t)
	var requests atomic.Int32
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		w.Header().Set("Content-Type", "image/png") // which is never believed
		name, _, _ := strings.Cut(path.Base(r.URL.Path), ".")
		body, ok := map[string]string{
			"photo": png, "drawing": svg, "page": "<!doctype html><svg></svg>", "shape": "glTF\x02", cid: png, "huge": png + strings.Repeat(" ", maxBytes),
		}[name]
		if !ok {
			w.WriteHeader(http.StatusNotFound)
			body = png
		}
		fmt.Fprint(w, body)
	}))
	t.Cleanup(site.Close)
	client := fetch.New(fetch.Options{Loopback: true, NoPublic: true, TestDomain: site.Listener.Addr().String()})
	return &Library{
		DB: db, Gateways: registration.Gateways{IPFS: []string{"http://ipfs.test"}},
		Visit: func(_ context.Context, _ time.Duration, do func(probe.Client)) { do(client) },
	}, &requests
}

func register(t *testing.T, l *Library, id int, reading registration.Reading) {
	t.Helper()
	text, err := json.Marshal(reading)
	require.NoError(t, err)
	l.DB.MustExec(`INSERT INTO registrations (chain_id, agent_id, reading) VALUES (1, $1, $2)`, id, string(text))
}

func TestMediaIsWhatItsBytesAre(t *testing.T) {
	t.Parallel()
	l, _ := newLibrary(t)
	const at = "http://m.test/"
	for id, c := range []struct {
		image, animation string
		claimed          bool
		picture, model   string
	}{
		{image: at + "photo", picture: "image/png"},
		{image: at + "drawing.png", picture: svgType},
		{image: "data:image/png;base64," + base64.StdEncoding.EncodeToString([]byte(png)), picture: "image/png"},
		{image: "data:text/html,<script>alert(1)</script>"},
		{image: at + "page.svg"},
		{image: at + "huge.png"},
		{image: at + "gone.png"},
		{image: "javascript:alert(1)", animation: "javascript:alert(1)//.glb", claimed: true},
		{image: at + "shape", model: at + "shape"},
		{image: at + "photo.png", animation: at + "gone.GLB", picture: "image/png", model: at + "gone.GLB"},
		{image: at + "photo.png", animation: at + "shape", picture: "image/png", model: at + "shape"},
		{image: at + "photo.png", animation: at + "page", picture: "image/png"},
		{image: at + "ipfs/" + cid, animation: "ipfs://" + cid, claimed: true, model: "http://ipfs.test/ipfs/" + cid},
		{},
	} {
		register(t, l, id, registration.Reading{Image: c.image, Animation: c.animation, Has3DModel: c.claimed})
		media, err := l.Describe(t.Context(), 1, uint64(id))
		require.NoError(t, err, c)
		require.Equal(t, c.picture != "", media.Image != nil, c)
		if c.model == "" {
			require.Nil(t, media.Model, c)
		} else {
			require.Equal(t, &c.model, media.Model, c)
		}
		picture, err := l.Picture(t.Context(), 1, uint64(id))
		if c.picture == "" {
			require.ErrorContains(t, err, "has no picture", c)
		} else {
			require.NoError(t, err, c)
			require.Equal(t, c.picture, picture.Type, c)
		}
	}
	_, err := l.Picture(t.Context(), 1, 99)
	require.ErrorContains(t, err, "has no picture")
}

func TestAPictureIsFetchedOnceAndServedInert(t *testing.T) {
	t.Parallel()
	l, requests := newLibrary(t)
	l.DB.MustExec(`INSERT INTO media SELECT int4send(n), now() - n * interval '1 second', '' FROM generate_series(1, $1) AS n`, maxKept)
	register(t, l, 1, registration.Reading{Image: "http://m.test/drawing"})
	for range 2 {
		picture, err := l.Picture(t.Context(), 1, 1)
		require.NoError(t, err)
		answer := httptest.NewRecorder()
		require.NoError(t, picture.Serve(answer))
		require.Equal(t, svg, answer.Body.String())
		require.Regexp(t, `^default-src 'none';.* sandbox$`, answer.Header().Get("Content-Security-Policy"))
		require.Equal(t, "nosniff", answer.Header().Get("X-Content-Type-Options"))
	}
	require.EqualValues(t, 1, requests.Load())
	var kept int
	require.NoError(t, l.DB.Get(&kept, `SELECT count(*) FROM media`))
	require.Equal(t, maxKept, kept)
}
