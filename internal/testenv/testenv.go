// Package testenv finds what tagged tests need from outside the module: the
// makers' npm packages and the folder of conformance data.
package testenv

import (
	"os"
	"path/filepath"
	"testing"
)

// Interop returns a path under .ci/interop, the Node project of the interop
// tests. The test fails, with the remedy, if nothing is there.
func Interop(t testing.TB, elem ...string) string {
	t.Helper()
	path := filepath.Join(root(t), ".ci", "interop", filepath.Join(elem...))
	return existing(t, path, "run `npm ci --ignore-scripts` in .ci/interop")
}

// Conformance returns a path under the folder of real ABIs and manifests:
// $CONFORMANCE_DATA, or by default shared/data beside the checkout.
func Conformance(t testing.TB, elem ...string) string {
	t.Helper()
	dir := os.Getenv("CONFORMANCE_DATA")
	if dir == "" {
		dir = filepath.Join(root(t), "..", "shared", "data")
	}
	return existing(t, filepath.Join(dir, filepath.Join(elem...)), "set CONFORMANCE_DATA to the data folder")
}

func existing(t testing.TB, path, remedy string) string {
	t.Helper()
	if _, err := os.Stat(path); err != nil {
		t.Fatalf("%v: %s", err, remedy)
	}
	return path
}

func root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("no go.mod above the test's folder")
	return ""
}
