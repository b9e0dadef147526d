// Package intents lets a provider manage its account through the relay: the
// server builds an intent, the account's admin signs it, and the relay sends it.
//
// The account repays the gas. What it does not repay, be that a first grant or an
// intent that fails once it is sent, comes out of one daily allowance.
package intents

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/hiring"
)

// A Counter serves accounts' admins. Any number of processes may have one.
type Counter struct {
	Desk     *hiring.Desk
	Accounts *account.System
	// Allowance is the wei a day that the relay may spend without being repaid.
	Allowance *big.Int
}

// Account returns an address as the escrow's chain reports it.
func (c *Counter) Account(ctx context.Context, text string) (api.Account, error) {
	address, err := hiring.ParseAddress("address", text)
	if err != nil {
		return api.Account{}, err
	}
	block, err := c.Desk.Chain.BlockNumber(ctx)
	if err != nil {
		return api.Account{}, err
	}
	overview, err := c.Accounts.ReadOverview(ctx, block, address)
	if err != nil {
		return api.Account{}, err
	}
	purse, err := c.Desk.Escrow.Purse(ctx, block, address)
	if err != nil {
		return api.Account{}, err
	}
	shown := api.Account{
		Address: address.Hex(), Delegated: overview.Delegated, Admins: []string{}, Gas: purse.Gas.String(), Token: purse.Tokens.String(), Block: block,
	}
	for _, admin := range overview.Admins {
		shown.Admins = append(shown.Admins, admin.Hex())
	}
	return shown, nil
}

// A prepared intent is one that the server has built and stored.
type prepared struct {
	ID         string
	Action     api.IntentRequestAction
	Account    common.Address
	SessionKey common.Address `db:"session_key"`
	Signer     common.Address
	// Free marks a first grant that the account cannot pay for.
	Free   bool
	Sent   bool
	Intent account.Intent `db:"-"`
}

func labelOf(id string) string { return "admin " + id }

func (c *Counter) store(ctx context.Context, p prepared) error {
	body, err := json.Marshal(p.Intent)
	if err == nil {
		_, err = c.Desk.DB.ExecContext(ctx, `INSERT INTO admin_intents (id, action, account, session_key, signer, body, free) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
			p.ID, p.Action, p.Account, p.SessionKey, p.Signer, body, p.Free)
	}
	if err != nil {
		return fmt.Errorf("store an intent: %w", err)
	}
	return nil
}

func (c *Counter) load(ctx context.Context, id string) (prepared, error) {
	var row struct {
		prepared
		Body []byte
	}
	err := c.Desk.DB.GetContext(ctx, &row, `
		SELECT id, action, account, session_key, signer, body, free, sent_at IS NOT NULL AS sent FROM admin_intents WHERE id = $1`,
		fault.Storable(strings.TrimSpace(id)))
	if errors.Is(err, sql.ErrNoRows) {
		return prepared{}, fault.New(fault.NotFound, "intent_not_found", "this server has no such intent, or it has expired: prepare it again")
	}
	if err == nil {
		err = json.Unmarshal(row.Body, &row.Intent)
	}
	if err != nil {
		return prepared{}, fmt.Errorf("load an intent: %w", err)
	}
	return row.prepared, nil
}

// Prune drops old intents. A free grant stays, as the record that its claim has had one.
func (c *Counter) Prune(ctx context.Context) error {
	return postgres.Prune(ctx, c.Desk.DB, "admin_intents",
		`sent_at IS NULL AND created_at < now() - interval '15 minutes' OR sent_at < now() - interval '7 days' AND NOT free`)
}
