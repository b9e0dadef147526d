package promise_test

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/labstack/echo/v4"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/promise"
)

// An edit changes a sample, and so breaks the promise that it names, or none.
type edit struct{ old, new, breaks string }

// requireBreaks records before, and holds after to it. Recording again must forgive nothing.
func requireBreaks(t *testing.T, before, after []string, breaks string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "list.txt")
	require.NoError(t, promise.Record(path, before))
	require.NoError(t, promise.Check(path, before))
	require.NoError(t, promise.Record(path, after))
	err := promise.Check(path, after)
	if breaks == "" {
		require.NoError(t, err)
		return
	}
	require.ErrorContains(t, err, "gone or has changed")
	require.ErrorContains(t, err, "\n  "+breaks)
}

func requireEdits(t *testing.T, describe func(string) ([]string, error), sample string, edits []edit) {
	t.Helper()
	before, err := describe(sample)
	require.NoError(t, err)
	for _, e := range edits {
		require.Contains(t, sample, e.old)
		after, err := describe(strings.Replace(sample, e.old, e.new, 1))
		require.NoError(t, err)
		requireBreaks(t, before, after, e.breaks)
	}
}

func TestWhatIsNewMustBeRecorded(t *testing.T) {
	path := filepath.Join(t.TempDir(), "list.txt")
	require.ErrorContains(t, promise.Check(path, []string{"b"}), "run .ci/promise:\n  b")
	require.NoError(t, os.WriteFile(path, []byte("c\r\nb\r\n"), 0o600))
	require.EqualError(t, promise.Check(path, []string{"c", "a", "b"}), path+" lacks what is new; to promise it for good, run .ci/promise:\n  a")
	require.NoError(t, promise.Record(path, []string{"a", "b", "a"}))
	list, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, "a\nb\nc\n", string(list))
}

func TestTheAPICanBreakAPromise(t *testing.T) {
	requireEdits(t, func(text string) ([]string, error) { return promise.API([]byte(text)) }, `
openapi: 3.0.3
paths:
  /jobs:
    post:
      parameters: [{ name: limit, in: query, schema: { type: integer } }]
      requestBody: { content: { application/json: { schema: { type: object, required: [agent], properties: { agent: { type: string } } } } } }
      responses: { "200": { content: { application/json: { schema: { $ref: "#/components/schemas/Job" } } } } }
components:
  schemas:
    Job: { required: [id], properties: { id: { type: number }, tags: { type: array, items: { type: string, enum: [a, b] } } } }
`, []edit{
		{"/jobs", "/tasks", "/jobs POST"},
		{"name: limit", "name: most", "/jobs POST query limit: integer"},
		{"type: integer", "type: string", "/jobs POST query limit: integer"},
		{"in: query", "in: query, required: true", "/jobs POST needs [agent]"},
		{"[agent]", "[agent, buyer]", "/jobs POST needs [agent]"},
		{`"200"`, `"201"`, "/jobs POST gives 200"},
		{"tags:", "labels:", "Job.tags: array"},
		{"type: number", "type: string", "Job.id: number"},
		{"type: number", "type: number, nullable: true", "Job.id: number"},
		{"[id]", "[]", "Job.id is always there"},
		{"[a, b]", "[a]", "Job.tags[] may be b"},
		{"[a, b]", "[a, b, c]", ""},
		{"tags:", "note: { type: string }, tags:", ""},
	})
}

func TestARouterCanBreakAPromise(t *testing.T) {
	requireEdits(t, func(path string) ([]string, error) {
		return promise.Routes([]*echo.Route{{Method: "GET", Path: path}}), nil
	}, "/jobs/:id", []edit{{"jobs", "job", "/jobs/{} GET"}, {":id", ":job", ""}})
}

func TestAToolCanBreakAPromise(t *testing.T) {
	requireEdits(t, func(text string) ([]string, error) {
		tool := new(mcp.Tool)
		require.NoError(t, json.Unmarshal([]byte(text), tool))
		return promise.Tools([]*mcp.Tool{tool})
	}, `{"name": "get_job", "inputSchema": {"type": "object", "required": [], "properties": {"id": {"type": "integer"}}}}`, []edit{
		{"get_job", "job", "get_job: object"},
		{"integer", "string", "get_job.id: integer"},
		{"[]", `["id"]`, "get_job needs []"},
		{`"id":`, `"full": {"type": "boolean"}, "id":`, ""},
	})
}

func TestAMetricCanBreakAPromise(t *testing.T) {
	requireEdits(t, func(text string) ([]string, error) { return promise.Metrics(text), nil },
		"# TYPE hirehall_jobs gauge\nhirehall_jobs{chain=\"97\",stage=\"queued\"} 1\n", []edit{
			{"hirehall_jobs", "hirehall_hires", "hirehall_jobs: gauge"},
			{"gauge", "counter", "hirehall_jobs: gauge"},
			{"stage", "step", "hirehall_jobs has label stage"},
			{"97", "56", ""},
		})
}

