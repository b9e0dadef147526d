package study

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
)

const (
	// inline stands for the host of a URI that needs no request.
	inline = "(inline)"
	// atOnce keeps up the rate of requests while every one of them times out.
	atOnce = int(requestTimeout / RequestGap)
)

// resolve gives the subjects their outcomes. If time runs out, only those before the first
// unfinished one count: keeping the rest would favour inline URIs and quick hosts.
func (l *Lab) resolve(ctx context.Context, s *sample, progress func(chainID uint64, done, total int)) error {
	capped, cancel := context.WithTimeout(ctx, cmp.Or(l.limit, timeCap))
	defer cancel()
	var (
		requests = rate.NewLimiter(rate.Every(cmp.Or(l.gap, RequestGap)), 1)
		finished = make([]bool, len(s.drawn))
		// before has, for each host, what closes once its latest subject is finished.
		before  = map[string]chan struct{}{}
		workers errgroup.Group
		mu      sync.Mutex
		done    int
	)
	finish := func(i int) {
		mu.Lock()
		defer mu.Unlock()
		finished[i] = true
		done++
		if progress != nil {
			progress(s.chainID, done, len(s.drawn))
		}
	}
	workers.SetLimit(atOnce)
	for i := range s.drawn {
		subject := &s.drawn[i]
		url := subject.locate(l.Gateways)
		if url == "" {
			finish(i)
			continue
		}
		turn, mine := before[subject.host], make(chan struct{})
		before[subject.host] = mine
		workers.Go(func() error {
			defer close(mine)
			if turn != nil {
				<-turn
			}
			if result := l.ask(capped, requests, url); capped.Err() == nil {
				subject.take(result)
				finish(i)
			}
			return nil
		})
	}
	_ = workers.Wait() // none fails
	s.realised = slices.Index(append(finished, false), false)
	return ctx.Err()
}

func (l *Lab) ask(ctx context.Context, requests *rate.Limiter, url string) (result probe.Result) {
	l.Visit(ctx, cmp.Or(l.gap, RequestGap), func(c probe.Client) {
		result = registration.Fetch(ctx, paced{c, requests}, url, l.Gateways, requestTimeout)
	})
	return result
}

// paced holds a client to one rate of requests, across all hosts.
type paced struct {
	probe.Client
	requests *rate.Limiter
}

func (p paced) Open(ctx context.Context, r fetch.Request) (*fetch.Stream, error) {
	if err := p.requests.Wait(ctx); err != nil {
		<-ctx.Done() // Wait fails early if the deadline is too near, which is no outcome either
		return nil, ctx.Err()
	}
	return p.Client.Open(ctx, r)
}

// locate returns the URL to fetch, or settles the subject and returns "".
func (s *subject) locate(g registration.Gateways) string {
	at := registration.Locate(s.URI, g)
	s.host = cmp.Or(at.Host, inline)
	switch {
	case s.Cut:
		return ""
	case at.URL != "":
		return at.URL
	}
	file, _ := registration.Parse(at.Body)
	s.settle(at.Bucket, file)
	return ""
}

func (s *subject) take(result probe.Result) {
	file, _ := result.Finding.(registration.File)
	s.settle(registration.BucketOf(result.Outcome), file)
}

func (s *subject) settle(bucket api.Bucket, file registration.File) {
	s.Bucket, s.Usable = bucket, file.Usable
	if file.Object && !file.Usable {
		s.keys = append([]string{}, file.Keys...)
	}
}

// silentHosts with none that answers are taken for an outage of ours.
const silentHosts = 10

var errOffline = fault.New(fault.Unavailable, "network_down", "none of the sample's hosts could be reached, so the study would measure this machine's network: check that, and try again")

// unheard reports whether many hosts were asked, and none answered.
func (s sample) unheard() bool {
	silent := map[string]bool{}
	for _, subject := range s.drawn[:s.realised] {
		switch {
		case subject.host == inline || subject.Bucket == api.BucketBlocked:
		case subject.Bucket == api.BucketDNSOrConnFail || subject.Bucket == api.BucketTimeout:
			silent[subject.host] = true
		default:
			return false
		}
	}
	return len(silent) >= silentHosts
}
