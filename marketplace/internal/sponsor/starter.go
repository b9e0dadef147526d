package sponsor

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/hiring"
)

// Starter says what a new wallet is given, and what the sponsor keeps whoever
// asks. Addresses cost nothing to make, so the reserve is the real limit.
type Starter struct {
	Gas, Token               *big.Int
	ReserveGas, ReserveToken *big.Int
}

const (
	starterLabel = "starter funds "
	starterGas   = 150_000
)

var (
	errStarterOff = fault.New(fault.NotFound, "starter_funds_off", "this marketplace gives no starter funds")
	errGiven      = fault.New(fault.Conflict, "already_funded", "this address has had its starter funds, which are given once")
	errReserve    = fault.New(fault.Unavailable, "starter_funds_empty", "the starter funds have run out: use the testnet's faucet, or a sponsored hire")
)

// sequenceOf gives each address a nonce of its own in the sponsor's account, so
// the chain itself pays it only once, whatever the database forgets.
func sequenceOf(address common.Address) *big.Int {
	return new(big.Int).SetBit(address.Big(), 160, 1)
}

func (s *Sponsor) message(address common.Address) string {
	return fmt.Sprintf("Send starter funds to %s on chain %d.\nThis signature does nothing else.\nSite: %s", address, s.desk.Escrow.ChainID, s.site)
}

// StarterOffer returns what an address would be given, and the message for it to sign.
func (s *Sponsor) StarterOffer(ctx context.Context, addressText string) (api.StarterOffer, error) {
	address, at, err := s.applicant(ctx, addressText)
	if err != nil {
		return api.StarterOffer{}, err
	}
	offer := api.StarterOffer{Message: s.message(address), Gas: s.terms.Starter.Gas.String(), Token: s.terms.Starter.Token.String()}
	err = s.eligible(ctx, at, address)
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		offer.Reason = &refusal.Detail
		return offer, nil
	}
	offer.Available = err == nil
	return offer, err
}

// GiveStarter sends starter funds to an address that has signed for them. The grant has no Tx if 20 s were too few to mine it.
func (s *Sponsor) GiveStarter(ctx context.Context, addressText, signature string) (api.StarterGrant, error) {
	address, at, err := s.applicant(ctx, addressText)
	if err != nil {
		return api.StarterGrant{}, err
	}
	if raw, _ := hexutil.Decode(strings.TrimSpace(signature)); !chain.SignedByKey(address, s.message(address), raw) {
		return api.StarterGrant{}, fault.New(fault.Invalid, "invalid_signature",
			"the signature is not that of %s over the message from GET /api/v1/starter-funds?address=%[1]s", address)
	}
	if err := s.sendStarter(ctx, at, address); err != nil {
		return api.StarterGrant{}, err
	}

	grant := api.StarterGrant{Address: address.Hex(), Gas: s.terms.Starter.Gas.String(), Token: s.terms.Starter.Token.String()}
	err = await(ctx, func() (bool, error) {
		outcomes, err := s.desk.Intents.Outcomes(ctx, starterLabel+address.Hex())
		outcome := outcomes[starterLabel+address.Hex()]
		if outcome.Err != nil {
			return true, fault.New(fault.Unavailable, "sponsor_failed", "the transfer failed: %v", outcome.Err)
		}
		if outcome.Hash != (common.Hash{}) {
			grant.Tx = new(outcome.Hash.Hex())
		}
		return grant.Tx != nil, err
	})
	return grant, err
}

func (s *Sponsor) applicant(ctx context.Context, text string) (address common.Address, at chain.Block, err error) {
	if s.terms.Starter == nil {
		return address, at, errStarterOff
	}
	if address, err = hiring.ParseAddress("address", text); err == nil {
		at, err = s.desk.Chain.Latest(ctx)
	}
	return address, at, err
}

func (s *Sponsor) sendStarter(ctx context.Context, at chain.Block, address common.Address) error {
	intent, err := s.intent(ctx, at, starterLabel+address.Hex(), sequenceOf(address), starterGas)
	if err != nil {
		return err
	}
	intent.Once = true
	intent.Calls = append(callsOf(s.desk.Escrow.Transfer(address, s.terms.Starter.Token)), account.Call{To: address, Value: s.terms.Starter.Gas})

	// Waiting here, and not for the database's lock, keeps a crowd from taking every connection.
	s.giving.Lock()
	defer s.giving.Unlock()
	return postgres.InTx(ctx, s.desk.DB, func(tx *sqlx.Tx) error {
		if err := postgres.Lock(ctx, tx, "starter funds"); err != nil {
			return err
		}
		if err := s.eligible(ctx, at, address); err != nil {
			return err
		}
		err := s.desk.Intents.Send(ctx, at, intent)
		if failure, ok := errors.AsType[*account.Failure](err); ok {
			return fault.New(fault.Unavailable, "sponsor_failed", "the transfer would fail with %s", failure.Name)
		}
		return err
	})
}

// eligible returns why an address gets nothing, or nil. It counts the grants that the block does not show yet.
func (s *Sponsor) eligible(ctx context.Context, at chain.Block, address common.Address) error {
	b := s.desk.Chain.Batch(at.Number)
	nonce := account.Nonce(b, s.address, sequenceOf(address))
	if err := b.Run(ctx); err != nil {
		return err
	}
	own, err := s.desk.Intents.Unseen(ctx, at, starterLabel+address.Hex())
	if err != nil {
		return err
	}
	if own > 0 || nonce.Value.Cmp(account.FirstNonce(sequenceOf(address))) != 0 {
		return errGiven
	}

	unseen, err := s.desk.Intents.Unseen(ctx, at, starterLabel)
	if err != nil {
		return err
	}
	purse, err := s.desk.Escrow.Purse(ctx, at.Number, s.address)
	if err != nil {
		return err
	}
	priced, err := s.intent(ctx, at, "", nil, starterGas)
	if err != nil {
		return err
	}
	leaves := func(held, each, reserve *big.Int) bool {
		given := new(big.Int).Mul(each, big.NewInt(unseen+1))
		return held.Cmp(given.Add(given, reserve)) >= 0
	}
	terms := s.terms.Starter
	if !leaves(purse.Tokens, terms.Token, terms.ReserveToken) || !leaves(purse.Gas, priced.Fee.Add(priced.Fee, terms.Gas), terms.ReserveGas) {
		return errReserve
	}
	return nil
}