func TestACommandCanBreakAPromise(t *testing.T) {
	requireEdits(t, func(text string) ([]string, error) {
		use, flag, _ := strings.Cut(text, "; ")
		root, cmd, words := &cobra.Command{Use: "hirehall"}, &cobra.Command{Use: use}, strings.Fields(flag)
		root.AddCommand(cmd)
		if words[2] == "bool" {
			cmd.Flags().BoolP(words[0], words[1], false, "")
		} else {
			cmd.Flags().StringP(words[0], words[1], "", "")
		}
		return promise.Commands(root), nil
	}, "job ID [settle|refund]; yes y bool", []edit{
		{"job", "task", "hirehall job\n"},
		{"refund", "repay", "hirehall job takes refund"},
		{"yes", "force", "hirehall job --yes: bool"},
		{"bool", "string", "hirehall job --yes: bool"},
		{" y ", " f ", "hirehall job --yes is also -y"},
		{"ID", "JOB", ""},
	})
}

func TestASettingCanBreakAPromise(t *testing.T) {
	type (
		Node struct {
			Address netip.Addr `toml:"address,omitempty" env:"ADDRESS"`
		}
		table[T any] struct {
			Node
			Depth T `toml:"depth" env:"DEPTH"`
		}
		config[T any] struct {
			Escrow table[T] `toml:"escrow" envPrefix:"ESCROW_"`
			Nodes  []Node   `toml:"nodes" envPrefix:"NODES_"`
		}
	)
	before := promise.Settings(reflect.TypeFor[config[int]](), "H_")
	require.Equal(t, []string{
		"escrow.address: netip.Addr, H_ESCROW_ADDRESS", "escrow.depth: int, H_ESCROW_DEPTH", "nodes[].address: netip.Addr, H_NODES_0_ADDRESS",
	}, before)
	requireBreaks(t, before, promise.Settings(reflect.TypeFor[config[string]](), "H_"), "escrow.depth: int")
	requireBreaks(t, before, promise.Settings(reflect.TypeFor[Node](), "H_"), "escrow.address")
}

func TestAMigrationCanBreakAPromise(t *testing.T) {
	requireEdits(t, func(text string) ([]string, error) {
		folder := fstest.MapFS{}
		for line := range strings.Lines(text) {
			name, sql, _ := strings.Cut(line, " ")
			folder[name] = &fstest.MapFile{Data: []byte(sql)}
		}
		return promise.Migrations(folder)
	}, "2.sql CREATE TABLE jobs ();\n", []edit{
		{"jobs", "hires", "2.sql: "},
		{"2.sql", "3.sql", "2.sql: "},
		{"\n", "\n3.sql DROP TABLE jobs;", ""},
	})
}

func typeCheck(t *testing.T, source string) (*types.Package, []*ast.File, *types.Info) {
	t.Helper()
	positions, info := token.NewFileSet(), &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	file, err := parser.ParseFile(positions, "p.go", "package p\n"+source, 0)
	require.NoError(t, err)
	pkg, err := new(types.Config).Check("p", positions, []*ast.File{file}, info)
	require.NoError(t, err)
	return pkg, []*ast.File{file}, info
}

func TestAGoPackageCanBreakAPromise(t *testing.T) {
	requireEdits(t, func(source string) ([]string, error) {
		pkg, _, _ := typeCheck(t, source)
		return promise.Exports(pkg), nil
	}, `
		const Limit = 5
		var Default Job
		type Stage string
		type base struct{ Block uint64 }
		type Job struct { base; ID int; note string }
		func (Job) Done(now int) bool { return false }
		type Agent interface{ Run() }
		func Hire(agent Agent, options ...string) {}`, []edit{
		{"Limit = 5", `Limit = "5"`, "Limit: const untyped int"},
		{"Default", "usual", "Default: var Job"},
		{"Stage string", "Stage int", "Stage: type string"},
		{"Block", "block", "Job.Block: uint64"},
		{"ID int", "ID string", "Job.ID: int"},
		{"(Job) Done", "(*Job) Done", "Job.Done: method func(int) (bool)"},
		{"Run()", "Run(); Stop()", "Agent needs [Run]"},
		{"...string", "[]string", "Hire: func(Agent, ...string)"},
		{"now int", "at int", ""},
		{"note string", "Note []byte", ""},
	})
}

func TestADocumentCanBreakAPromise(t *testing.T) {
	requireEdits(t, func(source string) ([]string, error) {
		_, files, info := typeCheck(t, strings.ReplaceAll(source, "'", "`"))
		return promise.Documents(files, info), nil
	}, `
		type report struct { ID int 'json:"id"'; Notes []string 'json:"notes,omitempty"' }
		type receipt struct { Job uint64 'json:"id"' }
		func show(console interface{ Document(any) }) { console.Document(map[string]any{"hidden": true}) }`, []edit{
		{"notes,", "remarks,", "notes: list of string"},
		{"Job uint64", "Job string", "id: number (2)"},
		{`"hidden"`, `"hid"`, "hidden: boolean"},
		{"report struct { ID int", "result struct { Number int64", ""},
	})
}
