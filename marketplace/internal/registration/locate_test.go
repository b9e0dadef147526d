package registration

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"net/url"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

const (
	dataJSON = "data:application/json"
	card     = `{"name":"Ada ~~~ 100% é?+","url":"https://ada.test"}`
)

var (
	cid0    = "Qm" + strings.Repeat("a", 44)
	cid1    = "b" + strings.Repeat("a", 58)
	arID    = strings.Repeat("A", 41) + "-_"
	testWay = Gateways{IPFS: []string{"https://One.test:8443/", "https://two.test"}, Arweave: []string{"https://ar.test"}}
)

func base64Of(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func gzipped(text string) string {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write([]byte(text))
	writer.Close()
	return packed.String()
}

func gzipURI(packed string) string { return dataJSON + ";enc=gzip;level=6;base64," + base64Of(packed) }

// bomb inflates to 1 GB, since gzip's members may follow one another.
func bomb() string { return strings.Repeat(gzipped(strings.Repeat(" ", 1_000_000)), 1000) }

func inlineForms() map[string]string {
	encoded := base64Of(card)
	return map[string]string{
		"raw":                card,
		"padded":             "\uFEFF \u00a0" + card + "\r\n",
		"plain":              dataJSON + "," + card,
		"percent":            dataJSON + "," + url.PathEscape(card),
		"partly percent":     dataJSON + "," + strings.ReplaceAll(card, `"`, "%22"),
		"base64":             dataJSON + ";base64," + encoded,
		"unpadded, for URLs": "DATA:text/plain;charset=utf-8; BASE64," + base64.RawURLEncoding.EncodeToString([]byte(card)),
		"wrapped":            dataJSON + ";base64, " + encoded[:30] + "\r\n" + encoded[30:],
		"escaped base64":     dataJSON + ";base64," + url.QueryEscape(encoded),
		"false base64":       dataJSON + ";base64," + card,
		"gzip":               gzipURI(gzipped(card)),
	}
}

func TestEveryInlineFormGivesTheSameBytes(t *testing.T) {
	t.Parallel()
	for name, uri := range inlineForms() {
		require.Equal(t, Location{Bucket: api.BucketOkJSON, Body: []byte(card)}, Locate([]byte(uri), testWay), name)
	}
	const escapeInJSON = `{"name":"50%25"}`
	require.Equal(t, escapeInJSON, string(Locate([]byte("data:,"+escapeInJSON), testWay).Body))
}

func TestAPictureComesOutAsItsBytes(t *testing.T) {
	t.Parallel()
	const png = "\x89PNG\r\n\x1a\n\x00\xff "
	require.Equal(t, png, string(Locate([]byte("data:image/png;base64,"+base64Of(png)), testWay).Body))
	require.Equal(t, `<svg width="100%"/>`, string(Locate([]byte(`data:image/svg+xml,%3Csvg width="100%"/>`), testWay).Body))
}

func TestAURIThatDecidesItsBucket(t *testing.T) {
	t.Parallel()
	whole := gzipped(card)
	for bucket, uris := range map[api.Bucket][]string{
		api.BucketEmpty: {"", " \t\r\n", "\uFEFF"},
		api.BucketUnsupportedScheme: {
			"cd", "ftp://a.test/x", "a.test/agent.json", "file:///agent.json", "Qmshort", "\x00", `"quoted"`, dataJSON + ";enc=zstd;base64,!!!",
		},
		api.BucketBadURI: {
			"ipfs://", "ipfs://0x1234", "/ipfs/nothing", "ipfs://" + cid0 + "0", "ipfs://" + cid0 + "/%2e%2e/x", "ar://short", "ar://" + arID + "A",
			"https://", "https://a b.test", "https://user:secret@a.test", "https://a.test/\x00", "https://%ff.test", "http://a.test:port",
			"https://a.test/" + strings.Repeat("x", maxURL), "https://a.test/" + strings.Repeat("é", maxURL/3),
			"data:", dataJSON + ";base64,!!!", dataJSON + ";base64,e30=e30=", gzipURI(card), gzipURI(whole[:len(whole)-4]),
		},
		api.BucketTooLarge: {gzipURI(bomb()), "[" + strings.Repeat(" ", probe.MaxBytes-1) + "]"},
		api.BucketNotJSON: {
			"data:,", "data:,hello", `{"name":"cut`, `{"a":1}{"b":2}`, dataJSON + ";base64," + base64Of("<html>"),
			strings.Repeat("[", 1_000_000), strings.Repeat("[", 10_001) + strings.Repeat("]", 10_001),
		},
		api.BucketOkJSON: {
			"[]", "data:,7", "data:,null", "[" + strings.Repeat(" ", probe.MaxBytes-2) + "]", strings.Repeat("[", 10_000) + strings.Repeat("]", 10_000),
		},
	} {
		for _, uri := range uris {
			at := Locate([]byte(uri), testWay)
			require.Equal(t, bucket, at.Bucket, "%.80q", uri)
			require.Empty(t, at.URL)
		}
	}
}

func TestEachSpellingOfAPlaceHasOneURL(t *testing.T) {
	t.Parallel()
	for _, place := range []struct {
		url, host string
		spellings []string
		tried     []string
	}{
		{
			"ipfs://" + cid0, "one.test",
			[]string{cid0, "IPFS://" + cid0 + "/", "ipfs://ipfs/" + cid0, " /ipfs/" + cid0 + "?filename=a.json\n"},
			[]string{"https://One.test:8443/ipfs/" + cid0, "https://two.test/ipfs/" + cid0},
		},
		{
			"ipfs://" + cid1 + "/my%20dir/a.json", "one.test",
			[]string{cid1 + "/my dir/a.json", "ipfs://" + cid1 + "/my%20dir/a.json#top"},
			[]string{"https://One.test:8443/ipfs/" + cid1 + "/my%20dir/a.json", "https://two.test/ipfs/" + cid1 + "/my%20dir/a.json"},
		},
		{"ar://" + arID + "/a", "ar.test", []string{"AR://" + arID + "/a"}, []string{"https://ar.test/" + arID + "/a"}},
		{
			"https://a.test:81/A%20b?q=%C3%A9%20x", "a.test",
			[]string{"HTTPS://A.Test:81/A b?q=é x#top"},
			[]string{"https://a.test:81/A%20b?q=%C3%A9%20x"},
		},
	} {
		for _, uri := range append(place.spellings, place.url) {
			require.Equal(t, Location{URL: place.url, Host: place.host}, Locate([]byte(uri), testWay), uri)
		}
		require.Equal(t, place.tried, testWay.URLs(place.url))
	}
}

func FuzzLocate(f *testing.F) {
	for _, uri := range inlineForms() {
		f.Add([]byte(uri))
	}
	for _, uri := range []string{"", cid0, "ipfs://" + cid1 + "/a b", "ar://" + arID, "https://[::1]:1/%41?é#x", full, hostile} {
		f.Add([]byte(uri))
	}
	f.Fuzz(func(t *testing.T, uri []byte) {
		before := string(uri)
		at := Locate(uri, testWay)
		require.Equal(t, before, string(uri))
		require.NotEqual(t, at.Bucket == "", at.URL == "")
		require.LessOrEqual(t, len(at.Body), probe.MaxBytes)
		if at.URL != "" {
			require.LessOrEqual(t, len(at.URL), maxURL)
			requireFit(t, at)
			require.Equal(t, at, Locate([]byte(at.URL), testWay), "a canonical URL is its own")
		}
		file, ok := Parse(at.Body)
		require.Equal(t, at.Bucket == api.BucketOkJSON, ok)
		reading := file.For(Agent{ID: 1<<64 - 1})
		requireFit(t, file)
		requireFit(t, reading)
		for _, s := range reading.Services {
			require.LessOrEqual(t, len(s.Endpoint), maxURL)
			require.True(t, !s.Probeable || strings.HasPrefix(Locate([]byte(s.Endpoint), testWay).URL, "http"))
		}
	})
}

// requireFit fails if any text in a value could not be stored as it is, or shown on one line.
func requireFit[T any](t *testing.T, value T) {
	t.Helper()
	encoded, err := json.Marshal(value)
	require.NoError(t, err)
	var back T
	require.NoError(t, json.Unmarshal(encoded, &back))
	require.Equal(t, value, back)
	for decoder := json.NewDecoder(bytes.NewReader(encoded)); decoder.InputOffset() < int64(len(encoded)); {
		token, err := decoder.Token()
		require.NoError(t, err)
		text, _ := token.(string)
		require.True(t, utf8.ValidString(text))
		require.False(t, strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }), "%q", text)
	}
}
