package account

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/holiman/uint256"
)

// ErrSignature means that a signature is malformed, or is not the expected signer's over the expected content.
var ErrSignature = errors.New("the signature is not the signer's")

// TypedData returns the JSON that a wallet's eth_signTypedData_v4 takes to sign an intent.
func (s *System) TypedData(in Intent) ([]byte, error) {
	typed := s.typedData(in)
	// go-ethereum's own form of the domain has an empty salt, which some wallets refuse.
	domain := typed.Domain.Map()
	domain["chainId"] = s.deployment.ChainID
	return json.Marshal(map[string]any{"types": typed.Types, "primaryType": typed.PrimaryType, "domain": domain, "message": typed.Message})
}

// Assemble returns the transaction that runs an intent which was signed elsewhere,
// by the account's own key or by an admin. Its sender takes payment, which is at most the intent's fee.
func (s *System) Assemble(in Intent, payment *big.Int, signer common.Address, signature []byte) (ethereum.CallMsg, error) {
	if err := in.validate(); err != nil {
		return ethereum.CallMsg{}, err
	}
	digest, err := s.digest(in)
	if err != nil {
		return ethereum.CallMsg{}, fmt.Errorf("hash the intent: %w", err)
	}
	if signature, err = verified(digest, signer, signature); err != nil {
		return ethereum.CallMsg{}, err
	}
	keyHash := rootKeyHash
	if signer != in.Account {
		keyHash = KeyHash(signer)
	}
	return s.message(in, payment, wrap(signature, keyHash))
}

// GasLimit returns the most gas that an intent's transaction can use, whoever signs it.
func (s *System) GasLimit(in Intent) (uint64, error) {
	msg, err := s.message(in, orZero(in.Fee), wrap(make([]byte, crypto.SignatureLength), KeyHash(in.Account)))
	return msg.Gas, err
}

// Delegation returns, unsigned, the authorisation that [System.Delegate] signs.
func (s *System) Delegation(txCount uint64) types.SetCodeAuthorization {
	return types.SetCodeAuthorization{ChainID: *uint256.NewInt(s.deployment.ChainID), Address: s.deployment.Proxy, Nonce: txCount}
}

// SignedDelegation adds to an authorisation the signature that the account's own key made elsewhere.
func SignedDelegation(auth types.SetCodeAuthorization, account common.Address, signature []byte) (types.SetCodeAuthorization, error) {
	signature, err := verified(auth.SigHash().Bytes(), account, signature)
	if err != nil {
		return auth, err
	}
	auth.R.SetBytes(signature[:32])
	auth.S.SetBytes(signature[32:64])
	auth.V = signature[crypto.RecoveryIDOffset]
	// The chain silently skips one with a high s, which still recovers.
	if _, err := auth.Authority(); err != nil {
		return auth, ErrSignature
	}
	return auth, nil
}

// verified returns a copy of signer's signature with v as 0 or 1. Wallets give that, or 27 or 28.
func verified(digest []byte, signer common.Address, signature []byte) ([]byte, error) {
	if len(signature) != crypto.SignatureLength {
		return nil, ErrSignature
	}
	signature = slices.Clone(signature)
	if signature[crypto.RecoveryIDOffset] >= vOffset {
		signature[crypto.RecoveryIDOffset] -= vOffset
	}
	key, err := crypto.SigToPub(digest, signature)
	if err != nil || signature[crypto.RecoveryIDOffset] > 1 || crypto.PubkeyToAddress(*key) != signer {
		return nil, ErrSignature
	}
	return signature, nil
}
