// Package sweep measures registries from the command line: a census, or a study of their URIs.
package sweep

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/remote"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/marketplace/census"
)

// A Sweep is a census of a config's registries, into its database.
type Sweep struct {
	Config config.Config
	// Server is whose figures are being checked, or nil if the config is the server's own.
	Server *remote.Server
	// Chain, if not 0, picks one registry, and RPC then replaces its nodes.
	Chain uint64
	RPC   string
	// Afresh first deletes what is stored of that registry.
	Afresh bool
}

// A result is one registry's figures.
type result struct {
	ChainID           uint64    `json:"chainId"`
	Agents            uint64    `json:"agents"`
	AgentsWithClients uint64    `json:"agentsWithClients"`
	Relationships     uint64    `json:"relationships"`
	DistinctClients   uint64    `json:"distinctClients"`
	FromBlock         uint64    `json:"fromBlock"`
	ToBlock           uint64    `json:"toBlock"`
	MeasuredAt        time.Time `json:"measuredAt"`
}

// RegistriesOf returns the registries that a server measures, with the nodes that it suggests.
func RegistriesOf(ctx context.Context, s *remote.Server) ([]config.Registry, error) {
	network, err := s.Network(ctx)
	if err != nil {
		return nil, fmt.Errorf("%w. With --config, no server is needed", err)
	}
	registries := make([]config.Registry, len(network.Registries))
	for i, named := range network.Registries {
		r := &registries[i]
		if r.ChainID = named.ChainID; named.RPCURL != "" {
			r.RPCURLs = []string{named.RPCURL}
		}
		if err := errors.Join(r.Identity.UnmarshalText([]byte(named.Identity)), r.Reputation.UnmarshalText([]byte(named.Reputation))); err != nil {
			return nil, fmt.Errorf("the server's registry on chain %d: %w", r.ChainID, err)
		}
	}
	return registries, nil
}

// Run counts each registry in turn, showing progress, and prints the figures.
func (s Sweep) Run(ctx context.Context, con *console.Console, log *slog.Logger) (err error) {
	registries, err := s.chosen()
	if err != nil {
		return err
	}
	database, err := server.OpenDatabase(ctx, s.Config, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, database.Close()) }()

	var results []result
	for _, r := range registries {
		f, err := s.count(ctx, database.DB, r, false, con, log)
		if err != nil {
			return fmt.Errorf("%w. A census that is not whole gives no figures", err)
		}
		con.Printf("Chain %d, at blocks %d to %d (%s)", r.ChainID, f.FromBlock, f.ToBlock, f.MeasuredAt.UTC().Format(time.RFC3339))
		con.Printf("  %10d agents", f.Agents)
		con.Printf("  %10d with a client, which is anyone who left feedback, paid or not", f.AgentsWithClients)
		con.Printf("  %10d relationships", f.Relationships)
		con.Printf("  %10d distinct clients", f.DistinctClients)
		results = append(results, result{r.ChainID, f.Agents, f.AgentsWithClients, f.Relationships, f.DistinctClients, f.FromBlock, f.ToBlock, f.MeasuredAt.UTC()})
	}
	return con.Document(map[string]any{"registries": results})
}

func (s Sweep) chosen() ([]config.Registry, error) {
	registries := s.Config.Registries
	switch i := slices.IndexFunc(registries, func(r config.Registry) bool { return r.ChainID == s.Chain }); {
	case len(registries) == 0:
		return nil, errors.New("no registry is configured: add a [[registries]] section")
	case s.Chain == 0 && s.RPC != "":
		return nil, errors.New("--rpc needs --chain, to say which registry the node is for")
	case s.Chain == 0 && s.Afresh:
		return nil, errors.New("--afresh deletes a registry's stored censuses, so it needs --chain to say which")
	case s.Chain == 0:
		return registries, nil
	case i < 0:
		var ids []string
		for _, r := range registries {
			ids = append(ids, fmt.Sprint(r.ChainID))
		}
		return nil, fmt.Errorf("no registry is configured on chain %d, only on %s", s.Chain, strings.Join(ids, ", "))
	default:
		r := registries[i]
		if s.RPC != "" {
			r.RPCURLs = []string{s.RPC}
		}
		return []config.Registry{r}, nil
	}
}

// count takes a census. With describe, it then reads every agent's URI too.
func (s Sweep) count(ctx context.Context, db *sqlx.DB, r config.Registry, describe bool, con *console.Console, log *slog.Logger) (census.Figures, error) {
	client, err := chain.Dial(r.RPCURLs...)
	if err == nil {
		defer client.Close()
		err = client.Expect(ctx, r.ChainID)
	}
	if err != nil {
		return census.Figures{}, fmt.Errorf("%w: name a node with --chain %d --rpc URL", err, r.ChainID)
	}
	c := census.New(census.Config{DB: db, Chain: client, Registry: r.Deployment(), Log: log})
	if s.Afresh {
		if err := c.Forget(ctx); err != nil {
			return census.Figures{}, err
		}
	}
	figures, err := c.Run(ctx, bar(con, fmt.Sprintf("Chain %d", r.ChainID)))
	if err == nil && describe {
		err = c.Describe(ctx, 0, bar(con, fmt.Sprintf("Chain %d, URIs", r.ChainID)))
	}
	return figures, err
}

// bar returns what shows progress under a label.
func bar(con *console.Console, label string) func(done, total uint64) {
	const width = 30
	shown := -1
	return func(done, total uint64) {
		filled := width
		if total > 0 {
			filled = int(min(done, total) * width / total)
		}
		con.Tick(fmt.Sprintf("%s [%-*s] %d of %d", label, width, strings.Repeat("#", filled), done, total), filled/3 != shown)
		shown = filled / 3
	}
}
