//go:build interop

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/browsertest"
	"github.com/hirehall/hirehall/internal/rpctest"
)

// dropRepeatedEntries keeps the reference's entries that have some markup which no earlier one has. All of them take axe-core too long.
const dropRepeatedEntries = `{
	const seen = new Set(), kindOf = (e) => e.matches(".entry") ? "" : kindOf(e.parentElement) + " " + e.localName + "." + e.className;
	for (const entry of document.querySelectorAll(".entry")) {
		const known = seen.size;
		for (const element of entry.querySelectorAll("*")) seen.add(kindOf(element));
		if (seen.size === known) entry.remove();
	}
	null
}`

func TestTheReadingPagesNeedNoScriptAndNoNode(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	s.devnet.Escrow.Pause() // its blocks would only slow the browser
	tab := browsertest.Open(t)
	tab.NoScript()

	s.openWhole(tab, "/how-it-works")
	auditEveryLook(tab)

	tab.Go(s.url + "/reference")
	for _, width := range []int{375, 1440} {
		tab.Size(width, 900)
		tab.Wait("a page that does not scroll sideways", `document.documentElement.scrollWidth <= document.documentElement.clientWidth`)
	}
	tab.Eval(dropRepeatedEntries, nil)
	auditEveryLook(tab)
	tab.Reload()
	tab.Click(`#op-getStack a[href="#schema-Stack"]`)
	tab.WaitText(":target", "array of Contract")
	require.Contains(t, runPasted(t, t.TempDir(), tab.Text("#op-getNetwork pre"), 0), s.escrow.Commerce.Hex())

	response, err := s.api.GetStackWithResponse(t.Context())
	require.NoError(t, err)
	require.NotEmpty(t, response.JSON200.Contracts)
	var want, shown []string
	for _, c := range response.JSON200.Contracts {
		want = append(want, fmt.Sprintf("%d %s %s %d", c.ChainID, c.Name, c.Address, c.CodeSize))
		if behind := c.Implementation; behind != nil {
			want = append(want, fmt.Sprintf("%d implementation %s %d", c.ChainID, behind.Address, behind.CodeSize))
		}
	}
	s.openWhole(tab, "/how-it-works")
	tab.Eval(`[...document.querySelectorAll("#contracts tbody tr")].map(row =>
		[row.closest("table").dataset.chain, ...[...row.cells].map(cell => cell.innerText.replaceAll(",", "").replace("No code", "0"))].join(" "))`, &shown)
	require.Equal(t, want, shown)
	require.Equal(t, "15 minutes", tab.Text("#window"))

	s.node.Intercept(func(rpctest.Call) *rpctest.Answer { return &rpctest.Answer{Status: 502, Body: "<html>"} })
	tab.Reload()
	tab.WaitText("#contracts .notice", "nodes are not answering")
	tab.WaitText("#limits", "live chain")
	require.NotContains(t, tab.Text("#contracts"), "0x")
	require.Equal(t, []string{s.url}, tab.Origins())
}

func TestThePythonCheckRunsAsPastedFromThePage(t *testing.T) {
	t.Parallel()
	s, dir := newStack(t), t.TempDir()
	buyer := s.newWallet()
	hired := buyer.hire()
	tab := browsertest.Open(t)
	tab.Go(s.url + "/how-it-works")
	save := func(name, text string) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	save("check.py", tab.Text("#check"))

	deliverable := s.awaitOnChain(hired, escrow.Submitted).Deliverable
	s.awaitStage(hired, "submitted")
	commands := tab.Text("#check-run")
	require.Equal(t, fmt.Sprintf("file  %[1]s\nchain %[1]s\nMatch\n", deliverable), runPasted(t, dir, commands, 0))

	p := s.newSeller()
	p.openShop(p.request())
	_, python, _ := strings.Cut(commands, "python3")
	check := func(id uint64) string {
		return fmt.Sprintf("job=%d; python3%s", id, python)
	}
	require.Contains(t, runPasted(t, dir, check(buyer.open()), 2), "Could not tell: that contract holds no result")
	id := buyer.hireAgent(p.ref, "café 健康 🚀 <&>")
	s.awaitStage(id, "submitted")
	encoded := s.manifest(id)

	asSaved := "\ufeff" + strings.NewReplacer(`\u00e9`, "é", `\u5065\u5eb7`, "健康", `\ud83d\ude80`, "🚀", `,"`, ",\r\n  \"").Replace(string(encoded))
	require.Contains(t, asSaved, `{\"echo\":\"café 健康 🚀`)
	for _, text := range []string{string(encoded), asSaved} {
		save("manifest.json", text)
		require.Contains(t, runPasted(t, dir, check(id), 0), "\nMatch")
	}
	// Keccak's padding has its edges at a block's last byte and its end.
	for _, size := range []int{135, 136, 137} {
		text := `"` + strings.Repeat("a", size-2) + `"`
		save("manifest.json", text)
		require.Equal(t, fmt.Sprintf("file  %s\nchain %s\nMismatch\n", crypto.Keccak256Hash([]byte(text)), crypto.Keccak256Hash(encoded)), runPasted(t, dir, check(id), 1))
	}
}

// runPasted runs commands in a shell, requires an exit code, and returns what they wrote.
func runPasted(t *testing.T, dir, commands string, code int) string {
	t.Helper()
	shell := exec.CommandContext(t.Context(), "sh", "-c", commands)
	shell.Dir, shell.Env = dir, append(os.Environ(), "no_proxy=127.0.0.1")
	output, err := shell.CombinedOutput()
	require.Equal(t, code, shell.ProcessState.ExitCode(), "%v: %s", err, output)
	return string(output)
}
