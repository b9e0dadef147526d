package datadir_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/datadir"
)

func TestOnlyPrepareMakesAndMarksAFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "data")
	require.NoError(t, datadir.Check(dir))
	require.NoDirExists(t, dir)
	require.NoError(t, datadir.Prepare(dir))
	mark, err := os.ReadFile(filepath.Join(dir, "hirehall-format"))
	require.NoError(t, err)
	require.Equal(t, "1\n", string(mark))
}

func TestAMarkIsJudgedAndLeftAsItIs(t *testing.T) {
	for mark, refusal := range map[string]string{
		"1\n": "", "\ufeff1\r\n": "",
		"2\n": "newer Hirehall (its format is version 2,",
		"":    "must hold", "0": "must hold", "one": "must hold",
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, "hirehall-format")
		require.NoError(t, os.WriteFile(path, []byte(mark), 0o600))
		if err := datadir.Prepare(dir); refusal == "" {
			require.NoError(t, err)
		} else {
			require.ErrorContains(t, err, refusal)
			require.ErrorContains(t, err, dir)
		}
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		require.Equal(t, mark, string(after))
	}
}
