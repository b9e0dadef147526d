package provider

import (
	"context"
	"fmt"
	"math/big"
	"path/filepath"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/provision"
	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
)

// What an address should hold, in gas at the present price.
const (
	// workingGas pays for a grant, and for enough jobs that the balance earns no warning.
	workingGas = 20_000_000
	// A registration stores and logs its URI.
	registrationGas, gasPerURIByte = 300_000, 1000
)

// SetUp does whatever the agent still lacks to be hireable, and reports as [Provider.Status] does.
func (p *Provider) SetUp(ctx context.Context, details Details, terms Terms) (ready bool, err error) {
	if _, err := terms.parse(); err != nil {
		return false, err
	}
	if err := details.readSchema(ctx, p.con); err != nil {
		return false, err
	}
	if err := p.connect(ctx); err != nil {
		return false, err
	}
	if err := p.openKeys(ctx); err != nil {
		return false, err
	}
	var request api.ListingRequest
	if p.memory.Agent == "" {
		if err := p.identify(ctx, &details, &request); err != nil {
			return false, err
		}
	}
	if err := p.claim(ctx); err != nil {
		return false, err
	}
	p.con.Progressf("Claimed agent %s.", p.memory.Agent)
	listing, err := p.list(ctx, details, request)
	if err != nil {
		return false, err
	}
	if listing.Session != nil {
		if err := p.equip(ctx, listing, terms); err != nil {
			return false, err
		}
	}
	if listing.Test == nil || !listing.Test.Passed {
		if _, err := p.test(ctx); err != nil {
			return false, err
		}
	}
	r, err := p.report(ctx)
	return !slices.ContainsFunc(r.Listing.Checklist, func(check api.Check) bool {
		return !check.Passed && (check.Name != "listed" || !r.Listing.Paused) // a pause was asked for
	}), err
}

// openKeys also notes where they are, for later commands.
func (p *Provider) openKeys(ctx context.Context) (err error) {
	if err := p.unlockOrMake(ctx); err != nil {
		return err
	}
	if err := p.unlockOwner(ctx); err != nil {
		return err
	}
	for noted, given := range map[*string]string{&p.memory.Keystore: p.cfg.Keystore, &p.memory.OwnerKeystore: p.cfg.OwnerKeystore} {
		if given != "" {
			if *noted, err = filepath.Abs(given); err != nil {
				return err
			}
		}
	}
	return nil
}

// identify finds the owner's identity, or registers one. It fills the request first, so that a mistake costs no gas.
func (p *Provider) identify(ctx context.Context, details *Details, request *api.ListingRequest) error {
	at, owner := p.memory.Contracts, addressOf(p.owner)
	if at.Identity == (common.Address{}) {
		return fmt.Errorf("the server reads no registry on chain %d: register on a chain that it does read, and name the identity with --agent", at.ChainID)
	}
	registry := provision.Network{Client: p.client, Identity: at.Identity}
	block, err := p.client.BlockNumber(ctx)
	if err != nil {
		return err
	}
	id, err := registry.FindIdentity(ctx, block, owner)
	if err != nil {
		return err
	}
	if id != nil {
		p.memory.Agent = agentref.Format(at.ChainID, *id)
		p.con.Progressf("%s has already registered agent %s.", owner, p.memory.Agent)
		return nil
	}

	if err := p.fill(ctx, *details, request); err != nil {
		return err
	}
	uri := provision.RegistrationURI(request.Name, request.Description, "")
	gas := registrationGas + gasPerURIByte*uint64(len(uri))
	if p.owner == p.key && request.Mode != api.ListingRequestModeNegotiated {
		gas += 2 * workingGas // so that one transfer is enough, even if the price rises
	}
	if err := p.awaitFunds(ctx, owner, gas); err != nil {
		return err
	}
	if err := p.agree(ctx, fmt.Sprintf("Register %q as an identity of %s? Its name and description go on chain.", request.Name, owner)); err != nil {
		return err
	}
	p.con.Progressf("Registering.")
	number, err := registry.Register(ctx, p.owner, uri)
	if err != nil {
		return fmt.Errorf("register: %w", err)
	}
	p.memory.Agent = agentref.Format(at.ChainID, number)
	p.con.Progressf("Registered agent %s.", p.memory.Agent)
	return nil
}

// awaitFunds returns once an address can pay for some gas.
func (p *Provider) awaitFunds(ctx context.Context, address common.Address, gas uint64) error {
	price, err := p.client.GasPrice(ctx)
	if err != nil {
		return err
	}
	for told := false; ; told = true {
		block, err := p.client.BlockNumber(ctx)
		if err != nil {
			return err
		}
		purse, err := p.escrow.Purse(ctx, block, address)
		if err != nil {
			return err
		}
		lack := new(big.Int).Sub(times(price, gas), purse.Gas)
		if lack.Sign() <= 0 {
			return nil
		}
		if !told {
			p.con.Progressf("Send at least %s to %s on chain %d, for gas.", human.Coins(lack.String()), address, p.escrow.ChainID)
			if p.network.Demo && p.agree(ctx, "This is a devnet. Take demo funds?") == nil {
				p.con.Progressf("Taking demo funds.")
				if err := p.server.Fund(ctx, address.Hex()); err != nil {
					return err
				}
				continue
			}
			p.con.Progressf("Waiting for it. You may stop, and run this command again later.")
		}
		if err := pause(ctx); err != nil {
			return fmt.Errorf("wait for funds at %s: %w", address, err)
		}
	}
}

// equip funds the account and grants the session, as far as either is lacking.
func (p *Provider) equip(ctx context.Context, listing api.Listing, terms Terms) error {
	state := listing.Session.State
	granted := state == api.SessionStateActive || state == api.SessionStateExhausted || state == api.SessionStateUnfunded
	if !granted || state == api.SessionStateUnfunded {
		if err := p.awaitFunds(ctx, addressOf(p.key), workingGas); err != nil {
			return err
		}
	}
	if !granted {
		_, err := p.grant(ctx, api.IntentRequestActionGrant, terms)
		return err
	}
	if terms.Admin != "" {
		held, err := p.server.Account(ctx, addressOf(p.key).Hex())
		if err != nil {
			return err
		}
		if !slices.Contains(held.Admins, common.HexToAddress(terms.Admin).Hex()) {
			_, err := p.grant(ctx, api.IntentRequestActionRenew, terms)
			return err
		}
	}
	if terms != (Terms{}) {
		p.con.Progressf("The session is already granted, and stays as it is. `%s` changes it.", p.command("renew"))
	}
	return nil
}
