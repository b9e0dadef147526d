//go:build interop

package browsertest

import (
	"context"
	"os"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/testenv"
)

// Preloading is off because it fetches stylesheets, which a page's policy may forbid.
const auditJS = `axe.run({resultTypes: ["violations"], preload: false}).then(({violations}) => {
	const found = violations
		.filter(v => v.impact === "serious" || v.impact === "critical")
		.flatMap(v => v.nodes.map(n => v.id + " at " + n.target + ": " + n.failureSummary));
	const {scrollWidth, clientWidth} = document.documentElement;
	if (scrollWidth > clientWidth) found.push("the page scrolls sideways: " + scrollWidth + " px in " + clientWidth);
	return found;
})`

// Audit fails the test, which goes on, if axe-core has a serious or critical
// finding on the page as it stands, or if the page scrolls sideways.
func (t *Tab) Audit() {
	t.tb.Helper()
	t.Wait("the page to load", `document.readyState === "complete"`)
	if t.noScript { // axe-core needs timers; the page's skipped scripts stay skipped
		t.disableScripts(false)
		defer t.disableScripts(true)
	}
	var loaded bool
	if t.Eval(`typeof globalThis.axe?.run === "function"`, &loaded); !loaded {
		source, err := os.ReadFile(testenv.Interop(t.tb, "node_modules", "axe-core", "axe.min.js"))
		require.NoError(t.tb, err)
		t.Eval(string(source)+"\n;null", nil)
	}
	var findings []string
	t.Eval(auditJS, &findings)
	for _, finding := range findings {
		t.tb.Errorf("%s: %s", t.URL(), finding)
	}
}

// Screenshot saves the whole page as a PNG.
func (t *Tab) Screenshot(path string) {
	t.tb.Helper()
	const lossless = 100
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	png, err := chromedp.Run(ctx, chromedp.FullScreenshot(lossless))
	require.NoError(t.tb, err)
	require.NoError(t.tb, os.WriteFile(path, png, 0o644))
}
