package rpctest_test

import (
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestThePageOnFaultsNamesRealTestsForEveryScenario(t *testing.T) {
	t.Parallel()
	root, declaration := os.DirFS("../.."), regexp.MustCompile(`(?m)^func (Test\w+)\(`)
	declared := map[string]bool{}
	require.NoError(t, fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "node_modules", entry.Name() == ".git":
			return fs.SkipDir
		case !strings.HasSuffix(path, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(root, path)
		for _, match := range declaration.FindAllSubmatch(source, -1) {
			declared[string(match[1])] = true
		}
		return err
	}))

	page, err := fs.ReadFile(root, "docs/faults.md")
	require.NoError(t, err)
	for _, name := range regexp.MustCompile(`\bTest[A-Z]\w+`).FindAll(page, -1) {
		require.True(t, declared[string(name)], "there is no %s", name)
	}
	for i := range 25 {
		require.Regexp(t, fmt.Sprintf("(?m)^\\| F%d \\|.*`Test", i+1), string(page))
	}
}
