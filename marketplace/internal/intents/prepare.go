package intents

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/core/types"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
)

// intentLife is how many seconds a prepared intent stays valid.
const intentLife = 300

// The parts of an intent's CombinedGas. They are tight, because the fee covers all of it.
const (
	baseGas   = 130_000 // the signature, the nonce and the fee
	grantGas  = 280_000
	adminGas  = 130_000
	revokeGas = 70_000
	sendGas   = 90_000
)

// A draft is an intent in the making, with what one block shows of its account.
type draft struct {
	*Counter
	order    order
	listing  listings.Listing
	at       chain.Block
	overview account.Overview
	gasPrice *big.Int
	// spare is the account's gas money, less the fees that are on their way.
	spare, tokens *big.Int

	intent    account.Intent
	hourlyCap *string
	summary   []string
}

// Prepare builds and stores an intent for an account's admin to sign. The token may be empty.
func (c *Counter) Prepare(ctx context.Context, token string, request api.IntentRequest) (api.PreparedIntent, error) {
	d, err := c.newDraft(ctx, token, request)
	if err != nil {
		return api.PreparedIntent{}, err
	}
	switch d.order.action {
	case api.IntentRequestActionGrant, api.IntentRequestActionRenew:
		err = d.grant(ctx)
	case api.IntentRequestActionRevoke:
		err = d.revoke(ctx)
	case api.IntentRequestActionWithdraw:
		err = d.withdraw()
	}
	if err != nil {
		return api.PreparedIntent{}, err
	}
	return d.finish(ctx)
}

func (c *Counter) newDraft(ctx context.Context, token string, request api.IntentRequest) (d *draft, err error) {
	d = &draft{Counter: c}
	if d.order, err = parseOrder(request); err != nil {
		return nil, err
	}
	if d.at, err = c.Desk.Chain.Latest(ctx); err != nil {
		return nil, err
	}
	if d.listing, err = c.subject(ctx, d.at, token, d.order); err != nil {
		return nil, err
	}
	if err := d.read(ctx); err != nil {
		return nil, err
	}

	address := d.listing.Provider
	d.order.signer = cmp.Or(d.order.signer, address)
	switch {
	case d.overview.Foreign:
		return nil, fault.New(fault.Conflict, "not_an_account", "%s runs other code than the supported account: use a fresh address", address)
	case d.order.signer != address && !slices.Contains(d.overview.Admins, d.order.signer):
		return nil, fault.New(fault.Forbidden, "wrong_signer", "%s is not an admin of account %s: sign with one that is, or with the account's own key", d.order.signer, address)
	}
	d.intent = account.Intent{Account: address, Nonce: d.overview.Nonce, CombinedGas: baseGas, Expiry: d.at.Time + intentLife}
	if !d.overview.Delegated {
		d.intent.Authorizations = []types.SetCodeAuthorization{c.Accounts.Delegation(d.overview.TxCount)}
		d.say("Makes %s an account.", address)
	}
	return d, nil
}

func (d *draft) read(ctx context.Context) (err error) {
	address := d.listing.Provider
	if d.overview, err = d.Accounts.ReadOverview(ctx, d.at.Number, address); err != nil {
		return err
	}
	if d.gasPrice, err = d.Desk.Intents.GasPrice(ctx, d.at); err != nil {
		return err
	}
	purse, err := d.Desk.Escrow.Purse(ctx, d.at.Number, address)
	if err != nil {
		return err
	}
	uncharged, err := d.Desk.Intents.Uncharged(ctx, d.at, address)
	if err != nil {
		return err
	}
	d.spare, d.tokens = new(big.Int).Sub(purse.Gas, uncharged), purse.Tokens
	return nil
}

func (d *draft) add(gas uint64, calls ...account.Call) {
	d.intent.CombinedGas += gas
	d.intent.Calls = append(d.intent.Calls, calls...)
}

func (d *draft) say(format string, args ...any) {
	d.summary = append(d.summary, fmt.Sprintf(format, args...))
}

// fee covers the transaction's whole gas limit, since a recipient or an admin's code may burn
// it all. An eighth is added, for a price that rises while the admin signs.
func (d *draft) fee() (*big.Int, error) {
	gas, err := d.Accounts.GasLimit(d.intent)
	return times(d.gasPrice, int64(gas+gas/8)), err
}

// finish prices the intent and stores it. An account that cannot pay still gets one, with no fee, for a wallet to send.
func (d *draft) finish(ctx context.Context) (api.PreparedIntent, error) {
	fee, err := d.fee()
	if err != nil {
		return api.PreparedIntent{}, err
	}
	p := prepared{ID: rand.Text(), Action: d.order.action, Account: d.intent.Account, SessionKey: d.listing.SessionKey, Signer: d.order.signer}
	if d.spare.Cmp(fee) >= 0 {
		d.say("The account pays the relay %s.", coins(fee))
	} else {
		if p.Free = p.Action == api.IntentRequestActionGrant && !d.listing.Granted; p.Free {
			d.say("The account pays nothing: the relay pays for one first grant, while its daily allowance lasts.")
		} else {
			d.say("The account cannot pay the relay's fee of %s, so a wallet must send this.", coins(fee))
		}
		fee = new(big.Int)
	}
	p.Intent = d.intent
	p.Intent.Fee = fee

	shown := api.PreparedIntent{
		Intent: p.ID, Summary: strings.Join(d.summary, " "), Account: p.Account.Hex(), Fee: fee.String(), Cap: d.hourlyCap, ExpiresAt: timeOf(p.Intent.Expiry),
	}
	for _, auth := range p.Intent.Authorizations {
		shown.Authorization = &api.Authorization{ChainID: auth.ChainID.Uint64(), Address: auth.Address.Hex(), Nonce: auth.Nonce}
	}
	if shown.TypedData, err = d.Accounts.TypedData(p.Intent); err != nil {
		return api.PreparedIntent{}, err
	}
	return shown, d.store(ctx, p)
}

func times(amount *big.Int, n int64) *big.Int { return new(big.Int).Mul(amount, big.NewInt(n)) }

func coins(wei *big.Int) string {
	return human.Units(wei.String(), human.CoinDecimals) + " in gas money"
}

func timeOf(unix uint64) time.Time { return time.Unix(int64(unix), 0).UTC() }
