package config

import (
	"net/netip"
	"slices"
	"time"
)

// Trust is how agents' files and endpoints are checked.
type Trust struct {
	Reach           string   `toml:"reach" env:"REACH" comment:"Which addresses are probed: public, loopback, both or none."`
	TestDomain      string   `toml:"test_domain,omitempty" env:"TEST_DOMAIN" comment:"The loopback address that serves every name under .test."`
	HostPace        Duration `toml:"host_pace" env:"HOST_PACE" comment:"The least time between two probes of one host."`
	IPFSGateways    []string `toml:"ipfs_gateways" env:"IPFS_GATEWAYS" comment:"Tried in order. Sellers' results are read from the first."`
	ArweaveGateways []string `toml:"arweave_gateways" env:"ARWEAVE_GATEWAYS"`
	CensusInterval  Duration `toml:"census_interval" env:"CENSUS_INTERVAL" comment:"How often each registry is read again."`
	StudyInterval   Duration `toml:"study_interval" env:"STUDY_INTERVAL" comment:"How often the resolvability study runs. 0s is never."`
	CatalogInterval Duration `toml:"catalog_interval" env:"CATALOG_INTERVAL" comment:"How often each x402 catalogue is read again."`
}

// minPublicPace is what the method promises to strangers' hosts.
const minPublicPace = 3 * time.Second

func defaultTrust() Trust {
	return Trust{
		Reach: "public", HostPace: Duration{minPublicPace},
		CensusInterval: Duration{5 * time.Minute}, StudyInterval: Duration{7 * 24 * time.Hour}, CatalogInterval: Duration{time.Hour},
		IPFSGateways:    []string{"https://ipfs.io", "https://dweb.link", "https://gateway.pinata.cloud"},
		ArweaveGateways: []string{"https://arweave.net"},
	}
}

// Public reports whether addresses of the open internet are probed.
func (t Trust) Public() bool { return t.Reach == "public" || t.Reach == "both" }

// Loopback reports whether this machine's are.
func (t Trust) Loopback() bool { return t.Reach == "loopback" || t.Reach == "both" }

// SellersGateway returns where negotiated sellers' ipfs: results are read. It is
// empty for a server that is to leave the open internet alone.
func (t Trust) SellersGateway() string {
	if !t.Public() || len(t.IPFSGateways) == 0 {
		return ""
	}
	return t.IPFSGateways[0]
}

func (t Trust) check(m *mistakes) {
	m.unless(t.Public() || t.Loopback() || t.Reach == "none", `trust.reach must be "public", "loopback", "both" or "none"`)
	address, _ := netip.ParseAddrPort(t.TestDomain)
	m.unless(t.TestDomain == "" || t.Loopback() && address.Addr().IsLoopback(),
		`trust.test_domain must be a loopback address such as 127.0.0.1:9000, and needs trust.reach to be "loopback" or "both"`)
	m.unless(t.HostPace.Duration > 0 && (!t.Public() || t.HostPace.Duration >= minPublicPace),
		`trust.host_pace must be above 0, and at least "%s" where public addresses are probed`, minPublicPace)
	usable := func(gateways []string) bool {
		return len(gateways) > 0 && !slices.ContainsFunc(gateways, func(g string) bool { return !isWebURL(g) })
	}
	m.unless(usable(t.IPFSGateways), "trust.ipfs_gateways needs at least one URL, each with no query, such as https://ipfs.example.org")
	m.unless(usable(t.ArweaveGateways), "trust.arweave_gateways needs at least one URL, each with no query, such as https://arweave.example.org")
	m.unless(t.CensusInterval.Duration >= time.Second, `trust.census_interval must be at least "1s"`)
	m.unless(t.StudyInterval.Duration == 0 || t.StudyInterval.Duration >= time.Hour, `trust.study_interval must be at least "1h", or "0s" for never`)
	m.unless(t.CatalogInterval.Duration >= 10*time.Minute, `trust.catalog_interval must be at least "10m"`)
}
