//go:build interop

package main

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/browsertest"
	"github.com/hirehall/hirehall/marketplace/api"
)

// crowdedLabels lists the labels that leave their chart or touch another.
const crowdedLabels = `[...document.querySelectorAll("#result figure")].flatMap((chart) => {
	const frame = chart.getBoundingClientRect();
	const labels = [...chart.querySelectorAll("text")].map((text) => [text.textContent, text.getBoundingClientRect()]);
	const touch = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
	return labels
		.filter(([, box]) => box.left < frame.left || box.right > frame.right || labels.some(([, other]) => touch(box, other)))
		.map(([name]) => name);
})`

func TestEachAgentsReportIsDrawnWithItsOwnFigures(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	hires := []struct {
		request api.SponsoredRequest
		// figures maps a path in the report to the words around it, with # for the figure.
		figures map[string]string
		job     uint64
	}{
		{request: api.SponsoredRequest{Agent: "health"}, figures: map[string]string{
			"health": "Health is #", "input.targetHealth": "your target of #", "debtUsd": "Debt $#", "collateralUsd": "Collateral $#",
			"actions.0.amount": "Repay # USDT", "actions.0.healthAfter": "Health becomes #", "markets.0.liquidationPrice": "From $600 to $#",
		}},
		{request: api.SponsoredRequest{Agent: "rebalance", Target: new("1004")}, figures: map[string]string{
			"price": "Price #", "range.lower": "Present range #", "newRange.lower": "Proposed range #", "valueUsd": "Value $#",
			"pendingCake": "Staking reward #", "rebalanceCost.totalUsd": "of the value $#",
		}},
		{request: api.SponsoredRequest{Agent: "grid", Target: new("BNB/USDT")}, figures: map[string]string{
			"upper": "to # USDT", "levels.0.price": "Buy #", "spacingPct": "#% apart", "fillsPerDay": "past volatility #",
			"gridProfitPerDayUsd": "no forecast $#", "lossAtLowerBoundUsd": "holding USDT $#",
		}},
		{request: api.SponsoredRequest{Agent: "yield", Target: new("USDT"), Options: api.Options{"from": json.RawMessage(`"venus"`)}}, figures: map[string]string{
			"input.size": "Move # USDT from Venus", "venues.0.aprAfterPct": "1. Aave #%", "venues.2.aprAfterPct": "Lista at most #%",
			"gainUsd": "before the cost $#", "switchCostUsd": "Cost of moving $#", "breakEvenDays": "break even #",
		}},
	}
	for i, hire := range hires {
		job, problem := s.sponsored(hire.request)
		require.Nil(t, problem)
		hires[i].job = job.ID
	}

	browser := browsertest.Open(t)
	for _, hire := range hires {
		s.awaitJob(hire.job, "delivered", func(job api.Job) bool { return job.Deliverable != nil })
		content := decode[struct{ Response struct{ Content string } }](t, s.manifest(hire.job)).Response.Content
		t.Run(hire.request.Agent, func(t *testing.T) {
			tab, report := browser.For(t), decode[any](t, []byte(content))
			tab.Size(375, 800)
			tab.Go(fmt.Sprintf("%s/jobs/%d", s.url, hire.job))
			tab.Eval(`document.querySelectorAll("#result .result details").forEach((details) => { details.open = true; })`, nil)
			words := strings.Join(strings.Fields(tab.Text("#result .result")), " ")

			for path, around := range hire.figures {
				requireDrawnFigure(t, words, around, reportField(t, report, path))
			}
			require.Contains(t, words, reportField(t, report, "actions.0.contract"))
			require.Contains(t, words, reportField(t, report, "assumptions.0"))
			require.Contains(t, words, fmt.Sprintf("block %s of chain %s", reportField(t, report, "block"), reportField(t, report, "chainId")))
			require.NotContains(t, words, "unknown", "the drawing reads a field that the agent does not write")

			var crowded []string
			tab.Eval(crowdedLabels, &crowded)
			require.Empty(t, crowded)
			for _, dark := range []bool{false, true} {
				tab.Dark(dark)
				tab.Audit()
			}
		})
	}
}

// requireDrawnFigure allows for rounding to three digits or to a cent.
func requireDrawnFigure(t *testing.T, words, around, exact string) {
	t.Helper()
	pattern := strings.Replace(regexp.QuoteMeta(around), "#", `([0-9][0-9,]*(?:\.[0-9]+)?)`, 1)
	want, err := strconv.ParseFloat(exact, 64)
	require.NoError(t, err)
	matches := regexp.MustCompile(pattern).FindAllStringSubmatch(words, -1)
	for _, match := range matches {
		drawn, err := strconv.ParseFloat(strings.ReplaceAll(match[1], ",", ""), 64)
		require.NoError(t, err)
		if max(drawn-want, want-drawn) <= max(want/100, 0.005) {
			return
		}
	}
	t.Errorf("%q is not drawn with %s, but as %q", around, exact, matches)
}

// reportField follows a path of keys and indexes, such as "actions.0.amount".
func reportField(t *testing.T, value any, path string) string {
	t.Helper()
	for step := range strings.SplitSeq(path, ".") {
		switch parent := value.(type) {
		case map[string]any:
			value = parent[step]
		case []any:
			i, err := strconv.Atoi(step)
			require.NoError(t, err)
			require.Less(t, i, len(parent), path)
			value = parent[i]
		}
		require.NotNil(t, value, path)
	}
	return fmt.Sprint(value)
}
