package provider

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/internal/human"
)

// ErrUnsettled means that something signed has left this machine, and is not
// known to have failed. To repeat the command may do the thing twice.
var ErrUnsettled = errors.New("do not repeat this command before you have checked the account")

var errNonceUsed = errors.New("the intent may have run")

// doubtPatience bounds the reads that explain an error, which are made even after an interrupt.
const doubtPatience = 10 * time.Second

// doubt says what the chain shows of a signed intent that was not seen to succeed.
// Whoever has seen one can send it, and our copy then fails although it ran.
func (p *Provider) doubt(ctx context.Context, in account.Intent, cause error) error {
	if failure, ok := errors.AsType[*account.Failure](cause); ok && failure.Charged || errors.Is(cause, ErrUnsettled) {
		return cause
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), doubtPatience)
	defer cancel()
	s, err := p.readState(ctx)
	used := false
	if err == nil && s.Delegated {
		b := p.client.Batch(s.at.Number)
		next := account.Nonce(b, in.Account, new(big.Int).Rsh(in.Nonce, 64))
		err = b.Run(ctx)
		used = err == nil && next.Value.Cmp(in.Nonce) > 0
	}
	switch {
	case err != nil:
		return fmt.Errorf("%w. Whether the intent ran is unknown (%w), so %w", cause, err, ErrUnsettled)
	case used:
		return fmt.Errorf("%w: its nonce is used, and anyone who saw it could have sent it (%w). %s now holds %s and %s: %w",
			errNonceUsed, cause, s.address, p.tokens(s.purse.Tokens.String()), human.Coins(s.purse.Gas.String()), ErrUnsettled)
	}
	return fmt.Errorf("%w. The node shows that the intent has not run, but it can be sent until %s, so %w", cause, moment(in.Expiry), ErrUnsettled)
}
