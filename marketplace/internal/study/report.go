package study

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
	"github.com/hirehall/hirehall/marketplace/internal/statistics"
)

// maxNearMisses is how many of the commonest sets of keys are published.
const maxNearMisses = 50

var caveats = []string{
	"This measures the hop from the registry's tokenURI to its file, not the next hop, to an agent's well-known card.",
	"It is one instant. A failure here does not show that an agent is dead.",
	"The population is every agent with a URI. If one held only URIs that once resolved, its rates would be an upper bound.",
	"A URI that robots.txt, an opt-out or our own guard kept us from asking is in the bucket blocked, and counts as not resolved.",
}

func report(samples []sample, plan Plan, ranAt time.Time, site string) api.Study {
	study := api.Study{RanAt: ranAt, Salt: plan.Salt, SampleSize: plan.Size, Pooled: tally(samples...), Caveats: caveats, Licence: export.Licence}
	study.PerChain = make([]api.StudyResult, len(samples))
	for i, s := range samples {
		study.PerChain[i] = tally(s)
	}
	study.Provenance = api.Provenance{
		Object: "a random sample of agents that have a URI", Chains: study.Pooled.Chains, Window: "one instant", MeasuredAt: ranAt,
		Filter: "vanity: no agent is left out as spam",
	}
	if len(samples) == 1 { // the blocks of several chains make no range
		study.Provenance.Blocks = samples[0].blocks
	}
	study.Citation = strings.TrimSpace(fmt.Sprintf("Hirehall (%d). Resolvability of ERC-8004 agent URIs on chains %s: n = %d, salt %s, measured %s. %s",
		ranAt.Year(), strings.ReplaceAll(strings.Trim(fmt.Sprint(study.Pooled.Chains), "[]"), " ", ", "), study.Pooled.Resolve.N, plan.Salt, ranAt.Format(time.RFC3339), site))
	return study
}

// tally pools the samples.
func tally(samples ...sample) api.StudyResult {
	result := api.StudyResult{Chains: []uint64{}}
	var subjects []subject
	for _, s := range samples {
		result.Chains, subjects = append(result.Chains, s.chainID), append(subjects, s.drawn[:s.realised]...)
		result.Population += s.population
		result.Drawn += len(s.drawn)
	}
	result.Truncated = len(subjects) < result.Drawn

	hosts, usable := map[api.Bucket][]string{}, 0
	for _, s := range subjects {
		hosts[s.Bucket] = append(hosts[s.Bucket], s.host)
		if s.Usable {
			usable++
		}
	}
	result.Resolve, result.Usable = rateOf(len(hosts[api.BucketOkJSON]), len(subjects)), rateOf(usable, len(subjects))
	result.Buckets = []api.StudyBucket{}
	for _, bucket := range slices.Sorted(maps.Keys(hosts)) {
		top, size := commonest(hosts[bucket])[0], len(hosts[bucket])
		result.Buckets = append(result.Buckets, api.StudyBucket{Bucket: bucket, Rate: rateOf(size, len(subjects)), TopHost: &top.value, TopHostShare: rateOf(top.count, size)})
	}
	slices.SortStableFunc(result.Buckets, func(a, b api.StudyBucket) int { return b.Rate.K - a.Rate.K })
	result.NearMisses = nearMisses(subjects)
	return result
}

func rateOf(k, n int) api.Rate {
	if n == 0 {
		return api.Rate{}
	}
	low, high := statistics.Wilson(k, n)
	return api.Rate{K: k, N: n, Percent: new(statistics.Percent(k, n)), Low: new(statistics.Round(100*low, 2)), High: new(statistics.Round(100*high, 2))}
}

func nearMisses(subjects []subject) []api.NearMiss {
	var shapes []string
	keysOf := map[string][]string{}
	for _, s := range subjects {
		if s.keys != nil {
			keys := slices.DeleteFunc(slices.Clone(s.keys), func(key string) bool { return strings.Contains(key, "://") })
			shape := fmt.Sprintf("%q", keys)
			shapes, keysOf[shape] = append(shapes, shape), keys
		}
	}
	misses := []api.NearMiss{}
	for _, shape := range commonest(shapes) {
		misses = append(misses, api.NearMiss{Keys: keysOf[shape.value], Count: shape.count})
	}
	return misses[:min(len(misses), maxNearMisses)]
}

type frequency struct {
	value string
	count int
}

// commonest counts the values, and puts ties in alphabetical order.
func commonest(values []string) []frequency {
	counts := map[string]int{}
	for _, value := range values {
		counts[value]++
	}
	var found []frequency
	for value, count := range counts {
		found = append(found, frequency{value, count})
	}
	slices.SortFunc(found, func(a, b frequency) int { return cmp.Or(b.count-a.count, strings.Compare(a.value, b.value)) })
	return found
}
