package x402_test

import (
	"encoding/base64"
	"encoding/json"
	"math/big"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/internal/x402"
)

const (
	probed = "https://shop.test/weather"
	v1     = `{"x402Version":1,"error":"pay","accepts":[{"scheme":"exact","network":"base","maxAmountRequired":"10000","asset":"0xA","payTo":"0xB",
		"resource":"https://shop.test/weather","description":"","maxTimeoutSeconds":60,
		"outputSchema":{"input":{"method":"post","bodyType":"json","bodyFields":{"city": {"type":"string"}}}}}]}`
	v2 = `{"x402Version":2,"resource":{"url":"https://shop.test/weather"},"accepts":[{"scheme":"exact","network":"eip155:56","amount":"350000000000000000000",
		"asset":"0xA","payTo":"0xB","maxTimeoutSeconds":60,"extra":{"assetTransferMethod":"permit2"}}],
		"extensions":{"bazaar":{"info":{"input":{"method":"GET","queryParams":{"city": "Oslo???>>>"}}}}}}`
)

var perfect = x402.Quality{HTTPS: true, Carrier: true, Fields: true, Resource: true, Method: true}

func header(value string) http.Header { return http.Header{"Payment-Required": {value}} }

func encoded(document string) http.Header {
	return header(base64.StdEncoding.EncodeToString([]byte(document)))
}

func inBody(document string) x402.Challenge { return x402.Parse(probed, 402, nil, []byte(document)) }

func inHeader(document string) x402.Challenge {
	return x402.Parse(probed, 402, encoded(document), []byte("{}"))
}

func TestBothVersionsAreRead(t *testing.T) {
	t.Parallel()
	require.Equal(t, x402.Challenge{
		Valid: true, Version: 1, Carrier: x402.InBody, Quality: perfect,
		Options: []x402.Option{{Scheme: "exact", Method: "exact", Network: "base", Asset: "0xA", PayTo: "0xB", Amount: "10000"}},
		Input:   &x402.Input{Method: "POST", BodyType: "json", Body: `{"city":{"type":"string"}}`, Described: true},
	}, inBody(v1))
	require.Equal(t, x402.Challenge{
		Valid: true, Version: 2, Carrier: x402.InHeader, Quality: perfect,
		Options: []x402.Option{{Scheme: "exact", Method: "permit2", Network: "eip155:56", Asset: "0xA", PayTo: "0xB", Amount: "350000000000000000000"}},
		Input:   &x402.Input{Method: "GET", Query: `{"city":"Oslo???>>>"}`},
	}, inHeader(v2))
	require.Equal(t, inBody(v1), inBody("\uFEFF \r\n"+v1+"\r\n"))
	require.Equal(t, inHeader(v2), x402.Parse(probed, 402, header(base64.RawURLEncoding.EncodeToString([]byte(v2))), nil))
}

func TestTheHeaderComesFirstIfItHoldsAnObject(t *testing.T) {
	t.Parallel()
	require.Equal(t, inHeader(v2), x402.Parse(probed, 402, encoded(v2), []byte(v1)))
	require.Equal(t, inBody(v1), x402.Parse(probed, 402, header("yes, please!"), []byte(v1)))
	require.False(t, x402.Parse(probed, 402, encoded("{}"), []byte(v1)).Valid)
}

func TestAChallengeThatCannotBePaidIsNotValid(t *testing.T) {
	t.Parallel()
	require.Zero(t, x402.Parse(probed, 200, encoded(v2), []byte(v1)))
	for _, body := range []string{"", "<html>", "null", "[]", strings.Repeat("[", 1<<20)} {
		require.Zero(t, inBody(body))
	}
	for _, change := range [][2]string{
		{`"x402Version":1`, `"x402Version":3`},
		{`"x402Version":1`, `"x402Version":"1"`},
		{`"accepts"`, `"offers"`},
		{`"exact"`, `""`},
		{`"base"`, `8453`},
		{`"0xA"`, `null`},
		{`"0xB"`, `"0x\u0000B"`},
		{`"0xB"`, `"` + strings.Repeat("B", 257) + `"`},
		{`"payTo"`, `"payto"`},
		{`"10000"`, `10000`},
		{`"10000"`, `"0.01"`},
		{`"10000"`, `"-1"`},
		{`"10000"`, `"1e4"`},
	} {
		got := inBody(strings.Replace(v1, change[0], change[1], 1))
		require.False(t, got.Valid, change[1])
		require.Zero(t, got.Quality)
	}
}

