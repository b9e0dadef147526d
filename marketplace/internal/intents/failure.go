package intents

import (
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/relay"
)

const (
	expired   = "IntentExpired"
	nonceUsed = "InvalidNonce"
)

// explain puts the name of an [account.Failure] in plain words.
func explain(name string) error {
	code, detail := "intent_failed", "one of its calls is refused, with "+name+": check the account's balance, and that the recipient takes transfers"
	switch name {
	case expired:
		code, detail = "intent_expired", "the intent has expired: prepare it again"
	case nonceUsed:
		code, detail = "nonce_used", "the intent's nonce is used, by another intent or by this one sent from elsewhere, so it may have run: look at the account, and prepare it again if need be"
	case "VerificationError":
		code, detail = "signature_refused", "the account does not accept the signature: the signer is no longer its admin, the signer's own code refuses it, "+
			"or the address has sent a transaction or changed its delegation since the intent was prepared"
	case "PaymentError":
		code, detail = "too_little", "the account no longer has the gas money for the fee"
	case "KeyDoesNotExist":
		code, detail = "nothing_to_revoke", "the session key has been revoked since the intent was prepared"
	}
	return fault.New(fault.Conflict, code, "%s", detail)
}

// show is for an outcome that is [known].
func show(o relay.Outcome) api.IntentOutcome {
	shown := api.IntentOutcome{Status: api.IntentOutcomeStatusDone}
	if o.Hash != (common.Hash{}) {
		shown.Tx = new(o.Hash.Hex())
	}
	if o.Err == nil {
		return shown
	}
	reason := o.Err.Error()
	if failure, ok := errors.AsType[*account.Failure](o.Err); ok {
		if reason = explain(failure.Name).Error(); failure.Charged {
			reason += " (the fee was paid)"
		}
	}
	shown.Status, shown.Reason = api.IntentOutcomeStatusFailed, &reason
	return shown
}
