package manifest_test

import (
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/manifest"
)

// jobWith is the sample's job, delivered with the hash of exactly these bytes.
func jobWith(hashed string) manifest.Expectation {
	return manifest.Expectation{
		Deliverable: crypto.Keccak256Hash([]byte(hashed)), JobID: 7, ChainID: 97, Contracts: sample().Contracts,
	}
}

func verify(t *testing.T, text string, want manifest.Expectation) manifest.Result {
	t.Helper()
	result, err := manifest.Verify([]byte(text), want)
	require.NoError(t, err)
	return result
}

func TestVerifyFindsWhatWasHashed(t *testing.T) {
	raw := edited(t, `\u00e9 \u2014 <\ud83d\ude80>`, "é — <🚀>")
	served := edited(t, `"version"`, `"success":true,"version"`)
	lower := strings.ToLower(sampleText)
	for name, c := range map[string]struct {
		text, hashed  string
		match, legacy bool
		reason        string
	}{
		"as hashed":            {sampleText, sampleText, true, false, "names this job."},
		"written anew":         {" " + raw + "\r\n", sampleText, true, false, "names this job."},
		"lower-case addresses": {lower, lower, true, false, "names this job."},
		"legacy":               {sampleText, raw, true, true, "legacy form"},
		"a key added":          {served, sampleText, true, false, `does not cover "success".`},
		"a key added, legacy":  {served, raw, true, true, `does not cover "success".`},
		"an extra key hashed":  {served, served, true, false, "names this job."},
		"no metadata": {
			edited(t, `"metadata":{"agent_id":2012},`, ""), edited(t, `"agent_id":2012`, ""), true, false, "names this job.",
		},
		"content changed":       {edited(t, "caf", "cav"), sampleText, false, false, "deliverable is " + sampleHash},
		"a nested key added":    {edited(t, `"content":`, `"Content":"x","content":`), sampleText, false, false, "hashes to"},
		"a later duplicate":     {edited(t, `"version"`, `"response":{"content":"x"},"version"`), sampleText, false, false, "hashes to"},
		"JSON, but no manifest": {`[1]`, `[1]`, false, false, "is not a manifest"},
	} {
		t.Run(name, func(t *testing.T) {
			job := jobWith(c.hashed)
			result := verify(t, c.text, job)
			require.Equal(t, c.match, result.Match, result.Reason)
			require.Equal(t, c.legacy, result.Legacy)
			require.Contains(t, result.Reason, c.reason)
			want := job.Deliverable
			if !c.match {
				want = crypto.Keccak256Hash([]byte(canonical(t, c.text)))
			}
			require.Equal(t, want, result.Hash)
		})
	}
}

func TestVerifyRefusesTheManifestOfAnotherJob(t *testing.T) {
	other := common.Address{1}
	for reason, change := range map[string]func(*manifest.Expectation){
		"job_id is 7, not 8":     func(e *manifest.Expectation) { e.JobID = 8 },
		"chain_id is 97, not 56": func(e *manifest.Expectation) { e.ChainID = 56 },
		"commerce contract":      func(e *manifest.Expectation) { e.Contracts.Commerce = other },
		"router contract":        func(e *manifest.Expectation) { e.Contracts.Router = other },
		"policy contract":        func(e *manifest.Expectation) { e.Contracts.Policy = other },
		"no deliverable":         func(e *manifest.Expectation) { e.Deliverable = common.Hash{} },
	} {
		job := jobWith(sampleText)
		change(&job)
		result := verify(t, sampleText, job)
		require.False(t, result.Match)
		require.Contains(t, result.Reason, reason)
	}
}

func TestVerifyDoesNotCheckAnUnknownRouterOrPolicy(t *testing.T) {
	job := jobWith(sampleText)
	job.Contracts = manifest.Contracts{Commerce: job.Contracts.Commerce}
	require.True(t, verify(t, sampleText, job).Match)
}

func TestWhatVerifiesParsesToWhatWasHashed(t *testing.T) {
	for _, text := range []string{
		edited(t, `"chain_id"`, `"response":{"content":"forged"},"metadata":{"forged":1},"chain_id"`),
		edited(t, `"content":`, `"content":"forged","content":`),
		edited(t, `"version"`, `"Response":{"content":"forged"},"JOB_ID":8,"version"`),
		edited(t, `"version"`, `"reſponſe":{"content":"forged"},"version"`),
	} {
		require.True(t, verify(t, text, jobWith(sampleText)).Match)
		parsed, err := manifest.Parse([]byte(text))
		require.NoError(t, err)
		require.Equal(t, sample(), parsed)
	}
}

func TestReasonQuotesAStrangersKeysBriefly(t *testing.T) {
	keys := `"\u001b[2J` + strings.Repeat("x", 1000) + `":0,"b":0,"c":0,"d":0,"e":0,"f":0,"g":0,`
	reason := verify(t, "{"+keys+sampleText[1:], jobWith(sampleText)).Reason
	require.NotContains(t, reason, "\x1b")
	require.Contains(t, reason, "and 2 more keys")
	require.Less(t, len(reason), 200)
}

func TestVerifyFailsOnWhatIsNotJSON(t *testing.T) {
	_, err := manifest.Verify([]byte("<html>"), jobWith(sampleText))
	require.ErrorContains(t, err, "invalid JSON at line 1, column 1")
}
