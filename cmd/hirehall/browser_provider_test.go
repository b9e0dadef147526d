//go:build interop

package main

import (
	"crypto/ecdsa"
	"encoding/json"
	"fmt"
	"math/big"
	"net/http"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/browsertest"
	"github.com/hirehall/hirehall/marketplace/api"
)

// deskMarkup would add an element, and run a script, if it were ever taken for HTML.
const deskMarkup = `</script><img id=injected src=x onerror=window.pwned=1>`

// A deskVisit is a seller at its agent's desk.
type deskVisit struct {
	*shopper
	p *seller
}

func (e *extension) visitDesk(t *testing.T, browser *browsertest.Tab, p *seller, key *ecdsa.PrivateKey) deskVisit {
	t.Helper()
	v := deskVisit{e.newShopper(t, browser), p}
	e.locked(func() { e.key = key })
	v.open()
	v.connect()
	return v
}

func (v deskVisit) open() { v.Go(v.p.url + "/providers/" + v.p.ref) }

func (v deskVisit) switchTo(key *ecdsa.PrivateKey) {
	v.extension.locked(func() { v.extension.key = key })
	v.Eval(`tellPage("accountsChanged")`, nil)
	v.WaitText("#wallet-account", addressOf(key).Hex()[:6])
}

func (v deskVisit) hears(text string) { v.WaitText("#progress", text) }

// idle ends the selector of a button that is listening: while a task runs, none is.
const idle = `:not([aria-disabled="true"])`

func (v deskVisit) press(button, outcome string) {
	v.Click(button + idle)
	v.hears(outcome)
}

// confirm presses a button, and agrees to the terms that it brings up.
func (v deskVisit) confirm(button, terms string) {
	v.Click(button + idle)
	v.WaitText("#question", terms)
	v.Click("#yes")
}

func (v deskVisit) checks(name, text string) { v.WaitText(`[data-check="`+name+`"]`, text) }

func (v deskVisit) value(selector string) (value string) {
	v.Eval(fmt.Sprintf(`document.querySelector(%q).value`, selector), &value)
	return value
}

// intercept has the page's next request to a route answered by js, an async function of the real request's sender.
func (v deskVisit) intercept(route, js string) {
	v.Eval(fmt.Sprintf(`{
		const real = fetch;
		window.fetch = async (url, init) => {
			if (url !== "/api/v1%s") return real(url, init);
			window.fetch = real;
			return Response.json(await (%s)(async () => (await real(url, init)).json()));
		};
		null
	}`, route, js), nil)
}

func (v deskVisit) gasOf(address common.Address) *big.Int {
	var balance string
	require.NoError(v.t, v.p.chain.Request(v.t.Context(), &balance, "eth_getBalance", address, "latest"))
	n, ok := new(big.Int).SetString(balance, 0)
	require.True(v.t, ok)
	return n
}

// requireInert wants the markup on the page as text, in each of some places.
func requireInert(t *testing.T, tab *browsertest.Tab, selectors ...string) {
	t.Helper()
	for _, selector := range selectors {
		tab.WaitText(selector, deskMarkup)
	}
	var live bool
	tab.Eval(`"pwned" in window || document.querySelector("#injected") !== null`, &live)
	require.False(t, live)
}

