//go:build interop

package main

import (
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/promise"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/marketplace/api"
)

var recordPromises = flag.Bool("record", false, "add what is new to the lists in testdata/promises")

// hold holds facts to their list.
func hold(t *testing.T, list string, facts []string) {
	t.Helper()
	require.NotEmpty(t, facts, list)
	path := filepath.Join("testdata", "promises", list+".txt")
	if *recordPromises {
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(t, promise.Record(path, facts))
	}
	if err := promise.Check(path, facts); err != nil {
		t.Error(err)
	}
}

func TestPromisesOfTheProgramAreKept(t *testing.T) {
	t.Parallel()
	hold(t, "commands", promise.Commands(rootCommand()))
	hold(t, "settings", promise.Settings(reflect.TypeFor[config.Config](), "HIREHALL_"))
	hashes, err := promise.Migrations(os.DirFS("../../migrations"))
	require.NoError(t, err)
	hold(t, "migrations", hashes)
}

func TestPromisesOfTheServerAreKept(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.MetricsListen = vacantAddress(t)
	s.start()
	hold(t, "routes", promise.Routes(s.router.Routes()))

	operations, err := promise.API([]byte(api.Description))
	require.NoError(t, err)
	hold(t, "api", operations)

	listed, err := mcpConnect(t, s, "").ListTools(t.Context(), nil)
	require.NoError(t, err)
	tools, err := promise.Tools(listed.Tools)
	require.NoError(t, err)
	hold(t, "mcp", tools)

	// A metric is left out until it has been read, and these come last.
	s.awaitStage(s.newWallet().hire(), "submitted")
	s.runDuty("report")
	var scrape string
	s.eventually("every reading", func() bool {
		_, scrape = (&site{t: t, url: "http://" + s.cfg.MetricsListen}).watchText("GET /metrics")
		return strings.Contains(scrape, "hirehall_session_expiry") && strings.Contains(scrape, "hirehall_duty_last_success")
	})
	hold(t, "metrics", promise.Metrics(scrape))
}

func TestPromisesOfTheSourceAreKept(t *testing.T) {
	t.Parallel()
	const module = "github.com/hirehall/hirehall/"
	var (
		internal = regexp.MustCompile(`(^|/)internal(/|$)`)
		// These hold the --json of commands, the files that they keep, and the agents' reports.
		documenting = regexp.MustCompile(`^(cmd/hirehall(/internal/\w+)?|agents(/\w+)*|contracts/devnet|marketplace/trust)$`)
	)
	loaded, err := packages.Load(&packages.Config{
		Context: t.Context(), Mode: packages.NeedName | packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo,
	}, module+"...")
	require.NoError(t, err)

	var exports, documents []string
	for _, pkg := range loaded {
		require.Empty(t, pkg.Errors)
		path := strings.TrimPrefix(pkg.PkgPath, module)
		if pkg.Name != "main" && !internal.MatchString(path) {
			for _, fact := range promise.Exports(pkg.Types) {
				exports = append(exports, path+"."+fact)
			}
		}
		if documenting.MatchString(path) && pkg.Name != "demo" {
			for _, fact := range promise.Documents(pkg.Syntax, pkg.TypesInfo) {
				documents = append(documents, pkg.Name+" "+fact)
			}
		}
	}
	hold(t, "go", exports)
	hold(t, "json", documents)
}

func TestTheManualHasEverySetting(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/configuration.md")
	require.NoError(t, err)
	// A table's settings follow its name in bold, and those of no table come first.
	sections := strings.Split(string(manual), "\n| **")
	for _, setting := range promise.Settings(reflect.TypeFor[config.Config](), "") {
		key, _, _ := strings.Cut(setting, ":")
		text, name := sections[0], key
		if table, rest, ok := strings.Cut(key, "."); ok {
			i := slices.IndexFunc(sections, func(section string) bool {
				heading, _, _ := strings.Cut(section, "\n")
				return strings.Contains(heading, "["+strings.TrimSuffix(table, "[]")+"]")
			})
			require.Positive(t, i, "docs/configuration.md lacks the table of %s", key)
			text, name = sections[i], rest
		}
		if !strings.Contains(text, "`"+name+"`") && !strings.Contains(text, "`"+key+"`") {
			t.Errorf("docs/configuration.md lacks %s", key)
		}
	}
}
