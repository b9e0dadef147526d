package main

import (
	"bytes"
	"math/big"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/verify"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/marketplace/api"
)

// offline returns a typist who has the chain, and whose server is down.
func offline(t *testing.T, s *stack) typist {
	t.Helper()
	return typistAt(t, hangsUp(t)).with("--rpc", s.devnet.Escrow.URL(), "--commerce", s.escrow.Commerce.Hex())
}

func TestClientVerifiesARealDeliveryWithAndWithoutTheServer(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	id := s.newWallet().hire()
	job := s.awaitJob(id, "submitted in a known transaction", func(job api.Job) bool {
		last := job.Timeline[len(job.Timeline)-1]
		return last.Stage == "submitted" && last.Tx != nil
	})
	text, user := s.manifest(id), typistAt(t, s.url)
	changed := bytes.Replace(text, []byte("Health is 1."), []byte("Health is 2."), 1)

	report := decode[verify.Report](t, []byte(user.run("verify", "1", "--json").exits(0).stdout))
	require.Equal(t, verify.Match, report.Verdict)
	require.Equal(t, s.onChain(id).Deliverable.Hex(), report.Deliverable)
	require.Equal(t, report.Deliverable+"\n", typist{t: t}.run("hash", saved(t, text)).exits(0).stdout)
	user.run("verify", "1", "--file", saved(t, changed)).exits(1, "MISMATCH", report.Deliverable)

	s.stop()
	alone := offline(t, s)
	alone.run("verify", "1", "--file", saved(t, text)).exits(0, "Match")
	alone.typing(string(text)).run("verify", "1", "--file", "-").exits(0, "Match")
	alone.typing(string(changed)).run("verify", "1", "--file", "-").exits(1, "MISMATCH")
	alone.run("verify", "1", "--tx", *job.Timeline[len(job.Timeline)-1].Tx).exits(0, "Match") // inside an intent
}

// A courier delivers whatever a test likes, straight on the chain.
type courier struct {
	s *stack
	wallet
}

// deliver funds a job, and submits for it the hash of a manifest that spoil has had its way with.
func (c courier) deliver(spoil func(*manifest.Manifest), legacy bool) (job escrow.Job, text []byte, tx string) {
	c.s.t.Helper()
	job, e := c.s.draft(), c.s.escrow
	job.Provider = c.Address()
	job = c.fund(job)
	m := manifest.Manifest{JobID: job.ID, ChainID: e.ChainID, Contracts: manifest.Contracts{Commerce: e.Commerce, Router: e.Router, Policy: e.Policy}, Content: "café"}
	spoil(&m)
	text, err := m.Encode()
	require.NoError(c.s.t, err)
	pointer := manifest.Pointer{URL: c.s.url + "/manifest", Manifest: text}
	if legacy {
		text, pointer.Manifest = bytes.ReplaceAll(text, []byte(`\u00e9`), []byte("é")), nil
	}
	optParams, err := pointer.Encode()
	require.NoError(c.s.t, err)
	return job, text, c.do(e.Submit(job, crypto.Keccak256Hash(text), optParams)).TxHash.Hex()
}

