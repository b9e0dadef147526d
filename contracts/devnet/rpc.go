package devnet

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/hirehall/hirehall/contracts/chain"
)

// faucetAPI serves dev_fund.
type faucetAPI struct{ devnet *Devnet }

func (api faucetAPI) Fund(ctx context.Context, address string) (bool, error) {
	account, err := chain.ParseAddress(address)
	if err != nil {
		return false, err
	}
	return true, api.devnet.Fund(ctx, account)
}

// clockAPI serves dev_advance.
type clockAPI struct{ chain *Chain }

func (api clockAPI) Advance(by seconds) (bool, error) {
	return true, api.chain.Advance(uint64(by))
}

// seconds is a JSON number, as people type it, or a hex quantity, as libraries send it.
type seconds uint64

func (s *seconds) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*uint64)(s)) != nil && json.Unmarshal(data, (*hexutil.Uint64)(s)) != nil {
		return fmt.Errorf(`seconds must be a whole number such as 900 or "0x384", not %.40s`, data)
	}
	return nil
}
