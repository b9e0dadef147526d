package chain

import (
	"bytes"
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// validSignature is both the selector of ERC-1271's isValidSignature and its answer for yes.
var validSignature = []byte{0x16, 0x26, 0xba, 0x7e}

// signatureGas bounds what a stranger's contract may do to check a signature.
const signatureGas = 1_000_000

// SignedByKey reports whether an address's own key signed a message by EIP-191.
// Wallets give the last byte as 27 or 28, or as 0 or 1.
func SignedByKey(signer common.Address, message string, signature []byte) bool {
	if len(signature) != crypto.SignatureLength {
		return false
	}
	signature = slices.Clone(signature)
	if signature[crypto.RecoveryIDOffset] >= 27 {
		signature[crypto.RecoveryIDOffset] -= 27
	}
	key, err := crypto.SigToPub(accounts.TextHash([]byte(message)), signature)
	return err == nil && crypto.PubkeyToAddress(*key) == signer
}

// Signed is [SignedByKey] or, failing that, whether the contract at the address
// accepts the signature by ERC-1271. The contract sees caller as the one who asks.
func (c *Client) Signed(ctx context.Context, signer common.Address, message string, signature []byte, caller common.Address) (bool, error) {
	if SignedByKey(signer, message, signature) {
		return true, nil
	}
	word := func(n int) []byte { return common.BigToHash(big.NewInt(int64(n))).Bytes() }
	padded := common.RightPadBytes(signature, (len(signature)+31)/32*32)
	answer, err := c.Call(ctx, ethereum.CallMsg{
		From: caller, To: &signer, Gas: signatureGas,
		Data: slices.Concat(validSignature, accounts.TextHash([]byte(message)), word(64), word(len(signature)), padded),
	})
	if errors.Is(err, ErrUnavailable) || ctx.Err() != nil {
		return false, errors.Join(err, ctx.Err())
	}
	// The whole word is compared, since a precompile that echoes its input starts with the selector too.
	return err == nil && bytes.Equal(answer, common.RightPadBytes(validSignature, 32)), nil
}
