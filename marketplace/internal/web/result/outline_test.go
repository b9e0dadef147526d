package result

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const cutNote = "at most 6 levels, 500 values and 20,000 characters. The manifest has the rest."

func TestOtherContentIsOutlinedAsWritten(t *testing.T) {
	t.Parallel()
	for content, want := range map[string]string{
		`{"z":1.50,"a":[1e999,-0,12345678901234567890123],"z":null}`: "z 1.50 a 1e999 -0 12345678901234567890123 z null",

		`{"":"","list":[],"object":{}}`: "no name empty text list empty list object empty object",
		"\ufeff[true]":                  "true",
		`{"a":NaN}`:                     `{"a":NaN}`,
		`{"a":1} and more`:              `{"a":1} and more`,
		"bad \xff byte":                 "bad \ufffd byte",
		" \n":                           "The result is empty.",
	} {
		require.Equal(t, want, wordsOf(draw(t, "", content)))
	}
}

func TestAnOutlineIsCutOnlyPastItsLimitsAndSaysSo(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		of    func(n int) string
		limit int
	}{
		"levels": {func(n int) string { return strings.Repeat("[", n) + "7" + strings.Repeat("]", n) }, maxLevels},
		"values": {func(n int) string { return "[" + strings.Repeat("7,", n-1) + "7]" }, maxValues},
		"text":   {func(n int) string { return strings.Repeat("é", n) }, maxCharacters},
		"key":    {func(n int) string { return `{"` + strings.Repeat("<", n) + `":""}` }, maxCharacters},
		"number": {func(n int) string { return strings.Repeat("7", n) }, maxCharacters},
	} {
		require.NotContains(t, draw(t, "", c.of(c.limit)), cutNote, name)
		for _, n := range []int{c.limit + 1, 1 << 19} {
			page := draw(t, "", c.of(n))
			require.Contains(t, page, cutNote, name)
			require.Less(t, len(page), 100_000, name)
		}
	}
}

func TestWhatFollowsATooDeepValueIsStillShown(t *testing.T) {
	t.Parallel()
	page := draw(t, "", `{"deep":[[[[[{"hidden":{"x":1},"too":2}]]]]],"after":3}`)
	require.Contains(t, wordsOf(page), "deep more in the manifest after 3")
}
