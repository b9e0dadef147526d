package main

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/verify"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/marketplace/api"
)

// A typist runs client commands in this process.
type typist struct {
	t     *testing.T
	flags []string // added to each command
	stdin string
	// onProgress hears each write to standard error, and may interrupt the command as Ctrl-C does.
	onProgress func(text string, interrupt func())
}

// A transcript is what a command left behind.
type transcript struct {
	t              *testing.T
	code           int
	stdout, stderr string
}

// A jobDocument is what hire and job write with --json.
type jobDocument struct {
	api.Job
	Verification verify.Report
	Result       struct{ Input struct{ TargetHealth string } }
	Actions      []string
	Error        string
}

func typistAt(t *testing.T, server string) typist {
	t.Helper()
	return typist{t: t, flags: []string{"--server", server}}
}

func (ty typist) with(flags ...string) typist {
	ty.flags = append(flags, ty.flags...)
	return ty
}

func (ty typist) typing(stdin string) typist {
	ty.stdin = stdin
	return ty
}

// when calls do each time the command's progress mentions cue.
func (ty typist) when(cue string, do func(interrupt func())) typist {
	ty.onProgress = func(text string, interrupt func()) {
		if strings.Contains(text, cue) {
			do(interrupt)
		}
	}
	return ty
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func (ty typist) run(args ...string) transcript {
	ctx, cancel := context.WithTimeout(ty.t.Context(), patience)
	defer cancel()
	var stdout, stderr strings.Builder
	code := run(ctx, append(args, ty.flags...), strings.NewReader(ty.stdin), &stdout, writerFunc(func(p []byte) (int, error) {
		if ty.onProgress != nil {
			ty.onProgress(string(p), cancel)
		}
		return stderr.Write(p)
	}))
	return transcript{ty.t, code, stdout.String(), stderr.String()}
}

// exits requires an exit code, and each phrase on one stream or the other.
func (tr transcript) exits(code int, phrases ...string) transcript {
	tr.t.Helper()
	require.Equal(tr.t, code, tr.code, "%s%s", tr.stderr, tr.stdout)
	for _, phrase := range phrases {
		require.Contains(tr.t, tr.stderr+tr.stdout, phrase)
	}
	return tr
}

func (tr transcript) job() jobDocument {
	tr.t.Helper()
	return decode[jobDocument](tr.t, []byte(tr.stdout))
}

func idText(id uint64) string { return strconv.FormatUint(id, 10) }

func saved(t *testing.T, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, content, 0o600))
	return path
}

// newKeystore returns a wallet with no funds, and the flags that open its key.
func newKeystore(t *testing.T, s *site) (w wallet, flags []string) {
	t.Helper()
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	text, err := keystore.EncryptKey(&keystore.Key{PrivateKey: key}, "open sesame", 2, 1)
	require.NoError(t, err)
	return wallet{chain.NewWallet(s.chain, key), s}, []string{"--keystore", saved(t, text), "--password-file", saved(t, []byte("open sesame\r\n"))}
}

func (w wallet) requireSent(count uint64) {
	w.site.t.Helper()
	b := w.site.chain.Batch(w.site.latest().Number)
	nonce := b.Nonce(w.Address())
	require.NoError(w.site.t, b.Run(w.site.t.Context()))
	require.Equal(w.site.t, count, nonce.Value)
}

// hangsUp returns the URL of a server that drops every connection.
func hangsUp(t *testing.T) string {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	t.Cleanup(server.Close)
	return server.URL
}

// tampering returns the URL of a proxy for a site that changes the answers of the routes that end in suffix.
func tampering[T any](t *testing.T, s *site, suffix string, change func(*T)) string {
	t.Helper()
	target, err := url.Parse(s.url)
	require.NoError(t, err)
	proxy := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(target) },
		ModifyResponse: func(resp *http.Response) error {
			if !strings.HasSuffix(resp.Request.URL.Path, suffix) || resp.StatusCode != http.StatusOK {
				return nil
			}
			defer resp.Body.Close()
			var answer T
			if err := json.NewDecoder(resp.Body).Decode(&answer); err != nil {
				return err
			}
			change(&answer)
			body, err := json.Marshal(answer)
			resp.Header.Del("Content-Length")
			resp.Body, resp.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
			return err
		},
	})
	t.Cleanup(proxy.Close)
	return proxy.URL
}
