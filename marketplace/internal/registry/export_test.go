package registry_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
)

func (s *site) download(t *testing.T, file string) []byte {
	t.Helper()
	status, header, body := s.Fetch(t, root+"/export/"+file)
	require.Equal(t, http.StatusOK, status, "%.300s", body)
	require.Equal(t, "attachment; filename="+strings.Replace(file, ".", "-56-block-12.", 1), header.Get("Content-Disposition"))
	require.Equal(t, export.Licence, header.Get("Licence"))
	return body
}

func (s *site) csv(t *testing.T, table string) [][]string {
	t.Helper()
	body, marked := bytes.CutPrefix(s.download(t, table+".csv"), []byte("\xef\xbb\xbf"))
	require.True(t, marked, "without a byte order mark, accents open wrong in Excel")
	records, err := csv.NewReader(bytes.NewReader(body)).ReadAll()
	require.NoError(t, err)
	return records
}

func readParquet[Row any](t *testing.T, s *site, table string) []Row {
	t.Helper()
	body := s.download(t, table+".parquet")
	rows, err := parquet.Read[Row](bytes.NewReader(body), int64(len(body)))
	require.NoError(t, err)
	return rows
}

type exportedAgent struct {
	AgentID   int64   `parquet:"agentId"`
	Owner     string  `parquet:"owner"`
	MinFanout *int64  `parquet:"minFanout"`
	Weight    float64 `parquet:"weight"`
	Wallet    *string `parquet:"wallet"`
	Name      *string `parquet:"name"`
	URI       *string `parquet:"uri"`
}

func TestExportsHaveThePublishedRows(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.publish(rated(1, 2), rated(2), rated()))
	s.beginCensus(3, account(1))
	s.exec(`INSERT INTO registry_details VALUES (56, 0, '', 0, $1)`, account(7))
	s.name(0, "Zoë, \"日本\"\nltd")
	s.exec(`INSERT INTO registry_feedback VALUES (56, 0, $1, 1, -5, 1, 'a', '', true), (56, 2, $1, 1, 9, 0, 'not published yet', '', false)`, account(1))
	owner, one, two, wallet := account(50).Hex(), account(1).Hex(), account(2).Hex(), account(7).Hex()

	require.Equal(t, [][]string{
		{"agentId", "owner", "clients", "minFanout", "weight", "described", "wallet", "name", "uri", "uriSize"},
		{"0", owner, "2", "1", "1.5", "true", wallet, "Zoë, \"日本\"\nltd", "", "0"},
		{"1", owner, "1", "2", "0.5", "false", "", "", "", ""},
		{"2", owner, "0", "", "0", "false", "", "", "", ""},
	}, s.csv(t, "agents"))
	require.Equal(t, [][]string{{"agentId", "client"}, {"0", one}, {"0", two}, {"1", two}}, s.csv(t, "relationships"))
	require.Equal(t, [][]string{{"address", "fanout"}, {two, "2"}, {one, "1"}}, s.csv(t, "clients"))
	require.Equal(t, [][]string{
		{"agentId", "client", "index", "value", "decimals", "tag1", "tag2", "revoked"}, {"0", one, "1", "-5", "1", "a", "", "true"},
	}, s.csv(t, "feedback"))

	require.Equal(t, []exportedAgent{
		{0, owner, new(int64(1)), 1.5, &wallet, new("Zoë, \"日本\"\nltd"), new("")},
		{AgentID: 1, Owner: owner, MinFanout: new(int64(2)), Weight: 0.5},
		{AgentID: 2, Owner: owner},
	}, readParquet[exportedAgent](t, s, "agents"))
	for _, table := range []string{"relationships", "clients", "feedback"} {
		records, rows := s.csv(t, table), readParquet[any](t, s, table)
		require.Len(t, rows, len(records)-1)
		for i, row := range rows {
			for column, name := range records[0] {
				require.Equal(t, records[i+1][column], fmt.Sprint(row.(map[string]any)[name]), "%s.%s", table, name)
			}
		}
	}
}

func TestAStrangersFormulaStaysTextInCSVAndUnchangedInParquet(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	formulas := []string{"=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", "\r=1", "'quoted", "=a;=1", "a\t=1", `a;"=1;`}
	inCSV := []string{"'=1+1", "'+1", "'-1+1", "'@SUM(A1)", "'\t'=1", "'\r'=1", "''quoted", "'=a;'=1", "a\t'=1", `a;'"=1;`}
	require.NoError(t, s.publish(slices.Repeat([]agent{rated(1)}, len(formulas))...))
	for id, formula := range formulas {
		s.exec(`INSERT INTO registry_details VALUES (56, $1, $2, 4)`, id, []byte(formula))
		s.name(id, formula)
		s.exec(`INSERT INTO registry_feedback VALUES (56, $1, $2, 1, 1, 0, $3, $3, false)`, id, account(1), []byte(formula))
	}
	agents, feedback, raw := s.csv(t, "agents")[1:], s.csv(t, "feedback")[1:], readParquet[exportedAgent](t, s, "agents")
	for id, formula := range formulas {
		require.Equal(t, slices.Repeat(inCSV[id:id+1], 4), slices.Concat(agents[id][7:9], feedback[id][5:7]))
		require.Equal(t, []string{formula, formula}, []string{*raw[id].Name, *raw[id].URI})
	}
}

func TestALargeParquetFileIsWrittenInBoundedRowGroups(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.publish(slices.Repeat([]agent{rated()}, 2500)...))
	s.exec(`INSERT INTO registry_details SELECT 56, n, convert_to(repeat(md5(n::text), 250), 'UTF8'), 8000 FROM generate_series(0, 2499) AS n`)
	body := s.download(t, "agents.parquet")
	file, err := parquet.OpenFile(bytes.NewReader(body), int64(len(body)))
	require.NoError(t, err)
	require.EqualValues(t, 2500, file.NumRows())
	require.Len(t, file.RowGroups(), 3) // 20 MB, by 8 MiB
}

func TestStalledDownloadsHoldNoConnectionAndAreLimited(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.publish(rated(1)))
	before := []byte("\uFEFFagentId,client\n0," + account(1).Hex() + "\n")

	// Each download stalls in the middle of being sent, until all that began after it have ended.
	var stall func(more int)
	stall = func(more int) {
		if more == 0 {
			require.Zero(t, s.db.Stats().InUse)
			s.Refused(t, root+"/export/agents.csv", http.StatusTooManyRequests, "export_limit", "8 exports")
			require.NoError(t, s.publish(rated(2), rated(3)))
			require.EqualValues(t, 2, get[api.RegistryStats](t, s, "/stats").Agents)
			return
		}
		require.NoError(t, s.store.Export(t.Context(), chainID, "relationships.csv", func(file export.File) error {
			stall(more - 1)
			body, err := io.ReadAll(file)
			require.Equal(t, before, body)
			return err
		}))
	}
	stall(8)
	require.Len(t, s.csv(t, "relationships"), 3)
}
