//go:build interop

// Package browsertest drives a real Chromium as a person would. Each test gets
// a browser of its own, with an empty profile, that can reach only loopback.
// A console error, an uncaught exception or a breach of the page's
// Content-Security-Policy fails the test.
//
// Selectors are CSS. A method that takes one waits for a visible match, across
// navigations and replaced nodes. Call methods from the test's goroutine.
package browsertest

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// profile is what the tabs of one browser share, besides storage.
type profile struct {
	ctx        context.Context
	console    console
	extensions []chromedp.Action[chromedp.Void] // run on every new tab
}

// Tab is one tab of a test's browser.
type Tab struct {
	tb       testing.TB
	ctx      context.Context
	close    context.CancelFunc
	profile  *profile
	noScript bool
}

// Open starts a browser that ends with the test, and returns a blank tab of
// 1440 by 900 pixels. Start the servers first, so that they outlive it.
func Open(tb testing.TB) *Tab {
	tb.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium(tb)),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // root cannot start it otherwise
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE ::1, EXCLUDE localhost"),
	)
	// The test's own context ends before the cleanups, which still read the page.
	ctx, stop := chromedp.NewExecAllocator(context.WithoutCancel(tb.Context()), options...)
	tb.Cleanup(stop)
	ctx, cancel := chromedp.NewContext(ctx)
	tb.Cleanup(cancel)
	require.NoError(tb, chromedp.Do(ctx), "start Chromium")

	p := &profile{ctx: ctx}
	tb.Cleanup(func() {
		for _, problem := range p.console.unexpected() {
			tb.Errorf("the browser reported: %s", problem)
		}
	})
	return p.open(tb)
}

func chromium(tb testing.TB) string {
	tb.Helper()
	if path := os.Getenv("CHROMIUM"); path != "" {
		return path
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	tb.Fatal("no Chromium on PATH: install it (apt-get install chromium), or set CHROMIUM to the program")
	return ""
}

func (p *profile) open(tb testing.TB) *Tab {
	tb.Helper()
	ctx, cancel := chromedp.NewContext(p.ctx, chromedp.WithListener(p.console.hear))
	t := &Tab{tb: tb, ctx: ctx, close: cancel, profile: p}
	tb.Cleanup(func() {
		if tb.Failed() && ctx.Err() == nil {
			tb.Log(t.describe())
		}
		cancel()
	})
	require.NoError(tb, chromedp.Do(ctx), "open a tab")
	t.do("take the focus", command(emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}))
	t.do("prepare the tab", p.extensions...)
	t.Size(1440, 900)
	t.Dark(false)
	return t
}

// NewTab opens a blank tab in the same profile, even after t is closed. It has
// what [Tab.OnNewDocument] and [Tab.Expose] have added so far.
func (t *Tab) NewTab() *Tab {
	t.tb.Helper()
	return t.profile.open(t.tb)
}

// For returns the same tab, reporting to a subtest.
func (t *Tab) For(tb testing.TB) *Tab {
	tb.Helper()
	sub := *t
	sub.tb = tb
	tb.Cleanup(func() {
		if tb.Failed() && sub.ctx.Err() == nil {
			tb.Log(sub.describe())
		}
	})
	return &sub
}

// Close closes the tab. The profile and its storage remain.
func (t *Tab) Close() { t.close() }

// OnNewDocument runs js in every later page, before the page's own scripts and
// whatever its Content-Security-Policy, as an extension would.
func (t *Tab) OnNewDocument(js string) {
	t.tb.Helper()
	t.extend(command(page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: js}))
}

// Expose gives every page an async function window[name] of one argument. An
// error rejects its promise. Calls of fn may overlap.
func (t *Tab) Expose(name string, fn func(arg json.RawMessage) (json.RawMessage, error)) {
	t.tb.Helper()
	t.extend(chromedp.ExposeFunc(name, func(_ context.Context, args []json.RawMessage) (json.RawMessage, error) {
		if len(args) == 0 {
			return fn(json.RawMessage("null"))
		}
		return fn(args[0])
	}))
}

func (t *Tab) extend(extension chromedp.Action[chromedp.Void]) {
	t.tb.Helper()
	t.profile.extensions = append(t.profile.extensions, extension)
	t.do("extend the tab", extension)
}

// Size sets the viewport, in CSS pixels.
func (t *Tab) Size(width, height int) {
	t.tb.Helper()
	t.do("resize", chromedp.EmulateViewport(int64(width), int64(height)))
}

// Dark sets the system's colour scheme.
func (t *Tab) Dark(dark bool) {
	t.tb.Helper()
	scheme := &emulation.MediaFeature{Name: "prefers-color-scheme", Value: "light"}
	if dark {
		scheme.Value = "dark"
	}
	t.do("set the colour scheme", command(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{scheme}}))
}

// NoScript turns the pages' JavaScript off. Call it before [Tab.Go].
func (t *Tab) NoScript() {
	t.tb.Helper()
	t.noScript = true
	t.disableScripts(true)
}

func (t *Tab) disableScripts(disable bool) {
	t.tb.Helper()
	t.do("switch scripts", command(emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: disable}))
}
