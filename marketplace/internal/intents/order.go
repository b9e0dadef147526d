package intents

import (
	"cmp"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/hiring"
)

// An order is a request that has been read. Whatever was left out is zero.
type order struct {
	agent                      string
	action                     api.IntentRequestAction
	account, signer, admin, to common.Address
	jobsPerHour, days          int
	hourlyCap, amount          *big.Int
	gasMoney                   bool
}

func parseOrder(r api.IntentRequest) (order, error) {
	o := order{
		agent: r.Agent, action: r.Action, gasMoney: orZero(r.Asset) == api.IntentRequestAssetGas,
		jobsPerHour: orZero(r.JobsPerHour), days: orZero(r.Days),
	}
	return o, cmp.Or(
		checkFields(r),
		parseAddress("account", r.Account, &o.account), parseAddress("signer", r.Signer, &o.signer),
		parseAddress("admin", r.Admin, &o.admin), parseAddress("to", r.To, &o.to),
		parseAmount("cap", r.Cap, &o.hourlyCap), parseAmount("amount", r.Amount, &o.amount),
	)
}

// checkFields refuses a field that would be ignored, since its sender expects it to count.
func checkFields(r api.IntentRequest) error {
	grants := r.Action == api.IntentRequestActionGrant || r.Action == api.IntentRequestActionRenew
	withdraws := r.Action == api.IntentRequestActionWithdraw
	var mistake string
	switch {
	case !grants && (r.JobsPerHour != nil || r.Cap != nil || r.Days != nil || r.Admin != nil):
		mistake = "jobsPerHour, cap, days and admin are only for grant and renew"
	case !withdraws && (r.Asset != nil || r.To != nil || r.Amount != nil):
		mistake = "asset, to and amount are only for withdraw"
	case r.JobsPerHour != nil && r.Cap != nil:
		mistake = "give jobsPerHour or cap, not both"
	case withdraws && r.To == nil:
		mistake = "withdraw needs to: the address that receives the money"
	default:
		return nil
	}
	return fault.New(fault.Invalid, "invalid_request", "%s", mistake)
}

func parseAddress(field string, text *string, into *common.Address) (err error) {
	if text == nil {
		return nil
	}
	if *into, err = hiring.ParseAddress(field, *text); err == nil && *into == (common.Address{}) {
		return fault.New(fault.Invalid, "invalid_address", "%s: the zero address is nobody's", field)
	}
	return err
}

func parseAmount(field string, text *string, into **big.Int) error {
	if text == nil {
		return nil
	}
	n, ok := new(big.Int).SetString(strings.TrimSpace(*text), 10)
	if !ok || n.Sign() <= 0 || n.BitLen() > 256 {
		return fault.New(fault.Invalid, "invalid_amount", "%s: %.80q is not a whole number of the smallest unit, above 0 and below 2^256", field, *text)
	}
	*into = n
	return nil
}

func orZero[T any](value *T) (zero T) {
	if value == nil {
		return zero
	}
	return *value
}
