package console_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
)

const hostile = "a\x1b[2Jb\r\nc\u009b\u202ed\x7f\a é"

func reading(in io.Reader) *console.Console { return console.New(in, io.Discard, io.Discard, false) }

func TestArgumentsCannotDriveATerminalOrForgeALine(t *testing.T) {
	var out, log strings.Builder
	con := console.New(nil, &out, &log, false)
	con.Printf("\n%s|%-3d|%.2s", hostile, 7, "xyz")
	con.Progressf("%v", errors.New(hostile))
	require.Equal(t, "\na[2Jb  cd é|7  |xy\n", out.String())
	require.Equal(t, "a[2Jb  cd é\n", log.String())
}

func TestJSONIsTheOnlyOutputAndEscapesControlsWithoutLosingThem(t *testing.T) {
	var out strings.Builder
	con := console.New(nil, &out, io.Discard, true)
	con.Printf("for people")
	require.NoError(t, con.Document(hostile))

	var back string
	require.NoError(t, json.Unmarshal([]byte(out.String()), &back))
	require.Equal(t, hostile, back)
	require.Equal(t, strings.TrimSpace(out.String())+" ", console.Clean(out.String()))
}

func TestALogFileGetsOnlyMilestones(t *testing.T) {
	var log strings.Builder
	con := console.New(nil, io.Discard, &log, false)
	con.Tick("60", true)
	con.Tick("59", false)
	require.Equal(t, "60\n", log.String())
}

func TestOnlyAYesConfirms(t *testing.T) {
	for answer, want := range map[string]bool{"y\n": true, "YES \r\n": true, "y": true, "": false, "\n": false, "n\n": false, "yesterday\n": false} {
		require.Equal(t, want, reading(strings.NewReader(answer)).Confirm(t.Context(), "Pay?"), "%q", answer)
	}
}

func TestEachQuestionTakesItsOwnLine(t *testing.T) {
	con := reading(strings.NewReader("n\ny\n"))
	require.False(t, con.Confirm(t.Context(), "First?"))
	require.True(t, con.Confirm(t.Context(), "Second?"))
	require.False(t, con.Confirm(t.Context(), "Third?"))
}

func TestAPipeLeftOpenHangsNothing(t *testing.T) {
	silent, writer := io.Pipe()
	defer writer.Close()
	require.False(t, reading(silent).Confirm(t.Context(), "Pay?"))

	_, err := reading(silent).Secret(t.Context(), "Passphrase")
	require.ErrorIs(t, err, console.ErrNoTerminal)

	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = reading(silent).ReadFile(interrupted, "-", 1)
	require.ErrorIs(t, err, context.Canceled)
}

func TestAFileIsReadUpToItsStatedLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, make([]byte, 1<<20), 0o600))
	data, err := reading(nil).ReadFile(t.Context(), path, 1)
	require.NoError(t, err)
	require.Len(t, data, 1<<20)

	_, err = reading(strings.NewReader(string(data)+"x")).ReadFile(t.Context(), "-", 1)
	require.EqualError(t, err, "read standard input: it is larger than the limit of 1 MiB")
}
