//go:build interop

package browsertest

import (
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var namedKeys = map[string]string{
	"Tab": kb.Tab, "Enter": kb.Enter, "Space": " ", "Escape": kb.Escape, "Backspace": kb.Backspace, "Delete": kb.Delete,
	"ArrowLeft": kb.ArrowLeft, "ArrowRight": kb.ArrowRight, "ArrowUp": kb.ArrowUp, "ArrowDown": kb.ArrowDown,
	"Home": kb.Home, "End": kb.End, "PageUp": kb.PageUp, "PageDown": kb.PageDown,
}

// Go loads url.
func (t *Tab) Go(url string) {
	t.tb.Helper()
	t.do("go to "+url, chromedp.Navigate(url))
}

// Reload loads the page again.
func (t *Tab) Reload() {
	t.tb.Helper()
	t.do("reload", chromedp.Reload())
}

// Click clicks a match with the mouse, once it is enabled and nothing covers
// it. It does not wait for a page that the click loads.
func (t *Tab) Click(sel string) {
	t.tb.Helper()
	x, y := t.reach(sel)
	t.do("click "+sel, chromedp.MouseClickXY(x, y))
}

// Type replaces a field's text in one edit, as pasting does.
func (t *Tab) Type(sel, text string) {
	t.tb.Helper()
	t.Wait(sel+" to take the focus", visible(sel)+".some(e => { e.focus(); e.select(); return e === document.activeElement })")
	if text == "" {
		t.Press("Delete")
		return
	}
	t.do("type in "+sel, command(input.InsertText, input.InsertTextParams{Text: text}))
}

// Press sends real key events to whatever has the focus. A key is a name such
// as "Tab", "Shift+Tab", "Ctrl+a", "Enter", "Space" or "ArrowLeft". Any other
// string is typed, a character at a time.
func (t *Tab) Press(keys ...string) {
	t.tb.Helper()
	for _, key := range keys {
		var held []chromedp.Modifier
		for prefix, modifier := range map[string]chromedp.Modifier{"Shift+": kb.ModifierShift, "Ctrl+": kb.ModifierCtrl} {
			if before, after, ok := strings.Cut(key, prefix); ok {
				key, held = before+after, append(held, modifier)
			}
		}
		if code, ok := namedKeys[key]; ok {
			key = code
		}
		t.do("press "+key, chromedp.KeyEvent(key, chromedp.KeyModifiers(held...)))
	}
}

// Upload chooses the file at path, which is absolute, in a file input.
func (t *Tab) Upload(sel, path string) {
	t.tb.Helper()
	t.do("choose a file in "+sel, chromedp.SetUploadFiles(chromedp.CSS(sel), []string{path}))
}

// Drop drags the file at path, which is absolute, onto a match.
func (t *Tab) Drop(sel, path string) {
	t.tb.Helper()
	const copyOperation = 1
	x, y := t.reach(sel)
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: copyOperation}
	for _, step := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		t.do("drop a file on "+sel, command(input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: x, Y: y, Data: data}))
	}
}

// reach scrolls to a match and returns a point where the mouse would hit it.
// It first lets the page's modules run, or their handlers would miss the event.
func (t *Tab) reach(sel string) (x, y float64) {
	t.tb.Helper()
	var at struct{ X, Y float64 }
	t.poll(sel+" to be within reach", `document.readyState === "complete" && `+visible(sel)+`.filter(e => !e.matches(":disabled, [aria-disabled=true]")).values().map(e => {
		e.scrollIntoView({block: "center", inline: "center", behavior: "instant"});
		const box = e.getClientRects()[0], x = box.x + box.width / 2, y = box.y + box.height / 2;
		const hit = document.elementFromPoint(x, y);
		return (e.contains(hit) || hit?.closest("label")?.control === e) && {x, y};
	}).find(Boolean)`, &at)
	return at.X, at.Y
}
