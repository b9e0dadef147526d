//go:build interop

package browsertest_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/browsertest"
)

// serve serves one page at every path but /missing.
func serve(t *testing.T, policy, body string) string {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		if strings.HasPrefix(r.URL.Path, "/missing") {
			w.WriteHeader(http.StatusNotFound)
		}
		fmt.Fprintf(w, `<!doctype html><html lang="en"><title>Test</title><main>%s</main>`, body)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestATabActsAsAPersonWould(t *testing.T) {
	t.Parallel()
	url := serve(t, "", `<form action="/next"><p><label>Name <input id="name" name="name" value="old"></label><p><button id="send">Send</button></form>
		<p><label>File <input id="file" type="file"></label><p id="out">ready</p><noscript><p id="off">scripts are off</p></noscript>
		<script>
		file.onchange = async () => out.textContent = "chose " + await file.files[0].text();
		out.ondragover = e => e.preventDefault();
		out.ondrop = async e => { e.preventDefault(); out.textContent = "dropped " + await e.dataTransfer.files[0].text() };
		if (location.search) out.textContent = location.search;
		</script>`)
	tab := browsertest.Open(t)
	tab.Go(url)
	tab.Type("#name", "new")
	tab.Click("#send")
	tab.WaitText("#out", "?name=new")

	tab.Press("Tab", "Tab")
	require.Equal(t, "button#send Send", tab.Focused())
	tab.Press("Shift+Tab", "Ctrl+a", "keys", "Enter")
	tab.WaitText("#out", "?name=keys")
	require.Equal(t, url+"/next?name=keys", tab.URL())

	path := filepath.Join(t.TempDir(), "note.txt")
	require.NoError(t, os.WriteFile(path, []byte("hello"), 0o600))
	tab.Upload("#file", path)
	tab.WaitText("#out", "chose hello")
	tab.Drop("#out", path)
	tab.WaitText("#out", "dropped hello")

	tab.Size(375, 700)
	tab.Dark(true)
	tab.Wait("a dark phone", `matchMedia("(prefers-color-scheme: dark) and (width: 375px)").matches`)
	tab.Screenshot(path)
	png, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, "image/png", http.DetectContentType(png))

	tab.NoScript()
	tab.Reload()
	tab.WaitText("#off", "scripts are off")
	tab.Audit()
	require.Equal(t, "ready", tab.Text("#out"))
}

func TestAProfileOutlivesItsTabs(t *testing.T) {
	t.Parallel()
	url := serve(t, "default-src 'self'", "<h1>Hello</h1>")
	tab := browsertest.Open(t)
	tab.Expose("echo", func(arg json.RawMessage) (json.RawMessage, error) {
		if string(arg) == "null" {
			return nil, errors.New("nothing to echo")
		}
		return arg, nil
	})
	tab.OnNewDocument(`window.early = echo({n: 1})`)
	tab.Go(url)
	tab.Eval(`localStorage.kept = "yes"`, nil)
	tab.Close()

	tab = tab.NewTab()
	tab.Go(url)
	tab.Reload()
	var got json.RawMessage
	tab.Eval(`Promise.all([localStorage.kept, early, echo().catch(e => e.message)])`, &got)
	require.JSONEq(t, `["yes", {"n": 1}, "nothing to echo"]`, string(got))
	require.Equal(t, []string{url}, tab.Origins())
}

// recorder keeps the failures that would have gone to a test.
type recorder struct {
	testing.TB
	failures []string
}

func (r *recorder) Errorf(format string, args ...any) {
	r.failures = append(r.failures, fmt.Sprintf(format, args...))
}

func TestAFaultyPageFailsTheTest(t *testing.T) {
	t.Parallel()
	url := serve(t, "style-src 'none'", `<p style="color: red">Styled</p><button></button><svg width="3000" height="9"></svg>
		<script>console.error("logged"); Promise.reject(new Error("rejected")); throw new Error("thrown")</script>`)
	other := serve(t, "", "")
	// Chromium would resolve this name to the same server, but for the rules it is given.
	named := strings.Replace(other, "127.0.0.1", "other.localhost", 1)
	var r recorder
	t.Run("page", func(t *testing.T) {
		r.TB = t
		tab := browsertest.Open(&r)
		tab.ExpectFailure("/missing/excused")
		tab.Go(url)
		tab.Eval(fmt.Sprintf(`Promise.allSettled([
			fetch("/missing/excused"), fetch("/missing/unexcused"), fetch(%q),
			new Promise(done => new WebSocket(%q).onerror = done),
		]).then(() => null)`, named, strings.Replace(other, "http", "ws", 1)), nil)
		tab.Audit()
		require.ElementsMatch(t, []string{url, other, named}, tab.Origins())
	})
	all := strings.Join(r.failures, "\n")
	for _, want := range []string{"logged", "rejected", "thrown", "style-src", "/missing/unexcused", "WebSocket", "ERR_NAME_NOT_RESOLVED", "button-name", "sideways"} {
		require.Contains(t, all, want)
	}
	require.NotContains(t, all, "/missing/excused")
}
