package manifest_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/hirehall/hirehall/agents/manifest"
)

// A vector is what CPython 3.11 made of an input.
type vector struct {
	Name      string
	Input     string `json:"input_json_text"`
	Canonical string
	Keccak256 string
}

func readVectors[T any](tb testing.TB, path string) []T {
	tb.Helper()
	text, err := os.ReadFile(path)
	require.NoError(tb, err)
	var vectors []T
	require.NoError(tb, json.Unmarshal(text, &vectors))
	require.NotEmpty(tb, vectors)
	return vectors
}

func canonical(t require.TestingT, text string) string {
	out, err := manifest.Canonical([]byte(text))
	require.NoError(t, err, "%q", text)
	return string(out)
}

func TestCanonicalAndHashEqualCPythonsRecordedResults(t *testing.T) {
	for _, v := range readVectors[vector](t, "testdata/canonical.json") {
		t.Run(v.Name, func(t *testing.T) {
			require.Equal(t, v.Canonical, canonical(t, v.Input))
			hash, err := manifest.Hash([]byte(v.Input))
			require.NoError(t, err)
			require.Equal(t, v.Keccak256, hash.Hex())
		})
	}
}

func TestSavedFilesReadLikeCleanOnes(t *testing.T) {
	const text = "{\r\n\t\"b\": \"é🚀\uFFFD\",\r\n\t\"a\": 1\r\n}\r\n"
	little, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	big, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	for _, file := range []string{text, "\uFEFF" + text, little, big} {
		require.Equal(t, `{"a":1,"b":"\u00e9\ud83d\ude80\ufffd"}`, canonical(t, file))
	}
}

func TestInputAtTheLimitsIsTaken(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("[", 1000) + strings.Repeat("]", 1000),
		"-" + strings.Repeat("9", 4300),
		"1.7976931348623157e+308",
	} {
		require.Equal(t, text, canonical(t, text))
	}
}

func TestBadInputIsRefusedWithItsPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "line 1, column 1: expected a value, but the text ends",
		"{\r\n \"é\": 1,\r\n}":           "line 3, column 1: expected a key in double quotes, found '}'",
		`{"é" 1}`:                        "line 1, column 6: expected ':', found '1'",
		`{"a":1 "b":2}`:                  "column 8: expected ',' or '}'",
		`[1,]`:                           "column 4: expected a value, found ']'",
		`[1 2]`:                          "column 4: expected ',' or ']'",
		`{} {}`:                          "column 4: expected the end of the text",
		`error`:                          "column 1: expected a value, found 'e'",
		`"open`:                          "column 6: expected a closing quote",
		"\"a\tb\"":                       `column 3: a string holds the control character '\t'`,
		`"C:\Users"`:                     "column 4: invalid escape",
		`"\ud83d\u12"`:                   "column 8: invalid escape",
		"\"caf\xe9\"":                    "column 5: invalid UTF-8 (byte 0xe9)",
		"\uFEFF\"caf\xe9\"":              "column 5: invalid UTF-8 (byte 0xe9)",
		"\"\xed\xa0\x80\"":               "column 2: invalid UTF-8",
		"{\x00}\x00":                     "column 2: expected a key in double quotes, found a NUL byte",
		"\xff\xfe\"\x00\x00\xd8\"\x00":   "invalid UTF-16",
		"\xff\xfe1\x002":                 "invalid UTF-16",
		`[NaN]`:                          "column 2: NaN and Infinity are not JSON",
		`-Infinity`:                      "column 1: NaN and Infinity are not JSON",
		`[1e400]`:                        "column 2: the number is too large",
		`007`:                            `column 1: "007" is not a JSON number`,
		`1.`:                             `column 1: "1." is not a JSON number`,
		strings.Repeat("1", 4301):        "column 1: the integer has more than 4300 digits",
		strings.Repeat("[", 1_000_000):   "column 1001: nested more than 1000 deep",
		strings.Repeat(`{"a":`, 100_000): "column 5001: nested more than 1000 deep",
	} {
		_, err := manifest.Canonical([]byte(text))
		require.ErrorContains(t, err, want, "%.40q", text)
		_, err = manifest.Hash([]byte(text))
		require.ErrorContains(t, err, want, "%.40q", text)
	}
}

// requireCanonicalOf checks out against text with encoding/json as the judge.
func requireCanonicalOf(t require.TestingT, text, out []byte) {
	require.True(t, json.Valid(out))
	require.False(t, bytes.ContainsFunc(out, func(r rune) bool { return r < ' ' || r > '~' }))
	require.Equal(t, string(out), canonical(t, string(out)))

	// To encoding/json all lone surrogates are one character, so keys collide.
	var before, after any
	if json.Unmarshal(text, &before) == nil && !bytes.Contains(out, []byte(`\ud`)) {
		require.NoError(t, json.Unmarshal(out, &after))
		require.Equal(t, before, after)
	}
}

func TestCanonicalKeepsMeaningAndIgnoresLayout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := []byte(documents.Draw(t, "text"))
		out := canonical(t, string(text))
		requireCanonicalOf(t, text, []byte(out))

		var indented bytes.Buffer
		require.NoError(t, json.Indent(&indented, text, " ", "\t"))
		require.Equal(t, out, canonical(t, indented.String()))
	})
}

func FuzzCanonical(f *testing.F) {
	for _, v := range readVectors[vector](f, "testdata/canonical.json") {
		f.Add([]byte(v.Input))
	}
	f.Add([]byte("\xff\xfe[\x00]\x00"))
	f.Fuzz(func(t *testing.T, text []byte) {
		out, err := manifest.Canonical(text)
		switch {
		case err == nil:
			hasBOM := text[0] >= 0xEF
			require.True(t, hasBOM || json.Valid(text), "took what is not JSON")
			requireCanonicalOf(t, text, out)
		case json.Valid(text):
			require.Regexp(t, "invalid UTF-8|too large|more than", err.Error())
		}
	})
}
