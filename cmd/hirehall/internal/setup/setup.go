// Package setup takes an operator from nothing to a config that can be served.
//
// Its only records are the config, the keystores and the chain. Each key is on
// disk before anything depends on it, so a run may be killed at any point.
package setup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/keyfile"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/contracts/provision"
)

// Options are what both setting up and withdrawing need.
type Options struct {
	// Keys is the keystores' folder; empty means admin-keys, beside the config.
	Config, Keys, PasswordFile string
	// Yes sends without asking. Wait waits for funds, in place of [ErrNeedsFunds].
	Yes, Wait bool
	// TrustUnconfirmed accepts a preset's contracts that their makers have not confirmed. Yes does not.
	TrustUnconfirmed bool
	// Program is how the user runs this program.
	Program string
	Log     *slog.Logger
}

// Answers are what a new config is made from. What they leave out is asked for.
type Answers struct {
	PublicURL, Mainnet, PublicRPC string
	Chain, MarketChain            uint64
	RPCs, MarketRPCs              []string
	// Settings are further ones, each as table.name=text, and Examples are each slug=target.
	Settings, Examples []string
	// Price is in whole tokens; empty means 1.
	Price                      string
	NoSponsor, AllowPrivateURL bool
	// Days is how long a grant lasts.
	Days int
}

type run struct {
	Options
	con  *console.Console
	keys *keyFolder

	draft *config.Draft
	// saved is the text on disk.
	saved string
	cfg   config.Config

	escrow  *escrow.Escrow
	network provision.Network
}

// Run does whatever the config and the chain still lack.
func Run(ctx context.Context, con *console.Console, opts Options, answers Answers) error {
	if answers.Days < 1 || answers.Days > 3650 {
		return errors.New("--days must be from 1 to 3650")
	}
	return with(con, opts, func(r *run) error {
		if err := r.open(); errors.Is(err, fs.ErrNotExist) {
			r.draft = &config.Draft{Path: r.Config, Text: header}
		} else if err != nil {
			return err
		}
		if err := r.configure(ctx, answers); err != nil {
			return err
		}
		if err := r.provision(ctx, answers.Days); err != nil {
			return err
		}
		return r.conclude(ctx)
	})
}

// with gives a run the config to itself.
func with(con *console.Console, opts Options, do func(*run) error) error {
	if opts.Keys == "" {
		opts.Keys = filepath.Join(filepath.Dir(opts.Config), "admin-keys")
	}
	if target, err := filepath.EvalSymlinks(opts.Config); err == nil {
		opts.Config = target
	}
	if err := os.MkdirAll(filepath.Dir(opts.Config), 0o700); err != nil {
		return err
	}
	lock := flock.New(opts.Config + ".lock")
	defer lock.Close()
	if free, err := lock.TryLock(); err != nil {
		return fmt.Errorf("lock the config: %w", err)
	} else if !free {
		return fmt.Errorf("another setup is working on %s: let it finish", opts.Config)
	}
	r := &run{Options: opts, con: con, keys: newKeyFolder(opts.Keys, keyfile.NewRing(con, opts.PasswordFile))}
	err := do(r)
	if r.network.Client != nil {
		r.network.Client.Close()
	}
	return err
}

func (r *run) open() (err error) {
	if r.draft, err = config.OpenDraft(r.Config); err != nil {
		return err
	}
	r.saved = r.draft.Text
	return r.add()
}

// add adds settings to the draft, and reads it again.
func (r *run) add(settings ...config.Setting) (err error) {
	for _, s := range settings {
		if err := r.draft.Add(s); err != nil {
			return err
		}
	}
	r.cfg, err = r.draft.Config(r.Log)
	r.Log = slog.New(slog.DiscardHandler) // its warnings would be the same each time
	return err
}

func (r *run) save() error {
	if r.draft.Text == r.saved {
		return nil
	}
	if err := r.checkUnedited(); err != nil {
		return err
	}
	if err := keyfile.Save(r.Config, []byte(r.draft.Text), os.Rename); err != nil {
		return err
	}
	r.saved = r.draft.Text
	return nil
}

