package watch

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/contracts/account"
)

// funds are what the chain says, at one block, of the accounts that the server lives on.
type funds struct {
	// now is that block's time.
	now uint64
	// fee is what the largest job's submit costs at that block's gas price.
	fee      *big.Int
	balances []balance
	// sponsorTokens is nil without a sponsor.
	sponsorTokens *big.Int
	sessions      []session
	// closed says why the escrow takes no hire, or is empty.
	closed string
}

type balance struct {
	holder
	gas *big.Int
}

// A session is a first-party listing's.
type session struct {
	account.Session
	slug   string
	holder holder
}

func (w *Watcher) readFunds(ctx context.Context) (funds, error) {
	at, err := w.cfg.Chain.Latest(ctx)
	if err != nil {
		return funds{}, err
	}
	price, err := w.cfg.Relay.GasPrice(ctx, at)
	if err != nil {
		return funds{}, err
	}
	f := funds{now: at.Time, fee: w.cfg.Worker.Fee(price)}

	batch, senders := w.cfg.Chain.Batch(at.Number), w.senders()
	relayGas, keeperGas := batch.Balance(senders[0].address), batch.Balance(senders[1].address)
	if err := batch.Run(ctx); err != nil {
		return funds{}, err
	}
	f.balances = []balance{{senders[0], relayGas.Value}, {senders[1], keeperGas.Value}}
	sponsor, sponsorKey := holder{role: "sponsor"}, w.cfg.Settings.Sponsor.Key.Private()
	if sponsorKey != nil {
		sponsor.address = crypto.PubkeyToAddress(sponsorKey.PublicKey)
	}
	purse, err := w.cfg.Escrow.Purse(ctx, at.Number, sponsor.address)
	if err != nil {
		return funds{}, err
	}
	f.closed = purse.Closed
	if sponsorKey != nil {
		f.balances, f.sponsorTokens = append(f.balances, balance{sponsor, purse.Gas}), purse.Tokens
	}

	for _, l := range w.cfg.Settings.Listings {
		s := session{slug: l.Slug, holder: holder{role: l.Slug + " agent", address: l.Provider.Common()}}
		key := crypto.PubkeyToAddress(l.SessionKey.Private().PublicKey)
		if s.Session, err = w.cfg.Accounts.ReadSession(ctx, at.Number, s.holder.address, key, w.cfg.Escrow.Commerce); err != nil {
			return funds{}, err
		}
		s.Session = s.Covering(f.fee)
		f.sessions = append(f.sessions, s)
	}
	return f, nil
}
