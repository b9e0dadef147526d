package bazaar_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/parquet-go/parquet-go"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
	"github.com/hirehall/hirehall/marketplace/internal/x402"
)

func (s *site) download(t *testing.T, file string) []byte {
	t.Helper()
	status, header, body := s.Fetch(t, root+"/export/"+file)
	require.Equal(t, http.StatusOK, status, "%.300s", body)
	require.Equal(t, export.Licence, header.Get("Licence"))
	var provenance api.Provenance
	require.NoError(t, json.Unmarshal([]byte(header.Get("Provenance")), &provenance))
	require.Equal(t, root+"/export/"+file, provenance.Data)
	require.Equal(t, "attachment; filename=x402-"+strings.Replace(file, ".", provenance.MeasuredAt.Format("-2006-01-02."), 1), header.Get("Content-Disposition"))
	return body
}

func (s *site) csv(t *testing.T, table string) [][]string {
	t.Helper()
	records, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(s.download(t, table+".csv"), []byte("\uFEFF")))).ReadAll()
	require.NoError(t, err)
	return records
}

func (s *site) parquet(t *testing.T, table string) []any {
	t.Helper()
	body := s.download(t, table+".parquet")
	rows, err := parquet.Read[any](bytes.NewReader(body), int64(len(body)))
	require.NoError(t, err)
	return rows
}

func TestExportsHaveTheSameRowsInBothFormats(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.seller("a.example", 170, 170)
	s.seller("b.example", 1, 0)
	s.exec(`UPDATE bazaar_resources SET calls = 0 WHERE id = 1`)
	s.delist(s.list("b402", "urn:thing", "Zoë, \"日本\""))
	s.rate(t, noon.Add(-time.Hour))
	s.rate(t, noon)

	const at, amount = "2026-09-08T12:00:00Z", "10000000000000000"
	payee := account(1).Hex()
	for table, want := range map[string]struct {
		rows int
		// The first is the header, and the others are the last rows.
		lines []string
	}{
		"resources": {3, []string{
			"id|catalog|url|tool|domain|type|x402Version|description|method|template|calls|payers|updatedAt|firstSeenAt|delistedAt",
			`3|b402|urn:thing|||http||Zoë, "日本"||false||||` + at + "|2026-09-08T13:00:00Z",
		}},
		"offers": {2, []string{"resourceId|index|scheme|method|network|asset|payTo|amount", "2|0|exact|eip3009|eip155:56|" + usdt + "|" + payee + "|" + amount}},
		"payees": {1, []string{"payTo|resources|share|domains|agentCount|agents", payee + "|2|100|2|0|"}},
		"ratings": {2, []string{
			"domain|url|method|formulaVersion|ratedAt|rank|score|grade|notRated|availability|price|latency|quality|consistency|probes|valid|p95Ms|dynamicPricing|resources|calls",
			"a.example|https://a.example/pay|GET|1.0|" + at + "|1|97|A||0.93442|1|1|1|1|168|168|120|false|1|0",
			"b.example|https://b.example/pay|GET|1.0|" + at + "||||provisional||||||1|0||false|1|",
		}},
		"probes": {169, []string{
			"id|domain|url|method|at|outcome|status|latencyMs|valid|price|listedPrice|firstOption|passedChecks",
			"170|a.example|https://a.example/pay|GET|" + at + "|ok|402|120|true|" + amount + "|" + amount + "|" + paying(payee).Destination() + "|carrier fields https method resource",
			"171|b.example|https://b.example/pay|GET|" + at + "|http_5xx|500|120|false||||",
		}},
	} {
		records, rows := s.csv(t, table), s.parquet(t, table)
		require.Len(t, records, 1+want.rows, table)
		require.Len(t, rows, want.rows, table)
		lines := []string{strings.Join(records[0], "|")}
		for _, record := range records[len(records)+1-len(want.lines):] {
			lines = append(lines, strings.Join(record, "|"))
		}
		require.Equal(t, want.lines, lines)

		for i, row := range rows {
			for column, name := range records[0] {
				value := row.(map[string]any)[name]
				if nanos, ok := value.(int64); ok && (name == "at" || strings.HasSuffix(name, "At")) {
					value = time.Unix(0, nanos).UTC().Format(time.RFC3339)
				} else if value == nil {
					value = ""
				}
				require.Equal(t, records[i+1][column], fmt.Sprint(value), "%s.%s", table, name)
			}
		}
	}
}

func TestASellersFormulaStaysTextInCSVAndUnchangedInParquet(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	const formula = "=1+1"
	s.seller("a.example", 1, 1)
	s.list("cdp", formula, formula, x402.Option{Scheme: formula, Method: formula, Network: formula, Asset: formula, PayTo: formula, Amount: "1"})
	s.exec(`UPDATE bazaar_resources SET tool = $1, domain = $1, type = $1, method = $1 WHERE url = $1`, formula)
	s.exec(`UPDATE bazaar_representatives SET domain = $1, url = $1, method = $1`, formula)
	s.exec(`UPDATE probes SET url = $1, finding = jsonb_build_object('method', $1::text, 'first', $1::text)`, formula)
	s.rate(t, noon)
	for table, cells := range map[string]int{"resources": 6, "offers": 5, "payees": 1, "ratings": 3, "probes": 4} {
		text, raw := fmt.Sprint(s.csv(t, table)), fmt.Sprint(s.parquet(t, table))
		require.Equal(t, []int{cells, cells}, []int{strings.Count(text, formula), strings.Count(text, "'"+formula)}, table)
		require.Equal(t, []int{cells, 0}, []int{strings.Count(raw, formula), strings.Count(raw, "'")}, table)
	}
}
