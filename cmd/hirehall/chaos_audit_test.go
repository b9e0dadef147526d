//go:build interop

package main

import (
	"fmt"
	"math/big"
	"net/http"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/marketplace/api"
)

// audit holds the run to the chain. It never reads the database.
func (c *chaos) audit(t *testing.T, opening map[common.Address]*big.Int) {
	t.Helper()
	jobs := c.allJobs()
	t.Run("every kind of fault and hire happened", c.auditCoverage)
	t.Run("each admissible job was submitted and charged for once, and no other", func(t *testing.T) { c.auditSubmits(t, jobs) })
	t.Run("each job ended as it should, and nothing due is unsettled", func(t *testing.T) { c.auditEndings(t, jobs) })
	t.Run("both servers serve the manifests that the chain has the hashes of", func(t *testing.T) { c.auditManifests(t, jobs) })
	t.Run("each sponsored key gave one job", func(t *testing.T) { c.auditSponsored(t, jobs) })
	t.Run("the tokens add up", func(t *testing.T) { c.auditTokens(t, opening) })
	t.Run("no nonce is stuck", func(t *testing.T) {
		c.passBlocks(5)
		for _, role := range []string{"relay", "keeper"} {
			require.Equal(t, c.sentBy(role), c.pooled(role), role)
			c.tally.add("chain: transactions of the "+role, int(c.sentBy(role)))
		}
	})
}

func (c *chaos) allJobs() map[uint64]escrow.Job {
	at := c.latest().Number
	last, err := c.escrow.LastJob(c.t.Context(), at)
	require.NoError(c.t, err)
	ids := make([]uint64, last)
	for i := range ids {
		ids[i] = uint64(i + 1)
	}
	jobs, err := c.escrow.Jobs(c.t.Context(), at, ids...)
	require.NoError(c.t, err)
	return jobs
}

func (c *chaos) auditCoverage(t *testing.T) {
	for _, h := range c.hires {
		c.tally.add("hire: "+h.kind.name, 1)
	}
	require.Empty(t, c.missingFaults())
	for _, kind := range chaosKinds {
		require.Positive(t, c.tally.count("hire: "+kind.name), kind.name)
	}
}

func (c *chaos) auditSubmits(t *testing.T, jobs map[uint64]escrow.Job) {
	t.Helper()
	logs, err := chaosLogs(t.Context(), c.site, c.cfg.Escrow.Orchestrator.Common(), 0, c.latest().Number)
	require.NoError(t, err)
	charges, orchestrator := map[string][]string{}, bindings.NewOrchestrator()
	for _, log := range logs {
		event, err := orchestrator.UnpackIntentExecutedEvent(log)
		require.NoError(t, err)
		if event.Incremented {
			sequence, outcome := fmt.Sprint(event.Eoa, new(big.Int).Rsh(event.Nonce, 64)), "success"
			if event.Err != [4]byte{} {
				outcome = chain.ErrorName(event.Err)
			}
			// A submit does not wait for its funding to be final, so a reorg can make it fail at its provider's cost.
			if outcome == "WrongStatus" {
				c.tally.add("chain: fees paid for a submit whose funding a reorg had undone", 1)
				continue
			}
			charges[sequence] = append(charges[sequence], fmt.Sprintf("%s in block %d", outcome, log.BlockNumber))
		}
		if event.Err != [4]byte{} {
			c.tally.add("chain: intents that failed", 1)
		}
	}
	for _, h := range c.hires {
		id, want := h.id.Load(), 1
		if h.kind.spoil != nil {
			want = 0
		}
		require.Equal(t, want, c.history.submitted(id), "submits of %s", h)
		if charged := charges[fmt.Sprint(jobs[id].Provider, account.JobSequence(id))]; len(charged) != want {
			t.Errorf("the provider of %s was charged for %q", h, charged)
		}
	}
}

func (c *chaos) auditEndings(t *testing.T, jobs map[uint64]escrow.Job) {
	t.Helper()
	for _, h := range c.hires {
		require.Equal(t, h.kind.ends, jobs[h.id.Load()].Status, "%s", h)
		require.Equal(t, h.kind.votes > 0, jobs[h.id.Load()].Disputed, "%s", h)
	}
	for id, job := range jobs {
		require.Zero(t, job.DueAt(), "job %d is %s", id, job.Status)
	}
}

func (c *chaos) auditManifests(t *testing.T, jobs map[uint64]escrow.Job) {
	t.Helper()
	for i, server := range c.servers {
		c.eventually("the server to be up", func() bool { return !server.killed.Load() })
		for _, h := range c.hires {
			var response *api.GetManifestResponse
			c.eventually("an answer", func() bool {
				var err error
				response, err = server.api().GetManifestWithResponse(t.Context(), h.id.Load())
				require.NoError(t, err)
				return response.StatusCode() != http.StatusTooManyRequests
			})
			if h.kind.spoil != nil {
				require.Equal(t, http.StatusNotFound, response.StatusCode(), "%s, server %d", h, i)
				continue
			}
			require.Equal(t, jobs[h.id.Load()].Deliverable, crypto.Keccak256Hash(response.Body), "%s, server %d: %s", h, i, response.Body)
			served, err := manifest.Parse(response.Body)
			require.NoError(t, err)
			require.Equal(t, h.id.Load(), served.JobID)
			require.Contains(t, served.Content, h.target, "%s", h)
		}
	}
}

func (c *chaos) auditSponsored(t *testing.T, jobs map[uint64]escrow.Job) {
	t.Helper()
	for _, h := range c.hires {
		if !h.kind.sponsored {
			continue
		}
		var made []uint64
		for id, job := range jobs {
			if job.Client == sponsorAddress() && strings.Contains(job.Description, h.target) {
				made = append(made, id)
			}
		}
		require.Equal(t, []uint64{h.id.Load()}, made, "%s, whose last setback was: %v", h, h.setback.Load())

		var again uint64
		c.eventually("the key to be answered", func() bool {
			var err error
			again, err = h.askSponsor(t.Context(), c.servers[h.number%len(c.servers)].api())
			return err == nil
		})
		require.Equal(t, h.id.Load(), again, "%s, asked for again", h)
	}
}

// balances returns the tokens of everyone who has a part in the run.
func (c *chaos) balances() map[common.Address]*big.Int {
	holders := []common.Address{c.escrow.Commerce, sponsorAddress(), c.provider(), c.shop.account()}
	for _, buyer := range c.buyers {
		holders = append(holders, buyer.address())
	}
	held := map[common.Address]*big.Int{}
	for _, holder := range holders {
		held[holder] = c.balanceOf(c.escrow.Token, holder)
	}
	return held
}

// auditTokens works from what was asked for, and not from the jobs that came of it.
func (c *chaos) auditTokens(t *testing.T, want map[common.Address]*big.Int) {
	t.Helper()
	for _, h := range c.hires {
		payer, payee := h.buyer.address(), c.provider()
		if h.kind.sponsored {
			payer = sponsorAddress()
		}
		if h.kind.thirdParty {
			payee = c.shop.account()
		}
		if h.kind.ends == escrow.Completed {
			want[payer].Sub(want[payer], oneToken)
			want[payee].Add(want[payee], oneToken)
		}
	}
	for holder, held := range c.balances() {
		require.Equal(t, want[holder].String(), held.String(), "the tokens of %s", holder)
	}
}
