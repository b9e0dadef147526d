// Package testenv gives tests their surroundings: the makers' npm packages, the
// folder of conformance data, and a fixed seed.
package testenv

import (
	"cmp"
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"testing"
)

// Seeded runs a package's tests with its rapid properties seeded, each making
// that many checks. Flags on the command line still win.
func Seeded(m *testing.M, checks int) int {
	Seed(checks)
	return m.Run()
}

// Seed is [Seeded] for a TestMain that has another way to run its tests.
func Seed(checks int) {
	for name, value := range map[string]string{"rapid.seed": "8183", "rapid.checks": strconv.Itoa(checks), "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err) // the package does not import rapid
		}
	}
}

// Interop returns a path under .ci/interop, the Node project of the interop
// tests. The test fails, with the remedy, if nothing is there.
func Interop(tb testing.TB, elem ...string) string {
	tb.Helper()
	path := filepath.Join(root(tb), ".ci", "interop", filepath.Join(elem...))
	return existing(tb, path, "run `npm ci --ignore-scripts` in .ci/interop")
}

// Conformance returns a path under the folder of real ABIs and manifests:
// $CONFORMANCE_DATA, or by default ../shared/data, from the root of the checkout.
func Conformance(tb testing.TB, elem ...string) string {
	tb.Helper()
	dir := cmp.Or(os.Getenv("CONFORMANCE_DATA"), "../shared/data")
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(root(tb), dir)
	}
	return existing(tb, filepath.Join(dir, filepath.Join(elem...)), "set CONFORMANCE_DATA to the data folder")
}

func existing(tb testing.TB, path, remedy string) string {
	tb.Helper()
	if _, err := os.Stat(path); err != nil {
		tb.Fatalf("%v: %s", err, remedy)
	}
	return path
}

func root(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	tb.Fatal("no go.mod above the test's folder")
	return ""
}