func TestAProviderGoesFromAClaimToAWithdrawalInTheBrowser(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	p, adminKey := s.newSeller(), newKey(s.site)
	admin := addressOf(adminKey)
	browser := browsertest.Open(t)
	e := s.installExtension(browser)
	price, _ := new(big.Int).SetString("1500000000000000001", 10)

	// Each step builds on the last, so the first to fail ends the test.
	require.True(t, t.Run("the way in needs no script, and says why an agent is not for hire", func(t *testing.T) {
		b := e.newShopper(t, browser)
		b.Go(s.url)
		b.Click("#providing a")
		b.WaitText("main", "hirehall provider")
		auditEveryLook(b.Tab)
		b.NoScript()
		b.ExpectFailure("/providers")
		b.Go(s.url + "/providers?agent=mine")
		b.WaitText(".refusal", "is not an agent's ref")
		b.Type("#agent", " "+p.ref+" ")
		b.Click("#open")
		b.WaitText(`[data-check="owner"]`, p.wallet.Address().Hex())
		b.WaitText(`[data-check="listed"]`, "Claim the agent with its owner’s wallet")
		b.WaitText("#listing", "--agent "+p.ref)
		b.Go(fmt.Sprint(s.url, "/providers/", s.escrow.ChainID, ":999999"))
		b.WaitText(`[data-check="owner"]`, "The registry has no agent")
		b.Go(s.url + "/providers/health")
		b.WaitText("main", "cannot be claimed here")
		b.WaitText("#standing", "For hire")
	}))

	require.True(t, t.Run("only the owner claims, and a refused listing loses nothing", func(t *testing.T) {
		v := e.visitDesk(t, browser, p, adminKey)
		v.ExpectFailure("/api/v1/")
		v.press("#claim", "belongs to "+p.wallet.Address().Hex())
		v.switchTo(p.key)
		v.press("#claim", "Now fill in its listing")

		const options = `{"depth": 1.50000000000000000001, "seed": 12345678901234567891, "tags": ["a,\"}<b>", []]}`
		const schema = `{"type": "object", "properties": {"target": {"type": "string", "maxLength": 100}}}`
		for selector, text := range map[string]string{
			"#name": strings.Repeat("n", 81), "#category": "Testing", "#description": "Says it back.", "#price": "1,5", "#provider": p.account().Hex(),
			"#endpoint": "not a URL", "#example": "hello", "#options": `{"depth": }`, "#inputSchema": schema,
		} {
			v.Type(selector, text)
		}
		v.press("#save", "mend what is marked")
		v.WaitText("#price-notes", "no commas")
		v.WaitText("#options-notes", "line 1, column 11")
		v.Type("#price", "1.500000000000000001")
		v.Type("#options", options)
		v.Click("#save")
		v.WaitText("#name-notes", "the limit is 80")
		v.Text("#endpoint-notes .refusal")
		require.Contains(t, v.Focused(), "#name")
		auditEveryLook(v.Tab)

		v.Type("#name", "Echo")
		v.Type("#endpoint", p.endpoint.URL+"/work")
		_, err := s.db.ExecContext(t.Context(), `UPDATE claim_tokens SET expires_at = now()`)
		require.NoError(t, err)
		v.press("#save", "Your claim has run out")
		v.press("#claim", "Now fill in its listing")
		v.press("#save", "The listing is saved")
		secret := v.Text("#secret-text")
		v.Click("#copy")
		v.WaitText("#copy-status", "Copied.")
		require.Equal(t, price.String(), p.listing().Price)
		require.Equal(t, "1.50000000000000000001", string(p.listing().Example.Options["depth"]))

		v.press("#test", "The test failed")
		v.checks("test", "401")
		p.secret.Store(secret)
		v.press("#test", "The test passed")
		v.WaitText("#answer", `{"echo":"hello"}`)
		v.checks("test", "Done")
		v.checks("session", "Run hirehall provider")
		v.WaitText("#not-admin", "hirehall provider --admin "+p.wallet.Address().Hex())
		auditEveryLook(v.Tab)

		v.Reload()
		v.Click("#editor summary")
		require.Equal(t, "1.500000000000000001", v.value("#price"))
		require.Equal(t, strings.ReplaceAll(options, " ", ""), strings.Join(strings.Fields(v.value("#options")), ""))
		require.JSONEq(t, schema, v.value("#inputSchema"))
		var kept string
		v.Eval(`document.documentElement.outerHTML + JSON.stringify([localStorage, sessionStorage])`, &kept)
		require.NotContains(t, kept, secret)

		p.giveGas()
		p.asRoot(account.AddAdmin(p.account(), admin))
		v.Click("#refresh")
		v.checks("session", "Then grant the session")
		v.switchTo(adminKey)
		v.Type("#jobsPerHour", "500")
		v.Type("#days", "3")
		v.confirm("#grant", "Cap on fees: ")
		v.hears("The session is granted")
		v.WaitText("#standing", "For hire")
		require.NotContains(t, v.Text("#checklist"), "To do")
		v.Text(`[data-warning="expiring"]`)
		require.Equal(t, api.SessionStateActive, p.listing().Session.State)

		v.press("#pause", "is paused")
		v.checks("listed", "Resume the listing")
		require.True(t, p.listing().Paused)
		v.press("#resume", "is resumed")
		require.Equal(t, "12345678901234567891", string(p.listing().Example.Options["seed"]))
		v.confirm("#unlist", "still delivered")
		v.hears("is unlisted")
		require.False(t, p.listing().Listed)
		v.press("#save", "The listing is saved")
		v.confirm("#rotate", "new secret")
		v.hears("The secret is replaced")
		require.NotEqual(t, secret, v.Text("#secret-text"))
		p.secret.Store(v.Text("#secret-text"))
		v.press("#test", "The test passed")
		v.WaitText("#standing", "For hire")

		v.Go(s.url + "/listings/" + p.ref)
		v.Text(`[data-warning="expiring"]`)
		v.WaitText("#tested", "Passed")
		v.WaitText("#claimant", p.wallet.Address().Hex()[:6])
		v.WaitText("#outsider", "does not vouch")
		auditEveryLook(v.Tab)
	}))

	require.True(t, t.Run("the desk shows earnings, and why a job failed", func(t *testing.T) {
		buyer := s.newWallet()
		paid := buyer.hireAgent(p.ref, "first")
		s.awaitStage(paid, "submitted")
		s.advance(s.escrow.Window + 1)
		s.awaitStage(paid, "completed")
		p.answers(func(w http.ResponseWriter, _ *http.Request, call hook) {
			if call.Body["target"] == "second" {
				http.Error(w, "no such "+deskMarkup, http.StatusUnprocessableEntity)
				return
			}
			fmt.Fprint(w, "{}")
		})
		refused := buyer.hireAgent(p.ref, "second")
		s.awaitStage(refused, "refused")

		v := e.visitDesk(t, browser, p, adminKey)
		requireInert(t, v.Tab, fmt.Sprintf(`[data-job="%d"] .reason`, refused))
		for _, figure := range []string{"#earned", "#escrowed", "#held"} {
			v.WaitText(figure, "1.500000000000000001")
		}
		auditEveryLook(v.Tab)
		v.Go(fmt.Sprint(s.url, "/providers/", p.ref, "?cursor=", refused))
		require.NotContains(t, v.Text("#jobs"), "second")
		v.WaitText("#jobs", "Settled")
	}))

	require.True(t, t.Run("the wallet is not asked to sign what was not ordered", func(t *testing.T) {
		v := e.visitDesk(t, browser, p, adminKey)
		other := p.wallet.Address().Hex()
		for _, c := range []struct{ button, change, refusal string }{
			{"#withdraw", `domain.chainId = "0x1"`, "is for another chain"},
			{"#withdraw", `domain.verifyingContract = other`, "is for another contract"},
			{"#withdraw", `message.eoa = other`, "is for another account"},
			{"#withdraw", `message.paymentMaxAmount += "0"`, "has another fee"},
			{"#withdraw", `call.data = call.data.slice(0, 34) + other.slice(2) + call.data.slice(74)`, "pays another recipient"},
			{"#renew", `message.calls.push({to: other, value: "1", data: "0x"})`, "changes more than this session"},
		} {
			v.intercept("/intents/prepare", fmt.Sprintf(`async (send) => {
				const answer = await send(), other = %q, {domain, message} = answer.typedData, [call] = message.calls;
				%s;
				return answer;
			}`, other, c.change))
			v.press(c.button, c.refusal)
		}
		require.Empty(t, e.signatures())
	}))

	require.True(t, t.Run("an admin with no claim renews, withdraws and revokes", func(t *testing.T) {
		v := e.visitDesk(t, browser, p, adminKey)
		before := p.listing().Session
		e.will(rejects, "Intent")
		v.confirm("#renew", "Fee, paid by the account")
		v.hears("You declined")
		v.intercept("/intents", `async () => ({status: "failed", reason: "the intent has expired"})`)
		v.confirm("#renew", "Fee, paid by the account")
		v.hears("failed: the intent has expired")
		v.intercept("/intents", `async () => ({status: "pending"})`)
		v.confirm("#renew", "Fee, paid by the account")
		v.hears("The session is renewed")
		require.True(t, p.listing().Session.ExpiresAt.After(before.ExpiresAt.AddDate(0, 0, 80)))
		require.Equal(t, before.Cap, p.listing().Session.Cap)

		v.Type("#amount", "0.5")
		v.intercept("/intents", `async (send) => { await send(); throw new Error("the answer is lost") }`)
		v.confirm("#withdraw", "To: "+admin.Hex())
		v.hears("cannot be reached")
		v.Reload()
		v.press("#withdraw", "first see how it ended")
		v.press("#follow", "The withdrawal is done")
		s.requireTokens(admin, big.NewInt(params.Ether/2))
		v.WaitText("#held", "1.000000000000000001")

		v.confirm("#revoke", "Fee, paid by the account")
		v.hears("The session is revoked")
		v.checks("session", "revoked")
		require.Equal(t, api.SessionStateRevoked, p.listing().Session.State)

		v.Eval(`document.querySelector("#asset").value = "gas"`, nil)
		v.Type("#amount", "")
		v.confirm("#withdraw", "To: "+admin.Hex())
		v.hears("The withdrawal is done")
		require.Zero(t, v.gasOf(p.account()).Sign())
		require.Positive(t, v.gasOf(admin).Sign())

		// With no coin left to repay the relay, the wallet sends the intent itself.
		v.Eval(`document.querySelector("#asset").value = "token"`, nil)
		v.confirm("#withdraw", "Fee: none")
		v.WaitText("#question", "The relay will not send this")
		auditEveryLook(v.Tab)
		v.Click("#yes")
		v.hears("The withdrawal is done")
		s.requireTokens(admin, price)
		s.requireTokens(p.account(), new(big.Int))
	}))
}

