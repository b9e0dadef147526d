package result

import (
	"encoding/json"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hirehall/hirehall/internal/testenv"
)

func TestMain(m *testing.M) { os.Exit(testenv.Seeded(m, 500)) }

var (
	tags        = regexp.MustCompile(`<[^>]*>`)
	coordinates = regexp.MustCompile(` (?:[xy][12]?|width)="([^"]*)"`)
)

// sample returns a report that an agent wrote on the devnet, so its figures are
// demo data. The fields of changes, a JSON object, replace the report's.
func sample(t require.TestingT, name, changes string) (slug, content string) {
	text, err := os.ReadFile(filepath.Join("testdata", name+".json"))
	require.NoError(t, err)
	var fields map[string]json.RawMessage
	require.NoError(t, json.Unmarshal(text, &fields))
	if changes != "" {
		require.NoError(t, json.Unmarshal([]byte(changes), &fields))
	}
	text, err = json.Marshal(fields)
	require.NoError(t, err)
	slug, _, _ = strings.Cut(name, "-")
	return slug, string(text)
}

func draw(t require.TestingT, slug, content string) string {
	page, err := Draw(slug, content)
	require.NoError(t, err)
	return string(page)
}

func wordsOf(page string) string {
	return strings.Join(strings.Fields(html.UnescapeString(tags.ReplaceAllString(page, " "))), " ")
}

func TestWhatIsNotTheAgentsReportIsOutlined(t *testing.T) {
	t.Parallel()
	_, genuine := sample(t, "health-elevated", "")
	require.NotContains(t, draw(t, "health", genuine), "result-generic")
	for _, slug := range []string{"", "grid", "generic"} {
		require.Contains(t, draw(t, slug, genuine), "result-generic", slug)
	}
	for _, changes := range []string{
		`{"health":"NaN"}`, `{"health":"1e999"}`, `{"health":1.5}`, `{"health":null}`, `{"verdict":"splendid"}`, `{"markets":7}`,
		`{"summary":"` + strings.Repeat("a", maxReportBytes) + `"}`,
		`{"actions":[` + strings.Repeat("{},", 20_000) + `{}]}`,
	} {
		slug, content := sample(t, "health-elevated", changes)
		require.Contains(t, draw(t, slug, content), "result-generic", "%.40s", changes)
	}
}

func TestASpoiltReportStaysTextAndInsideItsCharts(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob("testdata/*.json")
	require.NoError(t, err)
	const markup = `"><script>alert(1)</script><img src=x onerror=alert(1)>`
	leaves := regexp.MustCompile(`:("[^"]*"|null|true|false|\[[^][]*\])`)
	numbers := []string{
		`null`, `"0"`, `"-1"`, `"1"`, `"-0.5"`,
		`"` + strings.Repeat("9", 120) + `"`, `"0.` + strings.Repeat("0", 119) + `1"`,
	}
	anything := append([]string{`"NaN"`, `1e999`, `"1e999"`, `true`, `[]`, `[{}]`, `[null]`, `{}`}, numbers...)

	var charts int
	rapid.Check(t, func(t *rapid.T) {
		slug, content := sample(t, strings.TrimSuffix(filepath.Base(rapid.SampledFrom(files).Draw(t, "file")), ".json"), "")
		places := leaves.FindAllStringSubmatchIndex(content, -1)
		for range rapid.IntRange(1, 8).Draw(t, "changes") {
			at := rapid.SampledFrom(places).Draw(t, "place")
			// Most changes keep the type, since a report that no longer decodes reaches no chart.
			choices := []string{strconv.Quote(markup), `""`, `null`}
			switch old := content[at[2]:at[3]]; {
			case old[0] != '"':
				choices = anything
			case decimalString.MatchString(old):
				choices = numbers
			}
			content = content[:at[2]] + rapid.SampledFrom(choices).Draw(t, "value") + content[at[3]:]
			places = leaves.FindAllStringSubmatchIndex(content, -1)
		}

		page := draw(t, slug, content)
		for _, forbidden := range []string{"<script", "<img", `"><scr`, " style=", "ZgotmplZ"} {
			require.NotContains(t, page, forbidden)
		}
		for _, match := range coordinates.FindAllStringSubmatch(page, -1) {
			require.Regexp(t, `^(-?\d{1,3}|\d\d?(\.\d\d)?%|100(\.00)?%)$`, match[1])
		}
		if strings.Contains(page, "<svg") {
			charts++
		}
	})
	require.Greater(t, charts, 100, "too few spoilt reports reached a chart")
}