func TestOneBadEntrySpoilsNoOther(t *testing.T) {
	t.Parallel()
	got := inBody(strings.Replace(v1, `"accepts":[`, `"accepts":[7,null,{"scheme":{}},`, 1))
	require.True(t, got.Valid)
	require.Equal(t, inBody(v1).Options, got.Options)
	require.False(t, got.Quality.Fields)

	entry := `{"scheme":"s","network":"n","asset":"a","payTo":"p","amount":"0"},`
	require.Len(t, inBody(strings.Replace(v1, `"accepts":[`, `"accepts":[`+strings.Repeat(entry, 1000), 1)).Options, x402.MaxOptions)
}

func TestEachQualityCheckFailsByItself(t *testing.T) {
	t.Parallel()
	swap := func(document, from, to string) string { return strings.Replace(document, from, to, 1) }
	for check, challenges := range map[string][]x402.Challenge{
		"https":   {x402.Parse("http://shop.test/", 402, nil, []byte(swap(v1, "https:", "http:")))},
		"carrier": {inHeader(v1), inBody(v2)},
		"fields": {
			inBody(swap(v1, `"error"`, `"x"`)), inBody(swap(v1, `"description":""`, `"description":null`)), inBody(swap(v1, "maxAmountRequired", "amount")),
			inHeader(swap(v2, `"amount"`, `"maxAmountRequired"`)), inHeader(swap(v2, "maxTimeoutSeconds", "x")),
		},
		"resource": {
			inBody(swap(v1, "https://shop.test", "")), inBody(swap(v1, "https:", "http:")),
			inHeader(swap(v2, "shop.test", "other.test")), inHeader(swap(v2, "shop.test", "shop.test:8443")),
		},
		"method": {inBody(swap(v1, "outputSchema", "x")), inHeader(swap(v2, `"GET"`, `""`))},
	} {
		want := perfect
		require.NoError(t, json.Unmarshal([]byte(`{"`+check+`":false}`), &want))
		for i, got := range challenges {
			require.Equal(t, want, got.Quality, "%s, case %d", check, i)
			require.InDelta(t, 0.8, got.Quality.Share(), 0)
		}
	}
	require.Equal(t, perfect, inHeader(swap(v2, "shop.test/weather", "SHOP.test:443/other")).Quality)
}

func TestACataloguesItemIsReadLikeAChallenge(t *testing.T) {
	t.Parallel()
	amount := "1" + strings.Repeat("0", 100)
	option, ok := x402.ParseOption([]byte(`{"scheme":"eip3009","network":"eip155:56","asset":"0xA","payTo":"merchant","maxAmountRequired":"` + amount + `"}`))
	require.True(t, ok)
	require.Equal(t, x402.Option{Scheme: "eip3009", Method: "eip3009", Network: "eip155:56", Asset: "0xA", PayTo: "merchant", Amount: amount}, option)

	option, ok = x402.ParseOption([]byte(`{"amount":"1","maxAmountRequired":"2"}`))
	require.False(t, ok)
	require.Equal(t, "1", option.Amount)

	require.Equal(t, inBody(v1).Input, x402.ParseInput([]byte(v1)))
	require.Equal(t, inHeader(v2).Input, x402.ParseInput([]byte(v2)))
	require.Nil(t, x402.ParseInput([]byte(`{"extensions":[]}`)))
	require.Equal(t, &x402.Input{Method: "GET"}, x402.ParseInput([]byte(strings.Replace(v2, "Oslo", strings.Repeat("o", 1<<15), 1))))
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{v1, v2, `{"accepts":[null]}`, strings.Replace(v2, "Oslo", `\u0000\ud800`+"\xff", 1)} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, document []byte) {
		c := inBody(string(document))
		require.Equal(t, c.Options, inHeader(string(document)).Options)
		require.Equal(t, c.Valid, c.Version != 0 && len(c.Options) > 0)
		for _, option := range c.Options {
			amount, ok := new(big.Int).SetString(option.Amount, 10)
			require.True(t, ok && amount.Sign() >= 0, option.Amount)
		}
		stored, err := json.Marshal(c)
		require.NoError(t, err)
		require.NotContains(t, strings.ReplaceAll(string(stored), `\\`, ""), `\u0000`)
		var loaded x402.Challenge
		require.NoError(t, json.Unmarshal(stored, &loaded))
		require.Equal(t, c, loaded)
	})
}