func TestAnOutsideProviderIsHiredFromTheSiteAndItsWordsStayText(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	p := s.newSeller()
	p.answers(func(w http.ResponseWriter, _ *http.Request, call hook) {
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(map[string]any{deskMarkup: "<script>window.pwned=1</script>", "options": call.Body["options"]})
	})
	request := p.request()
	request.Name, request.Description, request.Category = deskMarkup, deskMarkup+strings.Repeat("w", 200), "<b>bold</b>"
	request.InputSchema = fmt.Appendf(nil, `{"type": "object", "required": ["target", "options"], "properties": {
		"target": {"type": "string", "title": %[1]q, "description": %[1]q},
		"options": {"type": "object", "required": ["tone", "count"], "properties": {
			"tone": {"title": %[1]q, "enum": ["plain", %[1]q]},
			"count": {"type": "integer", "minimum": 1, "maximum": 5}}}}}`, deskMarkup)
	request.Example.Options = api.Options{"tone": []byte(`"plain"`), "count": []byte("1")}
	p.openShop(request)
	browser := browsertest.Open(t)
	e := s.installExtension(browser)
	b := e.newShopper(t, browser).withFunds()

	b.Go(s.url + "/listings/" + p.ref)
	requireInert(t, b.Tab, "h1", "#description", "#input dt", "#input dd")
	auditEveryLook(b.Tab)
	b.Click("#hire")
	requireInert(t, b.Tab, `label[for="target"]`, `label[for="option-1"]`, "#target-notes", "h1", ".lede")
	b.WaitText("#outsider", "sees your input")
	b.ExpectFailure("/hire/")
	b.Type("#option-2", "")
	b.Click("#check")
	b.WaitText("#option-2-notes", "The agent needs this")
	b.Type("#option-2", "6")
	b.Click("#check")
	b.WaitText("#option-2-notes .refusal", "5")
	b.Type("#option-2", "3")
	b.Eval(`document.querySelector("#option-1").selectedIndex = 2`, nil)
	b.Click("#check")
	b.Text("#terms")
	auditEveryLook(b.Tab)
	b.Click("#pay")
	id := b.requirePaidOnce(fiveSignatures)
	s.awaitOnChain(id, escrow.Submitted)
	calls := p.calls("/work")
	require.Equal(t, map[string]any{"tone": deskMarkup, "count": 3.0}, calls[len(calls)-1].Body["options"])

	b.WaitText("#result", "<script>window.pwned=1</script>")
	b.WaitText("#result", "Matches the chain")
	requireInert(t, b.Tab, "h1", "#result", "#terms")
	auditEveryLook(b.Tab)

	v := e.visitDesk(t, browser, p, p.key)
	v.press("#claim", "You can manage")
	v.press("#test", "The test passed")
	requireInert(t, v.Tab, "h1", "#answer")
	require.Equal(t, deskMarkup, v.value("#name"))
	auditEveryLook(v.Tab)

	v.Click("#editor summary")
	v.Eval(`document.querySelector("#mode").value = "negotiated"`, nil)
	v.Type("#provider", "")
	v.press("#save", "The listing is saved")
	v.WaitText("#account", "nothing to withdraw here")
	require.NotContains(t, v.Text("main"), "Session")
	v.Go(s.url + "/listings/" + p.ref)
	v.WaitText("#negotiated", "holds no key for it")
	auditEveryLook(v.Tab)

	heir := s.newWallet().Address()
	p.wallet.call(s.devnet.Contracts.EscrowIdentity, identityABI.PackTransferFrom(p.wallet.Address(), heir, new(big.Int).SetUint64(p.agentID)))
	v.ExpectFailure("/settings")
	v.ExpectFailure("/registry/") // the census may not have reached the agent yet
	v.Go(fmt.Sprint(s.url, "/registry/", s.escrow.ChainID, "/agents/", p.agentID))
	v.Click("#yours a")
	v.checks("owner", "to "+heir.Hex())
	v.hears("its present owner must claim it")
	v.Text("#claim")
}