func (r *run) checkUnedited() error {
	if now, err := config.OpenDraft(r.Config); err == nil && now.Text != r.saved {
		return fmt.Errorf("%s was edited meanwhile, and is left as it is: run setup again", r.Config)
	}
	return nil
}

// connect checks the escrow chain and its contracts before anything is signed.
func (r *run) connect(ctx context.Context) (err error) {
	if err := r.confirmContracts(ctx); err != nil {
		return err
	}
	e, n := r.cfg.Escrow, &r.network
	if n.Client, err = chain.Dial(e.RPCURLs...); err == nil {
		err = n.Client.Expect(ctx, e.ChainID)
	}
	if err != nil {
		return fmt.Errorf("escrow.rpc_urls: %w", err)
	}
	if r.escrow, err = escrow.Connect(ctx, n.Client, e.Deployment()); err != nil {
		return err
	}
	if n.Accounts, err = account.Open(ctx, n.Client, e.Accounts()); err != nil {
		return err
	}
	n.Commerce = e.Commerce.Common()
	return r.readGasPrice(ctx)
}

// readGasPrice sets what the payer offers from now on.
func (r *run) readGasPrice(ctx context.Context) error {
	e := r.cfg.Escrow
	price, err := r.network.Client.GasPrice(ctx)
	if err != nil {
		return err
	}
	if price.Cmp(e.MaxGasPrice.Big()) > 0 {
		return fmt.Errorf("gas costs %s wei, which is over escrow.max_gas_price: try later, or raise that", price)
	}
	r.network.GasPrice = slices.MaxFunc([]*big.Int{price, e.MinGasPrice.Big()}, (*big.Int).Cmp)
	return nil
}

// conclude says what is left for the operator.
func (r *run) conclude(ctx context.Context) error {
	result := struct {
		Config string                `json:"config"`
		Agents map[string]config.Ref `json:"agents"`
		Needs  []need                `json:"needs"`
	}{r.Config, map[string]config.Ref{}, []need{}}
	for _, l := range r.cfg.Listings {
		result.Agents[l.Slug] = l.Agent
		r.con.Printf("The %s agent is %s, and is paid at %s.", l.Slug, l.Agent, l.Provider.Common())
	}
	block, err := r.network.Client.BlockNumber(ctx)
	if err != nil {
		return err
	}
	if needs, err := r.sponsorNeeds(ctx, block); err != nil {
		return err
	} else if needs != nil {
		result.Needs = needs
		r.con.Printf("%s", needs[0].Advice)
	}
	if _, err := os.Stat(r.Keys); err == nil {
		r.con.Printf("\nThe keys in %s control the agents' earnings, and the server never reads them. Back them up, and move them off the server.", r.Keys)
	}
	r.con.Printf("\nAll is set up. Next:\n\n  %[1]s serve --config %[2]q\n  %[1]s doctor --config %[2]q", r.Program, r.Config)
	return r.con.Document(result)
}

// confirm lists what is about to be sent, and asks.
func (r *run) confirm(ctx context.Context, steps []step) error {
	r.con.Progressf("On chain %d, this will:", r.cfg.Escrow.ChainID)
	for _, s := range steps {
		r.con.Progressf("  %s", s.deed)
	}
	if !r.Yes && !r.con.Confirm(ctx, "Go on?") {
		return errors.New("nothing was sent: answer yes, or give --yes")
	}
	return nil
}

// confirmContracts asks apart from the rest, since whoever wrote --yes into a script may never see a warning.
func (r *run) confirmContracts(ctx context.Context) error {
	unconfirmed := r.cfg.Escrow.Unconfirmed()
	if unconfirmed == nil {
		return nil
	}
	r.con.Progressf("The preset %s rest on third parties' reports, and would control the accounts: check them with their makers first.", strings.Join(unconfirmed, " and "))
	if !r.TrustUnconfirmed && (r.Yes || !r.con.Confirm(ctx, "Trust them with the accounts' money?")) {
		return errors.New("nothing was sent: once you have checked those addresses, give --trust-unconfirmed-contracts, which --yes does not imply")
	}
	return nil
}
