package provider

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
)

func TestAFolderIsRecalledAfterAnEditorHasSavedIt(t *testing.T) {
	dir := t.TempDir()
	const text = "\ufeff{\r\n  \"server\": \"https://hire.test\",\r\n  \"agent\": \"97:1\"\r\n}\r\n"
	require.NoError(t, os.WriteFile(filepath.Join(dir, memoryName), []byte(text), 0o600))
	p, err := New(t.Context(), console.New(nil, io.Discard, io.Discard, false), Config{Dir: dir})
	require.NoError(t, err)
	require.Equal(t, memory{Server: "https://hire.test", Agent: "97:1"}, p.memory)
}

func TestASuggestedCommandActsOnTheSameAgent(t *testing.T) {
	in := func(dir string) *Provider { return &Provider{cfg: Config{Program: "hirehall", Dir: dir}} }
	require.Equal(t, "hirehall provider", in(DefaultDir).command(""))
	require.Equal(t, "hirehall provider test --dir 'my agent'", in("my agent").command("test"))
}
