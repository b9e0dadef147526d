package sweep

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"slices"
	"strings"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/remote"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/trust"
)

// Study runs a resolvability study, after a census if the database has no whole one. It asks none of the hosts that are opted out.
func (s Sweep) Study(ctx context.Context, plan trust.StudyPlan, con *console.Console, log *slog.Logger) (study api.Study, err error) {
	var optedOut []string
	if s.Server != nil {
		if optedOut, err = crawlAs(ctx, s.Server, &s.Config.Trust); err != nil {
			return study, err
		}
	}
	if s.Config.Registries, err = s.chosen(); err != nil {
		return study, err
	}
	database, err := server.OpenDatabase(ctx, s.Config, log)
	if err != nil {
		return study, err
	}
	defer func() { err = errors.Join(err, database.Close()) }()
	for _, host := range optedOut {
		if _, err := trust.OptOut(ctx, database.DB, host, true); err != nil {
			return study, err
		}
	}
	var clients []*chain.Client
	defer func() {
		for _, client := range clients {
			client.Close()
		}
	}()
	cfg, err := server.TrustConfig(s.Config, database.DB, func(c config.Chain) (*chain.Client, error) {
		client, err := chain.Dial(c.RPCURLs...)
		if err != nil {
			return nil, fmt.Errorf("%w: name a node with --chain %d --rpc URL", err, c.ChainID)
		}
		clients = append(clients, client)
		return client, nil
	}, log)
	if err != nil {
		return study, err
	}

	bars := map[uint64]func(done, total uint64){}
	for _, r := range s.Config.Registries {
		bars[r.ChainID] = bar(con, fmt.Sprintf("Chain %d, sample", r.ChainID))
	}
	plan.Progress = func(chainID uint64, done, total int) { bars[chainID](uint64(done), uint64(total)) }
	observatory := trust.New(cfg)
	if study, err = observatory.Study(ctx, plan); !errors.Is(err, trust.ErrCensusIncomplete) {
		return study, err
	}
	for _, r := range s.Config.Registries {
		if _, err := s.count(ctx, database.DB, r, true, con, log); err != nil {
			return study, fmt.Errorf("%w. A study needs a whole census", err)
		}
	}
	return observatory.Study(ctx, plan)
}

// crawlAs returns the hosts that a server leaves alone. For a demo on this machine, it also keeps the crawl here.
func crawlAs(ctx context.Context, like *remote.Server, settings *config.Trust) (optedOut []string, err error) {
	method, err := like.Method(ctx)
	if err != nil {
		return nil, err
	}
	network, err := like.Network(ctx)
	if err != nil || !network.Demo {
		return method.Crawler.OptedOut, err
	}
	*settings = demo.Trust()
	// A server elsewhere must not be able to aim this machine at its own ports.
	if !like.IsLocal() {
		settings.Reach = "none"
	} else if at := method.Crawler.TestDomain; at != nil {
		if address, _ := netip.ParseAddrPort(*at); address.Addr().IsLoopback() {
			settings.TestDomain = *at
		}
	}
	return method.Crawler.OptedOut, nil
}

// PrintStudy shows a study to a person.
func PrintStudy(con *console.Console, study api.Study) {
	results := study.PerChain
	if len(results) > 1 {
		results = append(slices.Clip(results), study.Pooled)
	}
	for i, result := range results {
		name := "Pooled"
		if i < len(study.PerChain) {
			name = fmt.Sprint("Chain ", result.Chains[0])
		}
		con.Printf("%s: %d drawn from %d agents with a URI", name, result.Drawn, result.Population)
		if result.Truncated {
			con.Printf("  Time ran out, so only %d count", result.Resolve.N)
		}
		con.Printf("  %-20s %s", "resolve", rate(result.Resolve))
		con.Printf("  %-20s %s", "usable", rate(result.Usable))
		for _, b := range result.Buckets {
			con.Printf("    %-18s %s; %d of them at %s", b.Bucket, rate(b.Rate), b.TopHostShare.K, *b.TopHost)
		}
		for _, miss := range result.NearMisses[:min(len(result.NearMisses), 5)] {
			con.Printf("  %d not usable, with the keys: %s", miss.Count, strings.Join(miss.Keys, ", "))
		}
		con.Printf("")
	}
	for _, caveat := range study.Caveats {
		con.Printf("%s", caveat)
	}
	con.Printf("\nCite as: %s", study.Citation)
}

func rate(r api.Rate) string {
	if r.Percent == nil {
		return "no rate, as there is no sample"
	}
	return fmt.Sprintf("%d/%d = %.2f%% (95%%: %.2f to %.2f)", r.K, r.N, *r.Percent, *r.Low, *r.High)
}
