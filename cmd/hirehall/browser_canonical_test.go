//go:build interop

package main

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/internal/browsertest"
	"github.com/hirehall/hirehall/internal/human"
)

// inModules maps files through a JavaScript function of their bytes and their index, which sees the exports of the site's pure modules as js.
func inModules[T any](t *testing.T, tab *browsertest.Tab, function string, files [][]byte) (results []T) {
	t.Helper()
	encoded, err := json.Marshal(files)
	require.NoError(t, err)
	tab.For(t).Eval(fmt.Sprintf(`(async () => {
		const base = document.querySelector('script[src$="verifier.js"]').src;
		const js = Object.assign({}, ...await Promise.all(["keccak.js", "canonical.js", "manifest.js", "format.js"].map(name => import(new URL(name, base)))));
		return %s.map(file => Uint8Array.from(atob(file), c => c.charCodeAt(0))).map(%s);
	})()`, encoded, function), &results)
	require.Len(t, results, len(files))
	return results
}

type canonicalised struct{ Canonical, Keccak256, Error string }

func canonicaliseInBrowser(t *testing.T, tab *browsertest.Tab, texts ...string) []canonicalised {
	t.Helper()
	var files [][]byte
	for _, text := range texts {
		files = append(files, []byte(text))
	}
	return inModules[canonicalised](t, tab, `file => {
		try {
			const canonical = js.canonical(js.decode(file));
			return {canonical, keccak256: js.keccak256(canonical)};
		} catch (error) {
			return {error: error.message};
		}
	}`, files)
}

// requireCanonicalAsInGo returns how many of the texts both refuse.
func requireCanonicalAsInGo(t *testing.T, tab *browsertest.Tab, texts ...string) (refused int) {
	t.Helper()
	// The two languages quote an unusual character differently.
	quoted := regexp.MustCompile(`(?s)(found|character) '.*'`)
	for i, got := range canonicaliseInBrowser(t, tab, texts...) {
		want, err := manifest.Canonical([]byte(texts[i]))
		if err != nil {
			refused++
			require.Equal(t, quoted.ReplaceAllString(err.Error(), "$1"), quoted.ReplaceAllString(got.Error, "$1"), "%.200q", texts[i])
			continue
		}
		require.Equal(t, canonicalised{Canonical: string(want), Keccak256: crypto.Keccak256Hash(want).Hex()}, got, "%.200q", texts[i])
	}
	return refused
}

func inUTF16(t *testing.T, order unicode.Endianness, text string) string {
	t.Helper()
	file, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	return file
}

// awkwardObjects generates JSON that leans on what implementations differ in.
func awkwardObjects(depth int) *rapid.Generator[string] {
	texts := rapid.StringMatching(`"([a9<\x7fé\x{2028}\x{E000}\x{FEFF}\x{FFFD}\x{FFFF}\x{10000}]|\\["\\/bfnrt]|\\ud83d|\\uDE80|\\u[0-9a-fA-F]{4}|[^\x00-\x1f"\\]){0,3}"`)
	values := []*rapid.Generator[string]{
		texts,
		rapid.StringMatching(`true|false|null|-?(0|[1-9][0-9]{0,30})`),
		rapid.StringMatching(`-?(0|[1-9][0-9]{0,20})(\.[0-9]{1,25})?([eE][-+]?[012]?[0-9]|e-3[0-3][0-9])?`),
		rapid.Map(rapid.Float64Range(-math.MaxFloat64, math.MaxFloat64), func(f float64) string { return strconv.FormatFloat(f, 'e', 20, 64) }),
	}
	if depth > 0 {
		values = append(values, awkwardObjects(depth-1))
	}
	value := rapid.OneOf(values...)
	member := rapid.Custom(func(t *rapid.T) string {
		return texts.Draw(t, "key") + ":\t[" + strings.Join(rapid.SliceOfN(value, 0, 3).Draw(t, "items"), " ,") + "]"
	})
	return rapid.Map(rapid.SliceOfN(member, 0, 8), func(members []string) string { return "{" + strings.Join(members, ",\r\n") + "}" })
}

