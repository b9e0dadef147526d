package judge

import (
	"os"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/internal/testenv"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

func TestMain(m *testing.M) { os.Exit(testenv.Seeded(m, 500)) }

const ownCard = "https://agents.test/42/card"

var (
	now    = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	owner  = address(1)
	wallet = address(2)
	three  = []string{"quote", "swap", "status"}
)

func address(n byte) common.Address { return common.Address{0: 0xaa, 19: n} }

// A change is one fact about agent 42, which without any has an inline registration and no service.
type change func(*Evidence)

func evidence(changes ...change) Evidence {
	e := Evidence{Agent: Agent{ID: 42, Owner: owner}, Now: now, File: File{
		Bucket: api.BucketOkJSON, CheckedAt: now, ReadAt: now, Reading: &registration.Reading{Schema: true},
	}}
	for _, apply := range changes {
		apply(&e)
	}
	return e
}

func report(e Evidence) Report {
	return Judge(e).Report(Heading{ChainID: 56, ID: e.ID, ComputedAt: now, CensusAt: now.Add(-time.Hour)})
}

func answer(outcome probe.Outcome, status int) *Probe {
	return &Probe{At: now, Outcome: outcome, Status: status, Found: probe.Endpoint{Reached: status == 200}}
}

func serving(url string, names ...string) *Probe {
	p := answer(probe.OK, 200)
	p.Found.FetchedURL, p.Found.Served = url, names
	return p
}

func aged(p *Probe, age time.Duration) *Probe {
	p.At = now.Add(-age)
	return p
}

// service adds one, and takes in its probes, oldest first, as the tables would.
func service(kind probe.Kind, declared []string, history ...*Probe) change {
	return func(e *Evidence) {
		r := e.File.Reading
		e.Endpoints = append(e.Endpoints, Endpoint{Kind: kind, Service: len(r.Services)})
		r.Services = append(r.Services, api.Service{Kind: string(kind), Probeable: true, Declared: declared})
		for i, p := range history {
			p := *p
			p.ID = int64(100*len(r.Services) + i)
			e.Endpoints[len(e.Endpoints)-1].record(&p)
		}
	}
}

func (e *Endpoint) record(p *Probe) {
	e.Latest = p
	if probe.Conclusive(p.Outcome, p.Status) {
		e.Conclusive = p
	}
	if p.ok() && !p.Found.ServedUnknown {
		e.Listed = p
	}
	if p.Found.Reached {
		e.ReachedAt = p.At
	}
}

func unprobeable(kind string) change {
	return func(e *Evidence) { e.File.Reading.Services = append(e.File.Reading.Services, api.Service{Kind: kind}) }
}

// inline is a URI that holds no file.
func inline(bucket api.Bucket) change {
	return func(e *Evidence) { e.File = File{Bucket: bucket, CheckedAt: now} }
}

// fetched is the last try at a remote file.
func fetched(bucket api.Bucket, status int) change {
	return func(e *Evidence) {
		e.File.Remote, e.File.ProbeID, e.File.Bucket, e.File.Status = true, 7, bucket, status
	}
}

func neverRead(e *Evidence) { e.File.Reading, e.Endpoints = nil, nil }

func reviewed(client common.Address, fanout int) change {
	return func(e *Evidence) { e.Reviews = append(e.Reviews, Review{client, fanout}) }
}

func bound(confidence float64) change {
	return func(e *Evidence) {
		e.Chain.Own = append(e.Chain.Own, wallet)
		e.Chain.Bindings = append(e.Chain.Bindings, wallets.Binding{Binding: api.Binding{Address: wallet.Hex(), Confidence: confidence}})
	}
}

// followed has the wallet's payments followed from one age to another.
func followed(from, to time.Duration) change {
	return func(e *Evidence) {
		e.Chain.Covered = &wallets.Span{From: now.Add(-from), To: now.Add(-to)}
		e.Chain.Windows = []api.Window{{ChainID: 56, From: now.Add(-from), To: now.Add(-to)}}
	}
}

func holding(dollars float64, complete bool) change {
	return func(e *Evidence) {
		e.Chain.Balance = &wallets.Balance{Dollars: dollars, Complete: complete, Wallet: wallet, At: now}
	}
}

func paidAgo(age time.Duration) change {
	return func(e *Evidence) { e.Chain.Paid = &wallets.Payment{Wallet: wallet, At: now.Add(-age)} }
}

func flows(all ...wallets.Flow) change { return func(e *Evidence) { e.Chain.Flows = all } }

func in(count int, dollars float64) wallets.Flow {
	return wallets.Flow{In: wallets.Sum{Count: count, Dollars: dollars}}
}

func sent(nonce, owned uint64) change {
	return func(e *Evidence) {
		e.Chain.Activity = &wallets.Activity{Wallet: wallet, Nonce: nonce, Owned: owned, At: now}
	}
}

func claims(token string, detected, attributed *bool) change {
	return func(e *Evidence) {
		e.Chain.Bap578 = &api.Bap578{
			TokenID: token, Detected: detected, Attributed: attributed, CheckedAt: &now,
			State: &api.Bap578State{Status: "active"}, TokenURI: new("ipfs://token"), Activity: &api.Bap578Activity{},
		}
	}
}

func heldBy(url string, others ...Agent) change {
	return func(e *Evidence) { e.Holders = map[string][]Agent{url: append(others, e.Agent)} }
}
