//go:build interop

package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// patience bounds every step. It is long because only a failing test waits it out.
const patience = 45 * time.Second

// Eval evaluates js in the page, awaits it, and decodes its value into out,
// which may be nil.
func (t *Tab) Eval(js string, out any) {
	t.tb.Helper()
	require.NoError(t.tb, t.eval(js, out), "evaluate %.300s", js)
}

// Wait returns once the expression js is truthy. One that throws is tried again.
func (t *Tab) Wait(what, js string) {
	t.tb.Helper()
	t.poll(what, fmt.Sprintf("(async () => Boolean(await (%s)))()", js), nil)
}

// Text returns the visible text of the first visible match.
func (t *Tab) Text(sel string) string {
	t.tb.Helper()
	var found struct{ Text string }
	t.poll(sel, visible(sel)+".map(e => ({text: e.innerText ?? e.textContent}))[0]", &found)
	return found.Text
}

// WaitText returns once a visible match shows text.
func (t *Tab) WaitText(sel, text string) {
	t.tb.Helper()
	t.Wait(fmt.Sprintf("%q in %s", text, sel), fmt.Sprintf("%s.some(e => (e.innerText ?? e.textContent).includes(%s))", visible(sel), quote(text)))
}

// URL returns the page's address.
func (t *Tab) URL() string {
	t.tb.Helper()
	var url string
	t.poll("the address", "location.href", &url)
	return url
}

// Focused describes the element that has the focus by its tag, its id if it has
// one, and its label or text: "button#pay Pay now".
func (t *Tab) Focused() string {
	t.tb.Helper()
	var focused string
	t.poll("the focus", `(e => {
		const label = e === document.body ? "" : e.ariaLabel ?? (e.labels?.[0] ?? e).innerText ?? "";
		return (e.localName + (e.id && "#" + e.id) + " " + label).replace(/\s+/g, " ").trim();
	})(document.activeElement)`, &focused)
	return focused
}

// poll evaluates js until it is truthy, and decodes that value into out. Each
// try starts afresh, so a navigation costs only that try.
func (t *Tab) poll(what, js string, out any) {
	t.tb.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(25 * time.Millisecond) {
		var value json.RawMessage
		err := t.eval("("+js+") || null", &value)
		if err == nil && len(value) > 0 && string(value) != "null" && string(value) != "false" {
			if out != nil {
				require.NoError(t.tb, json.Unmarshal(value, out))
			}
			return
		}
		if time.Now().After(deadline) || t.ctx.Err() != nil {
			t.tb.Fatalf("gave up waiting for %s (last error: %v)", what, err)
		}
	}
}

func (t *Tab) eval(js string, out any) error {
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[[]byte](js, chromedp.EvalAwaitPromise))
	if err != nil || out == nil {
		return err
	}
	if len(value) == 0 { // undefined
		value = []byte("null")
	}
	return json.Unmarshal(value, out)
}

func (t *Tab) do(what string, steps ...chromedp.Action[chromedp.Void]) {
	t.tb.Helper()
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	require.NoError(t.tb, chromedp.Do(ctx, steps...), what)
}

// describe says what a person would see, for the log of a failed test.
func (t *Tab) describe() string {
	var page string
	if err := t.eval(`location.href + " shows:\n" + document.body.innerText`, &page); err != nil {
		return "the page cannot be read: " + err.Error()
	}
	return page
}

func command[P, R any](cmd cdp.Command[P, R], params P) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, cmd, params)
		return err
	})
}

// visible is JavaScript for the array of visible elements that match sel.
func visible(sel string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%s)].filter(e => e.checkVisibility({visibilityProperty: true}))", quote(sel))
}

func quote(s string) string {
	literal, _ := json.Marshal(s) // a string always encodes
	return string(literal)
}
