package registry

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
	"github.com/hirehall/hirehall/marketplace/internal/hiring"
	"github.com/hirehall/hirehall/marketplace/internal/paging"
)

// Clients returns a page of clients, highest fan-out first.
func (s *Store) Clients(ctx context.Context, chainID uint64, params api.ListClientsParams) (api.RegistryClientPage, error) {
	fanout, after, err := parseClientCursor(params.Cursor)
	if err != nil {
		return api.RegistryClientPage{}, err
	}
	limit := paging.Limit(params.Limit)
	return read(ctx, s, s.answers, chainID, func(snap snapshot) (api.RegistryClientPage, error) {
		found, err := postgres.Collect(ctx, snap, func(c *api.RegistryClient) []any { return []any{(*export.Address)(&c.Address), &c.Fanout} }, `
			(SELECT address, fanout FROM registry_clients WHERE chain_id = $1 AND fanout = $2 AND address > $3 ORDER BY address LIMIT $4)
			UNION ALL
			(SELECT address, fanout FROM registry_clients WHERE chain_id = $1 AND fanout < $2 ORDER BY fanout DESC, address LIMIT $4)
			ORDER BY fanout DESC, address LIMIT $4`, chainID, fanout, after, limit+1)
		items, next := paging.Cut(found, limit, func(c api.RegistryClient) string { return fmt.Sprintf("%d_%s", c.Fanout, c.Address) })
		return api.RegistryClientPage{Items: items, Next: next, Provenance: snap.provenance("clients", whatAClientIs, "export/clients.csv")}, err
	})
}

func parseClientCursor(cursor *string) (fanout uint64, after common.Address, err error) {
	if cursor == nil {
		return math.MaxInt32, after, nil
	}
	number, hex, _ := strings.Cut(*cursor, "_")
	if fanout, err = strconv.ParseUint(number, 10, 31); err == nil {
		after, err = chain.ParseAddress(hex)
	}
	if err != nil {
		return 0, after, fault.ErrCursor
	}
	return fanout, after, nil
}

// Client returns a client's fan-out, and a page of its agents in the order of ids.
func (s *Store) Client(ctx context.Context, chainID uint64, hex string, params api.GetClientParams) (api.RegistryClientDetail, error) {
	client, err := hiring.ParseAddress("address", hex)
	if err != nil {
		return api.RegistryClientDetail{}, err
	}
	o, err := parseOrder(api.ListAgentsParamsSortID, params.Cursor)
	if err != nil {
		return api.RegistryClientDetail{}, err
	}
	detail, err := read(ctx, s, s.answers, chainID, func(snap snapshot) (api.RegistryClientDetail, error) {
		var fanout int
		err := snap.GetContext(ctx, &fanout, `SELECT fanout FROM registry_clients WHERE chain_id = $1 AND address = $2`, chainID, client)
		if errors.Is(err, sql.ErrNoRows) {
			return api.RegistryClientDetail{}, fault.New(fault.NotFound, "client_not_found",
				"the last census of chain %d found no feedback from %s: /agents?q= also looks for owners and wallets", chainID, client.Hex())
		} else if err != nil {
			return api.RegistryClientDetail{}, fmt.Errorf("load a client: %w", err)
		}
		f := filter{client: &client, words: []string{"with " + client.Hex() + " as a client"}}
		agents, err := s.agentPage(ctx, snap, f, o, paging.Limit(params.Limit))
		return api.RegistryClientDetail{
			Address: client.Hex(), Fanout: fanout, Items: agents.Items, Next: agents.Next,
			Provenance: snap.provenance("agents", f.String(), "export/relationships.csv"), BuyersProvenance: agents.BuyersProvenance,
		}, err
	})
	s.markHireable(ctx, detail.Items)
	return detail, err
}
