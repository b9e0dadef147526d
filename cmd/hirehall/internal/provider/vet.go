package provider

import (
	"bytes"
	"encoding/json"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
)

const (
	// clockSlack is how many seconds the server's view of the chain's time may differ from ours.
	clockSlack = 600
	// A fee may be for maxIntentGas at the node's price. The largest intent takes about half of that.
	maxIntentGas = 2_000_000
)

// A proposal is the part of an intent that a server chooses. None of it is trusted.
type proposal struct {
	calls               []account.Call
	fee                 *big.Int
	combinedGas, expiry uint64
	// hourlyCap is the server's suggestion, or nil.
	hourlyCap *big.Int
	digest    []byte
}

func readProposal(prepared api.PreparedIntent) (proposal, error) {
	var typed apitypes.TypedData
	var fields struct {
		Message struct {
			Calls []struct {
				To    common.Address
				Value math.HexOrDecimal256
				Data  hexutil.Bytes
			}
			PaymentMaxAmount    math.HexOrDecimal256
			CombinedGas, Expiry math.HexOrDecimal64
		}
	}
	unreadable := distrust("the server's typed data is not an intent")
	if json.Unmarshal(prepared.TypedData, &typed) != nil || json.Unmarshal(prepared.TypedData, &fields) != nil {
		return proposal{}, unreadable
	}
	m := fields.Message
	digest, _, err := apitypes.TypedDataAndHash(typed)
	o := proposal{fee: (*big.Int)(&m.PaymentMaxAmount), combinedGas: uint64(m.CombinedGas), expiry: uint64(m.Expiry), digest: digest}
	if err != nil || o.fee.Sign() < 0 {
		return proposal{}, unreadable
	}
	for _, call := range m.Calls {
		o.calls = append(o.calls, account.Call{To: call.To, Value: (*big.Int)(&call.Value), Data: call.Data})
	}
	if prepared.Cap != nil {
		o.hourlyCap, _ = math.ParseBig256(*prepared.Cap)
	}
	return o, nil
}

// vet returns our own copy of a proposed intent, and its digest. It fails unless
// the server's is that very intent: the calls that were asked for, and nothing else.
func (p *Provider) vet(s state, o proposal, calls []account.Call, delegation *api.Authorization) (account.Intent, []byte, error) {
	in := account.Intent{Account: s.address, Calls: calls, Nonce: s.Nonce, Fee: o.fee, CombinedGas: o.combinedGas, Expiry: o.expiry}
	text, err := p.accounts.TypedData(in)
	if err != nil {
		return in, nil, err
	}
	ours, err := readProposal(api.PreparedIntent{TypedData: text})
	at := p.memory.Contracts
	switch {
	case err != nil:
	case !slices.EqualFunc(o.calls, ours.calls, sameCall):
		err = distrust("the calls in the server's intent are not those that you asked for")
	case o.expiry <= s.at.Time || o.expiry > s.at.Time+clockSlack:
		err = distrust("the server's intent does not expire within the next %d minutes", clockSlack/60)
	case o.combinedGas > maxIntentGas || o.fee.Cmp(times(s.gasPrice, maxIntentGas)) > 0:
		err = distrust("the server's fee of %s, for %d gas, is far above the cost", human.Coins(o.fee.String()), o.combinedGas)
	case !bytes.Equal(o.digest, ours.digest):
		err = distrust("the server's intent has another domain, account, nonce, payer or fee token than is due, or has pre-calls or transfers")
	case s.Delegated != (delegation == nil):
		err = distrust("the server and the chain disagree on whether %s is an account", s.address)
	case delegation != nil && (delegation.ChainID != at.ChainID || !strings.EqualFold(delegation.Address, at.Proxy.Hex()) || delegation.Nonce != s.TxCount):
		err = distrust("the server's authorisation is not for the account code %s on chain %d, at nonce %d", at.Proxy, at.ChainID, s.TxCount)
	}
	return in, ours.digest, err
}

func sameCall(a, b account.Call) bool {
	return a.To == b.To && a.Value.Cmp(b.Value) == 0 && bytes.Equal(a.Data, b.Data)
}

// grantedUntil returns the expiry in a proposal's first call of authorize, or 0.
func (o proposal) grantedUntil() uint64 {
	// The expiry is the key's first field, after the selector and the key's offset.
	const start, end = 4 + 32, 4 + 64
	selector := account.Grant{}.Calls()[0].Data[:4]
	for _, call := range o.calls {
		if len(call.Data) >= end && bytes.HasPrefix(call.Data, selector) {
			return new(big.Int).SetBytes(call.Data[start:end]).Uint64()
		}
	}
	return 0
}
