package devnet_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// A traceFile records what the real contracts did when their makers' code was
// run on a local EVM. It is free of addresses and dates: see traceRun.value.
type traceFile struct {
	Format              int
	Accounts, Contracts []string
	Setup               json.RawMessage // the state that traceDeploy* builds
	Scenarios           []struct {
		Name, About string
		Needs       []string
		Steps       []traceStep
	}
}

// A traceStep is one transaction, alone in its block, or one call.
type traceStep struct {
	Mode           string // "send" or "call"
	From, To       string // roles
	Signature      string
	Args           []any
	AdvanceSeconds uint64 `json:"advance_seconds"`
	At             uint64 // the block's time, in seconds since the scenario began
	Expect         string // "ok", an error's name, or "revert" for any refusal
	ErrorArgs      []any  `json:"error_args"`
	Returns        []any
	Events         []traceEvent // every log, in order
}

type traceEvent struct {
	Contract, Name string
	Args           map[string]any
}

func TestContractsReplayTheRecordingsOfTheRealOnes(t *testing.T) {
	t.Parallel()
	for _, recording := range []struct {
		file             string
		deploy           func(*testing.T, *traceChain) *traceRun
		scenarios, steps int
	}{
		{"escrow.json", traceDeployEscrow, 23, 388},
		{"registry.json", traceDeployRegistries, 11, 164},
	} {
		t.Run(recording.file, func(t *testing.T) {
			t.Parallel()
			file := traceLoad(t, recording.file)
			require.Len(t, file.Scenarios, recording.scenarios)

			chain, replayed := traceStart(t, file.Accounts...), 0
			for _, scenario := range file.Scenarios {
				t.Run(scenario.Name, func(t *testing.T) {
					run := recording.deploy(t, chain)
					for _, step := range scenario.Steps {
						run.replay(step)
						replayed++
					}
				})
			}
			require.Equal(t, recording.steps, replayed)
		})
	}
}

func traceLoad(t *testing.T, name string) traceFile {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields() // an expectation must never be dropped in silence
	var file traceFile
	require.NoError(t, decoder.Decode(&file))
	require.Equal(t, 1, file.Format)
	return file
}
