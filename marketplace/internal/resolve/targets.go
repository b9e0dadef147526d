package resolve

import (
	"context"
	"slices"

	"github.com/lib/pq"

	"github.com/hirehall/hirehall/marketplace/internal/crawl"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
)

// Of an agent's probeable services, the [registration.FirstEndpoints] are probed, and so are the first perProtocol of A2A and of MCP.
const perProtocol = 3

// isUnnamed is true of a target t that is the resolver's, and that no agent names.
const isUnnamed = `t.kind IN ('file', 'reach', 'a2a', 'mcp')
	AND NOT EXISTS (SELECT FROM registrations WHERE target_id = t.id) AND NOT EXISTS (SELECT FROM registration_endpoints WHERE target_id = t.id)`

// An endpoint is a row of registration_endpoints.
type endpoint struct {
	agent   uint64
	service int
	target  crawl.Target
}

// endpoints returns what is to be probed for the row's agent, each once.
func (r *row) endpoints() []*endpoint {
	if r.reading == nil {
		return nil
	}
	var found []*endpoint
	probeable, ofKind := 0, map[probe.Kind]int{}
	for i, service := range r.reading.Services {
		if !service.Probeable {
			continue
		}
		kind := probe.Kind(service.Kind)
		if kind != probe.KindA2A && kind != probe.KindMCP {
			kind = probe.KindReach
		}
		if probeable++; probeable > registration.FirstEndpoints && (kind == probe.KindReach || ofKind[kind] >= perProtocol) {
			continue
		}
		url := registration.Locate([]byte(service.Endpoint), registration.Gateways{}).URL
		if !slices.ContainsFunc(found, func(e *endpoint) bool { return e.target.Kind == kind && e.target.URL == url }) {
			found = append(found, &endpoint{r.agent.ID, i, crawl.Target{Kind: kind, URL: url}})
			ofKind[kind]++
		}
	}
	return found
}

// want asks the crawler for targets, each once, and fills in their ids.
func (t turn) want(ctx context.Context, targets []*crawl.Target) error {
	if len(targets) == 0 {
		return nil
	}
	type key struct {
		kind probe.Kind
		url  string
	}
	var distinct []crawl.Target
	places := map[key]int{}
	for _, target := range targets {
		k := key{target.Kind, target.URL}
		if _, ok := places[k]; !ok {
			places[k], distinct = len(distinct), append(distinct, *target)
		}
	}
	ids, err := crawl.Want(ctx, t.tx, distinct)
	if err != nil {
		return err
	}
	for _, target := range targets {
		target.ID = ids[places[key{target.Kind, target.URL}]]
	}
	return nil
}

// forgetUnnamed has the crawler drop those of some targets that no agent names.
func (t turn) forgetUnnamed(ctx context.Context, ids []int64) error {
	if len(ids) == 0 {
		return nil
	}
	var unnamed []int64
	if err := t.tx.SelectContext(ctx, &unnamed, `SELECT id FROM crawl_targets t WHERE id = ANY ($1) AND `+isUnnamed, pq.Array(ids)); err != nil || len(unnamed) == 0 {
		return err
	}
	return crawl.Forget(ctx, t.tx, unnamed)
}
