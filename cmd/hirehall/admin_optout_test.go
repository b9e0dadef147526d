package main

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/postgres/pgtest"
)

func TestAnOperatorOptsHostsOutAndIn(t *testing.T) {
	_, url := pgtest.New(t)
	t.Setenv("HIREHALL_DATABASE_URL", url)
	for _, step := range []struct {
		command string
		code    int
		says    string
	}{
		{"opt-outs", 0, "No host has opted out."},
		{"opt-out https://Shy.test:8443/card.json", 0, "shy.test and its subdomains are no longer probed."},
		{"opt-out shy.test", 0, "no longer probed"},
		{"opt-out test", 1, "names no host"},
		{"opt-in www.shy.test", 1, "is under shy.test"},
		{"opt-outs --json", 0, `"shy.test"`},
		{"opt-in shy.test", 0, "shy.test may be probed."},
		{"opt-outs --json", 0, "[]"},
	} {
		var said bytes.Buffer
		args := append([]string{"admin", "--data", t.TempDir()}, strings.Fields(step.command)...)
		require.Equal(t, step.code, run(t.Context(), args, strings.NewReader(""), &said, &said), "%s: %s", step.command, &said)
		require.Contains(t, said.String(), step.says, step.command)
	}
}