func TestClientVerifiesFromTheChainAlone(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.url = hangsUp(t)
	c, user := courier{s, s.newWallet()}, offline(t, s)
	honest := func(*manifest.Manifest) {}

	good, goodText, goodTx := c.deliver(honest, false)
	goodFile := saved(t, goodText)
	user.run("verify", "1", "--tx", goodTx).exits(0, "Match")

	_, legacyText, legacyTx := c.deliver(honest, true)
	user.run("verify", "2", "--file", saved(t, legacyText)).exits(0, "legacy form")
	user.run("verify", "2", "--tx", legacyTx).exits(2, s.url+"/manifest", "use --file")
	user.run("verify", "2", "--file", goodFile).exits(1, "MISMATCH")

	_, _, replayTx := c.deliver(func(m *manifest.Manifest) { m.JobID = good.ID }, false)
	user.run("verify", "3", "--tx", replayTx).exits(1, "its job_id is 1, not 3")

	// Once a job has ended, the router has forgotten its policy.
	other := c.send(ethereum.CallMsg{Data: append(common.FromHex(bindings.PolicyMetaData.Bin),
		bindings.NewPolicy().PackConstructor(s.escrow.Commerce, s.escrow.Router, c.Address(), 900, 1, []common.Address{c.Address()})...)}).ContractAddress
	misnamed, _, misnamedTx := c.deliver(func(m *manifest.Manifest) { m.Contracts.Policy = other }, false)
	user.run("verify", "4", "--tx", misnamedTx).exits(1, "its policy contract is")
	s.advance(s.escrow.Window)
	c.do(s.escrow.Settle(good))
	c.do(s.escrow.Settle(misnamed))
	user.run("verify", "4", "--tx", misnamedTx).exits(1, "not submitted under the policy")
	require.NotContains(t, user.run("verify", "1", "--file", goodFile).exits(0).stdout, "not checked")

	undelivered := c.fund(s.draft())
	s.owner().call(s.escrow.Router, routerABI.PackSetPolicyWhitelist(s.escrow.Policy, false))
	user.run("verify", "1", "--file", goodFile).exits(0, "not checked  the policy contract")

	for want, args := range map[string][]string{
		"nothing has been delivered": {idText(undelivered.ID), "--file", goodFile},
		"has no job 99":              {"99", "--file", goodFile},
		"did not submit job 2":       {"2", "--tx", goodTx},
		"knows no transaction":       {"1", "--tx", common.BigToHash(big.NewInt(1)).Hex()},
		"cannot be hashed":           {"1", "--file", saved(t, goodText[:40])},
		"can also come from --file":  {"1"},
	} {
		unknown := user.with("--json").run(append([]string{"verify"}, args...)...).exits(2, want)
		require.Equal(t, verify.Unknown, decode[verify.Report](t, []byte(unknown.stdout)).Verdict)
	}
	typistAt(t, s.url).run("verify", "1", "--file", goodFile, "--rpc", s.devnet.Escrow.URL(), "--commerce", s.escrow.Token.Hex()).
		exits(2, "is not a commerce contract")
}

func TestClientVerifyNeverCallsAFailureAMismatch(t *testing.T) {
	t.Parallel()
	down, file := hangsUp(t), saved(t, []byte("{}"))
	for want, args := range map[string][]string{
		"usage: hirehall verify JOB":  {},
		"is not a job id":             {"x"},
		"unknown flag":                {"1", "--nope"},
		"--file is empty":             {"1", "--file", ""},
		"keep one":                    {"1", "--file", file, "--tx", "0x1"},
		"is not a transaction hash":   {"1", "--tx", "0x1"},
		"no such file":                {"1", "--file", filepath.Join(t.TempDir(), "missing")},
		"is not an address":           {"1", "--file", file, "--commerce", "0x1"},
		"no server is needed":         {"1", "--file", file},
		"the chain cannot be reached": {"1", "--file", file, "--commerce", common.Address{1}.Hex(), "--rpc", down},
	} {
		typistAt(t, down).run(append([]string{"verify"}, args...)...).exits(2, want)
	}
}

func TestClientHashesTheCanonicalForm(t *testing.T) {
	t.Parallel()
	user, want := typist{t: t}, crypto.Keccak256Hash([]byte(`{"a":"\u00e9","b":[1,2.0]}`)).Hex()
	const untidy = "\ufeff{\r\n \"b\": [1, 2.00],\r\n \"a\": \"é\"\r\n}\r\n"
	require.Equal(t, want+"\n", user.run("hash", saved(t, []byte(untidy))).exits(0).stdout)
	require.JSONEq(t, `{"hash":"`+want+`"}`, user.typing(untidy).run("hash", "-", "--json").exits(0).stdout)

	user.typing("{\n\"a\":}").run("hash", "-").exits(1, "standard input cannot be hashed", "line 2")
	user.typing(strings.Repeat(" ", 16<<20+1)).run("hash", "-").exits(1, "limit of 16 MiB")
	user.run("hash", t.TempDir()).exits(1, "is a directory")
	user.run("hash").exits(1, "usage: hirehall hash FILE")
}
