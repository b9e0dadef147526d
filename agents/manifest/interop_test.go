//go:build interop

package manifest_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const canonicaliseEach = `
import json, sys
for text in json.load(sys.stdin.buffer):
    print(json.dumps(json.loads(text.encode()), sort_keys=True, separators=(",", ":")))
`

func TestCanonicalEqualsCPythonOnRandomDocuments(t *testing.T) {
	texts := make([]string, 5000)
	for seed := range texts {
		texts[seed] = documents.Example(seed)
	}
	input, err := json.Marshal(texts)
	require.NoError(t, err)

	python := exec.CommandContext(t.Context(), "python3", "-c", canonicaliseEach)
	python.Stdin, python.Stderr = bytes.NewReader(input), os.Stderr
	output, err := python.Output()
	require.NoError(t, err)

	want := strings.Split(strings.TrimSuffix(string(output), "\n"), "\n")
	require.Len(t, want, len(texts))
	for seed, text := range texts {
		require.Equal(t, want[seed], canonical(t, text), "seed %d: %q", seed, text)
	}
}
