// Package watch tells how a server is doing: in sentences for /health, and in
// figures for Prometheus. Both come from the same readings of the database and
// the chain, so any process can give them, and neither waits long for either.
package watch

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/duty"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/relay"
)

// patience is how long an answer waits for its readings.
const patience = 2 * time.Second

// Config is what is watched.
type Config struct {
	Settings      config.Config
	DB            *sqlx.DB
	Chain         *chain.Client
	Escrow        *escrow.Escrow
	Relay, Keeper *relay.Sender
	Worker        *agents.Worker
	Accounts      *account.System
	Duties        *duty.Roster
}

// A Watcher reads only when it is asked. It is safe for concurrent use.
type Watcher struct {
	cfg      Config
	stopping atomic.Bool
	position *reading[ledger.Position]
	books    *reading[books]
	funds    *reading[funds]
}

// New returns a watcher, and notes the roster's duties in the database.
func New(ctx context.Context, cfg Config) (*Watcher, error) {
	w := &Watcher{cfg: cfg}
	where := func(ctx context.Context) (ledger.Position, error) { return ledger.Where(ctx, cfg.DB) }
	w.position = &reading[ledger.Position]{read: where, fresh: 100 * time.Millisecond, usable: patience}
	w.books = &reading[books]{read: w.readBooks, fresh: 100 * time.Millisecond, usable: patience}
	w.funds = &reading[funds]{read: w.readFunds, fresh: 3 * time.Second, usable: time.Minute}
	return w, w.enrolDuties(ctx)
}

// Stopping makes the server not ready from now on.
func (w *Watcher) Stopping() { w.stopping.Store(true) }

// look takes both readings at once, so that a hung node does not hide the database's.
func (w *Watcher) look(ctx context.Context) (outcome[books], outcome[funds]) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	w.funds.refresh(ctx)
	return w.books.get(ctx), w.funds.get(ctx)
}

// senders are the accounts that send transactions, by role.
func (w *Watcher) senders() []holder {
	return []holder{{role: "relay", address: w.cfg.Relay.Address()}, {role: "keeper", address: w.cfg.Keeper.Address()}}
}

// A holder is an account that needs gas money.
type holder struct {
	role    string
	address common.Address
}