func TestBrowserHashesAsGoDoes(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	s.devnet.Escrow.Pause() // its blocks would only slow the browser
	tab := browsertest.Open(t)
	tab.Go(s.url + "/verify")

	t.Run("CPython's vectors", func(t *testing.T) {
		type vector struct {
			canonicalised
			Name  string
			Input string `json:"input_json_text"`
		}
		file, err := os.ReadFile("../../agents/manifest/testdata/canonical.json")
		require.NoError(t, err)
		vectors := decode[[]vector](t, file)
		require.NotEmpty(t, vectors)
		for _, v := range vectors {
			require.Equal(t, v.canonicalised, canonicaliseInBrowser(t, tab, v.Input)[0], v.Name)
		}
	})

	t.Run("saved files, and input at the limits", func(t *testing.T) {
		const text = "{\r\n\t\"b\": \"é🚀\uFFFD\",\r\n\t\"a\": 1\r\n}\r\n"
		require.Zero(t, requireCanonicalAsInGo(t, tab,
			text, "\uFEFF"+text, inUTF16(t, unicode.LittleEndian, text), inUTF16(t, unicode.BigEndian, text),
			strings.Repeat("[", 1000)+strings.Repeat("]", 1000), strings.Repeat(`{"a":`, 1000)+"1"+strings.Repeat("}", 1000),
			"-"+strings.Repeat("9", 4300), "1.7976931348623157e+308", "[5e-324,-1e-400,1e-4,0.00009999,1e16,9999999999999998.0,1e23,-0,-0.0]",
			`{"__proto__":1,"constructor":{"10":1,"9":2,"9":3}}`, `{"\ud83d\ude80":1,"\ud83d\uffff":2,"\uffff":3,"\ud83d":4,"\ude80":5}`,
		))
	})

	t.Run("bad input", func(t *testing.T) {
		bad := []string{
			"", "{\r\n \"é\": 1,\r\n}", `{"é" 1}`, `{"a":1 "b":2}`, `[1,]`, `[1 2]`, `{} {}`, `error`, `"open`, "\"a\tb\"",
			`"C:\Users"`, `"\ud83d\u12"`, "\"caf\xe9\"", "\uFEFF\"caf\xe9\"", "\"\xed\xa0\x80\"", "{\x00}\x00",
			"\xff\xfe\"\x00\x00\xd8\"\x00", "\xff\xfe1\x002", `[NaN]`, `-Infinity`, `[1e400]`, `007`, `1.`,
			strings.Repeat("1", 4301), strings.Repeat("[", 1_000_000), strings.Repeat(`{"a":`, 100_000),
			"\uFEFF\uFEFF1", inUTF16(t, unicode.BigEndian, "\uFEFF1"), "\xff\xfe", "1\xef\xbf", "\"🚀\uFFFD\xef\xbf\"", "\u00a01",
		}
		require.Equal(t, len(bad), requireCanonicalAsInGo(t, tab, bad...))
	})

	t.Run("seeded documents, whole and damaged", func(t *testing.T) {
		random, generator := rand.New(rand.NewPCG(8183, 0)), awkwardObjects(2)
		var whole, damaged []string
		for seed := range 500 {
			text := generator.Example(seed)
			at := random.IntN(len(text))
			whole = append(whole, text)
			damaged = append(damaged, text[:at], text[:at]+text[at+1:], text[:at]+string([]byte{byte(random.Uint32())})+text[at:])
		}
		require.Zero(t, requireCanonicalAsInGo(t, tab, whole...))
		require.Greater(t, requireCanonicalAsInGo(t, tab, damaged...), len(whole))
	})

	t.Run("Keccak at every length up to four blocks", func(t *testing.T) {
		noise := make([]byte, 1<<16)
		_, err := rand.NewChaCha8([32]byte{}).Read(noise)
		require.NoError(t, err)
		files := [][]byte{noise}
		for length := range 4*136 + 2 {
			files = append(files, noise[length:2*length])
		}
		for i, got := range inModules[common.Hash](t, tab, "file => js.keccak256(file)", files) {
			require.Equal(t, crypto.Keccak256Hash(files[i]), got, "%d bytes", len(files[i]))
		}
	})

	t.Run("amounts, which both the server and the scripts write", func(t *testing.T) {
		amounts := [][]byte{[]byte("0"), []byte("1"), []byte("100"), []byte("1500000"), []byte("1000000000000000000"), []byte("123456789012345678901234567890")}
		for _, decimals := range []uint8{0, 6, 18} {
			for i, got := range inModules[string](t, tab, fmt.Sprintf(`file => js.units(String.fromCharCode(...file), %d)`, decimals), amounts) {
				require.Equal(t, human.Units(string(amounts[i]), decimals), got)
			}
		}
	})

	t.Run("documents that have the job's hash", func(t *testing.T) { requireComparisonsAsInGo(t, tab) })
}

