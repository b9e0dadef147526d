package registration

import (
	"context"
	"crypto/sha256"
	"net/http"
	"time"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

// Fetch asks for the file at a [Location]'s URL. It tries each gateway, with the whole timeout,
// until one gives JSON, and otherwise reports the first. If the outcome is ok, the finding is a [File].
func Fetch(ctx context.Context, c probe.Client, canonical string, g Gateways, timeout time.Duration) probe.Result {
	first := probe.Result{Outcome: probe.Blocked} // having no gateway is not the agent's fault
	for i, url := range g.URLs(canonical) {
		var waited time.Duration
		started := time.Now()
		result := get(ctx, c, url, timeout, &waited)
		result.Latency = time.Since(started) - waited
		if result.Outcome == probe.OK {
			return result
		}
		if i == 0 {
			first = result
		}
	}
	return first
}

func get(ctx context.Context, c probe.Client, url string, timeout time.Duration, waited *time.Duration) probe.Result {
	stream, err := c.Open(ctx, fetch.Request{
		URL: url, Header: http.Header{"Accept": {"application/json, */*;q=0.5"}},
		Timeout: timeout, MaxBytes: probe.MaxBytes, Redirects: probe.Redirects, Waited: waited,
	})
	if err != nil {
		return probe.Result{Outcome: probe.OutcomeOf(err)}
	}
	if stream.Status != http.StatusOK {
		stream.Close() // its body cannot change the outcome, and may never end
		return probe.Result{Outcome: probe.OutcomeOfStatus(stream.Status), Status: stream.Status}
	}
	response, err := stream.Whole()
	if err != nil {
		return probe.Result{Outcome: probe.OutcomeOf(err), Status: stream.Status}
	}
	hash := sha256.Sum256(response.Body)
	result := probe.Result{Outcome: probe.NotJSON, Status: stream.Status, BodyHash: hash[:]}
	if file, ok := Parse(response.Body); ok {
		result.Outcome, result.Finding = probe.OK, file
	}
	return result
}

// BucketOf classes the outcome of a [Fetch].
func BucketOf(outcome probe.Outcome) api.Bucket {
	if outcome == probe.OK {
		return api.BucketOkJSON
	}
	return api.Bucket(outcome) // its failures have the names of their buckets
}
