package catalog

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/internal/x402"
)

func mustParse(t *testing.T, text string) *resource {
	t.Helper()
	r, ok := parseItem(text)
	require.True(t, ok, text)
	return r
}

func TestEachCataloguesItemsAreRead(t *testing.T) {
	t.Parallel()
	const mint = "EPjFWdd5AufqSSqeM2qN1xzybapC8G4wEGGkZwyTDt1v"
	b402 := mustParse(t, `{"resource":"https://a.test/p","type":"http","x402Version":2,"lastUpdated":1782217336219,"quality":null,"accepts":[
		{"scheme":"eip3009","network":"eip155:56","asset":"`+usdc+`","payTo":"`+payee+`","maxAmountRequired":"350000000000000000000"},
		{"scheme":"eip3009","network":"eip155:56","asset":"`+strings.ToLower(usdc)+`","payTo":"`+payee+`","maxAmountRequired":"1"}]}`)
	require.Equal(t, []x402.Option{{
		Scheme: "eip3009", Method: "eip3009", Network: "eip155:56", Asset: strings.ToLower(usdc), PayTo: strings.ToLower(payee), Amount: "350000000000000000000",
	}}, b402.Offers)
	require.Equal(t, time.UnixMilli(1782217336219).UTC(), *b402.UpdatedAt)
	require.Nil(t, b402.Calls)

	v1 := mustParse(t, `{"resource":"https://a.test/p","x402Version":1,"lastUpdated":1703123456,"accepts":[
		{"scheme":"exact","network":"solana","asset":"`+mint+`","payTo":"merchant","amount":"010","description":"Rain","outputSchema":{"input":{"method":"post"}}}, 7]}`)
	require.Equal(t, []x402.Option{{Scheme: "exact", Method: "exact", Network: "solana", Asset: mint, PayTo: "merchant", Amount: "10"}}, v1.Offers)
	require.Equal(t, []any{"Rain", "POST", int64(1), time.Unix(1703123456, 0).UTC()}, []any{v1.Description, v1.Method, *v1.Version, *v1.UpdatedAt})

	cdp := mustParse(t, ware{url: "https://a.test/p", calls: 9}.String())
	require.Equal(t, []any{int64(9), int64(1), 2026}, []any{*cdp.Calls, *cdp.Payers, cdp.UpdatedAt.Year()})
	require.Equal(t, b402.Key, cdp.Key)

	tool := mustParse(t, `{"resource":"https://a.test/p","type":"mcp","extensions":{"bazaar":{"info":{"input":{"toolName":"rain"}}}}}`)
	require.Equal(t, "rain", tool.Tool)
	require.Empty(t, tool.Offers)
	require.NotEqual(t, cdp.Key, tool.Key)
}

func TestAURLGivesItsDomainAndWhetherItIsATemplate(t *testing.T) {
	t.Parallel()
	for url, want := range map[string]string{
		"HTTPS://Shop.Test.:443/a:b?c={d}": "shop.test false",
		"http://shop.test:443/:id":         "shop.test:443 true",
		"https://bücher.test/a/{id}":       "xn--bcher-kva.test true",
		"https://shop.test/%5Bid%5D":       "shop.test true",
		"http://[::1]:8080/":               "[::1]:8080 false",
		"https://shop.test:99999/":         " false",
		"http://0@shop.test/":              " false",
		"mcp://tool/rain":                  " false",
		"rain":                             " false",
	} {
		r := mustParse(t, ware{url: url}.String())
		require.Equal(t, want, fmt.Sprint(r.Domain, " ", r.Template), url)
	}
	require.Empty(t, mustParse(t, ware{url: "https://" + strings.Repeat("a.", 200) + "test/"}.String()).Domain)
}

// unusable items are skipped, and odd ones kept without what cannot be read.
var (
	unusable = []string{
		`null`, `7`, `"text"`, `[]`, `{}`, `{"resource":7}`, `{"resource":"https://odd.test/\u0000"}`, "{\"resource\":\"https://odd.test/\xff\"}",
		"{\"resource\":\"https://odd.test/\",\"description\":\"\x00\"}", `{"resource":"https://odd.test/",}`,
		`{"resource":"https://odd.test/` + strings.Repeat("x", fetch.MaxURLBytes) + `"}`,
		`{"resource":"https://odd.test/","metadata":` + strings.Repeat("[", 20_000) + strings.Repeat("]", 20_000) + `}`,
	}
	odd = []string{
		`{"resource":"https://odd.test/1","type":7,"x402Version":1e9,"accepts":"none","lastUpdated":1e999,"description":{},"quality":{"l30DaysTotalCalls":-1}}`,
		`{"resource":"https://odd.test/2","type":"\u0000","lastUpdated":"0000-01-01T00:00:00Z","description":"\u0000\ud800\\.` + strings.Repeat("é", 50_000) + `"}`,
		`{"resource":"https://odd.test/3","accepts":[{"scheme":"\u0000","network":"a","asset":"b","payTo":"c","amount":"1"}],"quality":{"l30DaysTotalCalls":1e30}}`,
		`{"resource":"https://odd2.test/","extensions":{"bazaar":{"info":{"input":{"method":"POST","body":{"a":"\u0000","b":1e999999}}}}}}`,
		`{"resource":"https://odd3.test/","extensions":{"bazaar":{"info":{"input":{"toolName":"\u0000a"}}}}}`,
		`{"resource":"https://%ff.test/"}`,
		`{"resource":"https://` + strings.Repeat("é", 1000) + `.test/"}`,
	}
)

func FuzzItem(f *testing.F) {
	for _, item := range slices.Concat(unusable, odd, many(1, 1)) {
		f.Add(item)
	}
	f.Fuzz(func(t *testing.T, item string) {
		if p, err := parsePage("cdp", `{"items":[`+item+`],"pagination":{"total":1}}`); err == nil {
			require.True(t, p.items.IsArray())
		} else {
			require.False(t, json.Valid([]byte(item)), "an item that is JSON fails no page")
		}
		r, ok := parseItem(item)
		if !ok {
			return
		}
		texts := []string{r.URL, r.Tool, r.Domain, r.Type, r.Description, r.Method}
		for _, o := range r.Offers {
			texts = append(texts, o.Scheme, o.Method, o.Network, o.Asset, o.PayTo, o.Amount)
		}
		for _, text := range texts {
			require.True(t, utf8.ValidString(text) && !strings.Contains(text, "\x00") && len(text) <= fetch.MaxURLBytes, "%q", text)
		}
		require.NotContains(t, strings.ReplaceAll(or(r.Input, ""), `\\`, ""), `\u0000`)
		require.LessOrEqual(t, len(r.Offers), x402.MaxOptions)
		require.NotEmpty(t, asJSON(r))
		require.False(t, r.candidate().askable && !slices.Contains([]string{"", "GET", "HEAD", "POST"}, r.Method))
	})
}