// requireComparisonsAsInGo spoils a manifest in many ways, and gives each the hash that a provider would submit for it.
func requireComparisonsAsInGo(t *testing.T, tab *browsertest.Tab) {
	t.Helper()
	at := manifest.Contracts{Commerce: common.Address{0xab}, Router: common.Address{0xcd}, Policy: common.Address{0xef}}
	const id = 1<<53 + 1 // which a float cannot hold
	encoded, err := manifest.Manifest{JobID: id, ChainID: 97, Contracts: at, Content: "café"}.Encode()
	require.NoError(t, err)
	good := string(encoded)
	texts := []string{good, "[]", "{}"}
	for _, edit := range [][2]string{
		{`\u00e9`, "é"},
		{`\u00e9`, `é\ud83d`},
		{"993", "992"},
		{"993", "9930000"},
		{":97", ":56"},
		{":97", ":97.0"},
		{":97", ":-97"},
		{":97", `:"97"`},
		{`"version":1`, `"version":2`},
		{`"metadata":{}`, `"metadata":null`},
		{`"metadata":{}`, `"metadata":[]`},
		{`"metadata":{},`, ""},
		{`"content_type":""`, `"content_type":1`},
		{`"caf\u00e9"`, "null"},
		{`"contracts"`, `"contract"`},
		{`"policy"`, `"other"`},
		{at.Commerce.Hex(), at.Router.Hex()},
		{at.Router.Hex(), at.Policy.Hex()},
		{at.Policy.Hex(), ""},
		{at.Policy.Hex(), "0x12"},
		{at.Commerce.Hex(), strings.ToUpper(at.Commerce.Hex())},
		{at.Commerce.Hex(), at.Commerce.Hex()[2:]},
	} {
		require.Contains(t, good, edit[0])
		texts = append(texts, strings.Replace(good, edit[0], edit[1], 1))
	}
	var files [][]byte
	var hashes []common.Hash
	for _, text := range texts {
		added := strings.Replace(text, "{", `{"success":true,"é":1,"a":1,"b":1,"c":1,"\u00e8":1,"d":1,`, 1)
		for _, served := range slices.Compact([]string{text, strings.Replace(added, ",}", "}", 1)}) {
			files, hashes = append(files, []byte(served), []byte(served)), append(hashes, crypto.Keccak256Hash([]byte(text)), crypto.Keccak256Hash(encoded))
		}
	}
	deliverables, err := json.Marshal(hashes)
	require.NoError(t, err)
	for i, got := range inModules[manifest.Result](t, tab, fmt.Sprintf(`(file, i) => {
		const want = {deliverable: %s[i], jobId: %dn, chainId: 97n, commerce: %q, router: %q, policy: %q};
		const {manifest, hash, reason} = js.compare(js.decode(file), want);
		return {match: Boolean(manifest), legacy: reason.includes("legacy"), hash, reason};
	}`, deliverables, id, at.Commerce, at.Router, at.Policy), files) {
		want, err := manifest.Verify(files[i], manifest.Expectation{Deliverable: hashes[i], JobID: id, ChainID: 97, Contracts: at})
		require.NoError(t, err)
		if want.Hash != hashes[i] {
			want.Reason = got.Reason // the page shows the two hashes beside its sentence, not in it
		}
		require.Equal(t, want, got, "%s", files[i])
	}
}
