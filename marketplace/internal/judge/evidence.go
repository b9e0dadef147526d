package judge

import (
	"strconv"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

// Evidence is all that has been observed of one agent.
type Evidence struct {
	Agent
	// Now is the time from which the age of each observation is reckoned.
	Now  time.Time
	File File
	// Endpoints are in the order of the file's services.
	Endpoints []Endpoint
	// Holders has, for each of [Evidence.NamingURLs], the registry's agents whose card
	// was found at that URL or gives it as its own. Any [Fleet] of them are enough.
	Holders map[string][]Agent

	// Reviews has one for each address with feedback that is not revoked.
	// ReviewsUnread means that the census knows of a client whose feedback has not been read.
	Reviews       []Review
	ReviewsUnread bool

	Chain wallets.Facts
	// Bazaar is nil if nobody has looked.
	Bazaar *Bazaar
}

// An Agent is an entry of a registry.
type Agent struct {
	ID    uint64
	Owner common.Address
}

// File is what an agent's current URI has led to.
type File struct {
	// Remote means that the file must be fetched. Otherwise the URI alone decides.
	Remote bool
	// Bucket is that of the last try, and empty before the first. ProbeID and Status are 0 if nothing was fetched.
	Bucket    api.Bucket
	ProbeID   int64
	Status    int
	CheckedAt time.Time
	// Reading is the last file that was read, or nil.
	Reading *registration.Reading
	ReadAt  time.Time
}

// An Endpoint is a URL that is probed for the agent. Each of its probes is nil if there is none.
type Endpoint struct {
	Kind probe.Kind
	// Service is the place, among the file's services, of the first that names it.
	Service int
	// Latest is its last probe, and Conclusive the last that said anything of it.
	Latest, Conclusive *Probe
	// Listed is the last that read the whole list of tools or skills. It matters only if Conclusive did not.
	Listed *Probe
	// ReachedAt is when it last answered, or zero if not within [ActiveWindow].
	ReachedAt time.Time
}

func (e Endpoint) speaks() bool { return isProtocol(string(e.Kind)) }

func isProtocol(kind string) bool {
	return kind == string(probe.KindA2A) || kind == string(probe.KindMCP)
}

// A Probe is one visit to an endpoint.
type Probe struct {
	ID      int64
	At      time.Time
	Outcome probe.Outcome
	Status  int
	Found   probe.Endpoint
}

func (p *Probe) source() Source { return probeSource(p.ID, p.At) }

func (p *Probe) ok() bool { return p.Outcome == probe.OK }

// A Review is one address's feedback about the agent.
type Review struct {
	Client common.Address
	// Fanout is how many agents the address has reviewed.
	Fanout int
}

// Bazaar is whether Binance's B402 Bazaar lists a wallet that counts as the agent's.
type Bazaar struct {
	Listed bool
	At     time.Time
}

func (e *Evidence) within(age time.Duration, at time.Time) bool { return !at.Before(e.Now.Add(-age)) }

// alive reports whether there is a probe, and it is young enough to be evidence.
func (e *Evidence) alive(p *Probe) bool { return p != nil && e.within(ProbeLife, p.At) }

func (f File) services() []api.Service {
	if f.Reading == nil {
		return nil
	}
	return f.Reading.Services
}

// The ids of evidence. A probe's and a wallet's go on with its id or address.
const (
	sourceCensus       = "census"
	sourceRegistration = "registration"
	sourceFeedback     = "feedback"
	sourceBap578       = "bap578"
	sourceBazaar       = "bazaar"
	sourceProbe        = "probe:"
	sourceWallet       = "wallet:"
)

// A Source names an observation, and dates it in Unix seconds. The zero one is none.
type Source struct {
	ID string `json:"id"`
	At int64  `json:"at"`
}

func probeSource(id int64, at time.Time) Source {
	return Source{sourceProbe + strconv.FormatInt(id, 10), at.Unix()}
}

func walletSource(wallet common.Address, at time.Time) Source {
	return Source{sourceWallet + wallet.Hex(), at.Unix()}
}
