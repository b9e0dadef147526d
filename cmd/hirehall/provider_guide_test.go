//go:build interop

package main

import (
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"
	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/require"
)

// The guide's own blocks are run, with only their ports changed.
func TestTheProvidersGuideEndsWithTheMoneyWithdrawn(t *testing.T) {
	t.Parallel()
	guide, err := os.ReadFile("../../docs/providers.md")
	require.NoError(t, err)
	walkthrough, _, _ := strings.Cut(string(guide), "\n## Commands")
	blocks := regexp.MustCompile("(?s)```(?:sh|python)\n(.*?)\n```").FindAllStringSubmatch(walkthrough, -1)
	require.Len(t, blocks, 5)
	require.Equal(t, "hirehall dev", blocks[0][1])
	data, home := t.TempDir(), t.TempDir()
	dev := launch(t, "dev", "--listen", "127.0.0.1:0", "--data", data, "--block-time", "100ms", "--agents", "50")
	s, _ := visit(t, dev.url)

	free, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	port := strconv.Itoa(free.Addr().(*net.TCPAddr).Port)
	require.NoError(t, free.Close())
	local := strings.NewReplacer(defaultServer, dev.url, "9000", port).Replace
	program, err := os.Executable()
	require.NoError(t, err)
	require.NoError(t, os.Symlink(program, filepath.Join(home, "hirehall")))
	shell := func(script string) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), "sh", "-ec", local(script))
		cmd.Dir, cmd.Stderr = home, t.Output()
		cmd.Env = append(os.Environ(), asMain+"=1", "HIREHALL_DATABASE_URL=", "PATH="+home+":"+os.Getenv("PATH"))
		return cmd
	}

	require.NoError(t, os.WriteFile(filepath.Join(home, "endpoint.py"), []byte(local(blocks[1][1])), 0o600))
	endpoint := shell("exec " + strings.TrimSuffix(blocks[2][1], "&"))
	require.NoError(t, endpoint.Start())
	t.Cleanup(func() { _ = endpoint.Wait() }) // the test's context has killed it
	s.eventually("the endpoint", func() bool {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", free.Addr().String())
		return err == nil && conn.Close() == nil
	})

	out, err := shell(blocks[3][1] + "\n" + blocks[4][1]).Output()
	t.Logf("%s", out)
	require.NoError(t, err)
	require.Regexp(t, `words\W+5`, string(out))
	require.Regexp(t, `Earned +2\.5 `, string(out))
	require.Contains(t, string(out), "holds 1002.5 DEMO") // the demo funds, and the payout
	s.requireTokens(common.HexToAddress("0xa1"), math.MustParseBig256("2500000000000000000"))

	secret, err := os.ReadFile(filepath.Join(home, "hirehall-provider", "webhook-secret"))
	require.NoError(t, err)
	call := func(secret string, at time.Time) int {
		const body = `{"target":"a"}`
		signer, err := webhooks.NewWebhook(strings.TrimSpace(secret))
		require.NoError(t, err)
		signature, err := signer.Sign("id", at, []byte(body))
		require.NoError(t, err)
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://"+free.Addr().String(), strings.NewReader(body))
		require.NoError(t, err)
		request.Header = http.Header{"Webhook-Id": {"id"}, "Webhook-Timestamp": {strconv.FormatInt(at.Unix(), 10)}, "Webhook-Signature": {signature}}
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		return response.StatusCode
	}
	require.Equal(t, http.StatusOK, call(string(secret), time.Now()))
	require.Equal(t, http.StatusUnauthorized, call(string(secret), time.Now().Add(-time.Hour)))
	require.Equal(t, http.StatusUnauthorized, call("whsec_AAAA", time.Now()))

	ref := regexp.MustCompile(`Agent (\S+) can be hired`).FindSubmatch(out)[1]
	out, err = shell("hirehall admin hide " + string(ref) + " --data '" + data + "'; hirehall provider status").Output()
	require.ErrorContains(t, err, "exit status 1")
	require.Contains(t, string(out), "operator has hidden")
}
