package rpctest_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestThePageOnFaultsNamesRealTestsForEveryScenario(t *testing.T) {
	t.Parallel()
	root, declaration := os.DirFS("../.."), regexp.MustCompile(`(?m)^func (Test\w+)\(`)
	declared := map[string]int{} // by name, and by folder and name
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
			declared[string(match[1])]++
			declared[filepath.Base(filepath.Dir(path))+"."+string(match[1])]++
		}
		return err
	}))

	page, err := fs.ReadFile(root, "docs/faults.md")
	require.NoError(t, err)
	for _, name := range regexp.MustCompile(`\b(\w+\.)?Test[A-Z]\w+`).FindAll(page, -1) {
		require.Equal(t, 1, declared[string(name)], "%s must name exactly one test", name)
	}
	for i := range 25 {
		require.Regexp(t, fmt.Sprintf("(?m)^\\| F%d \\|.*Test[A-Z]", i+1), string(page))
	}
}
