package chain

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
)

// Why a node turned a transaction down. After any other error from
// [Client.SendRaw], it may or may not have been taken.
var (
	ErrNonceUsed   = errors.New("the nonce is used")
	ErrUnderpriced = errors.New("the gas price is too low")
	ErrNoFunds     = errors.New("the sender cannot pay for gas")
	ErrInvalidTx   = errors.New("the transaction can never be mined")
)

type callArgs struct {
	From           common.Address               `json:"from,omitzero"`
	To             *common.Address              `json:"to,omitempty"`
	Data           hexutil.Bytes                `json:"data,omitempty"`
	Value          *hexutil.Big                 `json:"value,omitempty"`
	Gas            hexutil.Uint64               `json:"gas,omitempty"`
	Authorizations []types.SetCodeAuthorization `json:"authorizationList,omitempty"`
}

func argsOf(msg ethereum.CallMsg) callArgs {
	return callArgs{msg.From, msg.To, msg.Data, (*hexutil.Big)(msg.Value), hexutil.Uint64(msg.Gas), msg.AuthorizationList}
}

// Call runs a message on the latest block without sending it.
func (c *Client) Call(ctx context.Context, msg ethereum.CallMsg) ([]byte, error) {
	var answer hexutil.Bytes
	err := c.Request(ctx, &answer, "eth_call", argsOf(msg), "latest")
	return answer, err
}

// EstimateGas returns a gas limit for a message: the node's estimate plus a
// quarter, since state may change before it is mined, as far as a transaction
// may have that much. Unused gas is not paid for.
func (c *Client) EstimateGas(ctx context.Context, msg ethereum.CallMsg) (uint64, error) {
	var gas hexutil.Uint64
	err := c.Request(ctx, &gas, "eth_estimateGas", argsOf(msg))
	return uint64(max(gas, min(gas+gas/4, hexutil.Uint64(params.MaxTxGas)))), err
}

// GasPrice returns the node's suggestion, in wei.
func (c *Client) GasPrice(ctx context.Context) (*big.Int, error) {
	var price hexutil.Big
	if err := c.Request(ctx, &price, "eth_gasPrice"); err != nil {
		return nil, fmt.Errorf("read the gas price: %w", err)
	}
	return price.ToInt(), nil
}

// SendRaw broadcasts a signed transaction. One that the node already has counts as sent.
func (c *Client) SendRaw(ctx context.Context, raw []byte) error {
	err := c.Request(ctx, nil, "eth_sendRawTransaction", hexutil.Bytes(raw))
	switch {
	case err == nil, mentions(err, "already known", "known transaction") && !mentions(err, "unknown transaction"):
		return nil
	case mentions(err, "nonce too low"):
		return fmt.Errorf("%w: %w", ErrNonceUsed, err)
	case mentions(err, "underpriced", "below minimum", "less than block base fee"):
		return fmt.Errorf("%w: %w", ErrUnderpriced, err)
	case mentions(err, "insufficient funds"):
		return fmt.Errorf("%w: %w", ErrNoFunds, err)
	case mentions(err, "oversized data", "intrinsic gas too low", "floor data gas", "gas limit too high",
		"exceeds block gas limit", "invalid sender", "type not supported", "exceeds the configured cap",
		// A delegation whose signer has transactions in the pool. A stranger can keep them there for hours.
		"authority already reserved"):
		return fmt.Errorf("%w: %w", ErrInvalidTx, err)
	}
	return err
}

// Receipts returns a receipt for each hash, or nil where the node knows of none.
func (c *Client) Receipts(ctx context.Context, hashes ...common.Hash) ([]*types.Receipt, error) {
	receipts := make([]*types.Receipt, len(hashes))
	elems := make([]rpc.BatchElem, len(hashes))
	for i, hash := range hashes {
		elems[i] = rpc.BatchElem{Method: "eth_getTransactionReceipt", Args: []any{hash}, Result: &receipts[i]}
	}
	if err := c.requestAll(ctx, elems, isPassing); err != nil {
		return nil, fmt.Errorf("read receipts: %w", err)
	}
	for i, elem := range elems {
		if elem.Error != nil {
			return nil, fmt.Errorf("read the receipt of %s: %w", hashes[i], elem.Error)
		}
		if receipts[i] != nil && receipts[i].BlockNumber == nil {
			receipts[i] = nil // some nodes describe pending transactions
		}
	}
	return receipts, nil
}
