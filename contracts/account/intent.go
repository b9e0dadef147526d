package account

import (
	"crypto/ecdsa"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/contracts/chain"
)

// A Call is one thing that an account does. A nil Value is zero.
type Call struct {
	To    common.Address
	Value *big.Int
	Data  []byte
}

// An Intent is a list of calls that an account makes in order, all or none.
type Intent struct {
	Account common.Address
	Calls   []Call
	// Nonce is what [Nonce] read. Of two intents with the same one, at most one is charged.
	Nonce *big.Int
	// Fee is in wei; nil is zero. It is paid even if the calls fail.
	Fee *big.Int
	// FeeRecipient is not signed: anyone who sees the intent can send it first
	// and name themselves, so the signed maximum is the fee and no more.
	FeeRecipient common.Address
	// CombinedGas bounds the signature check, the payment and the calls together.
	CombinedGas uint64
	// Expiry is the last Unix second, by chain time, at which the intent may run.
	Expiry uint64
	// Authorizations travel in the same transaction and apply before the
	// intent, so that an address can become an account and act at once.
	Authorizations []types.SetCodeAuthorization
}

// SignWithSession returns the transaction that runs the intent by the authority
// of a key that the account has authorised.
func (s *System) SignWithSession(in Intent, key *ecdsa.PrivateKey) (ethereum.CallMsg, error) {
	return s.sign(in, key, KeyHash(crypto.PubkeyToAddress(key.PublicKey)))
}

// SignWithRoot returns the transaction that runs the intent by the authority of
// the account's own key, which no allowlist or cap restricts.
func (s *System) SignWithRoot(in Intent, key *ecdsa.PrivateKey) (ethereum.CallMsg, error) {
	if signer := crypto.PubkeyToAddress(key.PublicKey); signer != in.Account {
		return ethereum.CallMsg{}, fmt.Errorf("the key of %s is not the root key of account %s", signer, in.Account)
	}
	return s.sign(in, key, rootKeyHash)
}

func (s *System) sign(in Intent, key *ecdsa.PrivateKey, keyHash common.Hash) (ethereum.CallMsg, error) {
	if err := in.validate(); err != nil {
		return ethereum.CallMsg{}, err
	}
	digest, err := s.digest(in)
	if err != nil {
		return ethereum.CallMsg{}, fmt.Errorf("hash the intent: %w", err)
	}
	signature, err := signDigest(digest, key, keyHash)
	if err != nil {
		return ethereum.CallMsg{}, fmt.Errorf("sign the intent: %w", err)
	}
	return s.message(in, orZero(in.Fee), signature)
}

func (s *System) message(in Intent, payment *big.Int, signature []byte) (ethereum.CallMsg, error) {
	data, err := encodeExecute(in, payment, signature)
	if err != nil {
		return ethereum.CallMsg{}, fmt.Errorf("encode the intent: %w", err)
	}
	return ethereum.CallMsg{
		To:                new(s.deployment.Orchestrator),
		Data:              data,
		Gas:               gasLimit(in.CombinedGas, len(data), len(in.Authorizations)),
		AuthorizationList: in.Authorizations,
	}, nil
}

// validate refuses what the Orchestrator would accept, to the signer's harm.
func (in Intent) validate() error {
	switch {
	case in.Nonce == nil:
		return errors.New("the intent has no nonce")
	case in.Expiry == 0:
		return errors.New("the intent has no expiry, so it could be sent at any later time")
	case orZero(in.Fee).Sign() != 0 && in.FeeRecipient == common.Address{}:
		return errors.New("the intent's fee has no recipient, so it would be lost")
	}
	return nil
}

func signDigest(digest []byte, key *ecdsa.PrivateKey, keyHash common.Hash) ([]byte, error) {
	signature, err := crypto.Sign(digest, key)
	if err != nil {
		return nil, err
	}
	return wrap(signature, keyHash), nil
}

// vOffset is what an account expects to have been added to a signature's v of 0 or 1.
const vOffset = 27

// wrap makes a signature as an account reads it. Any key's but the root's is
// followed by the key's hash and a zero, which says that the digest was signed as it is.
func wrap(signature []byte, keyHash common.Hash) []byte {
	signature[crypto.RecoveryIDOffset] += vOffset
	if keyHash == rootKeyHash {
		return signature
	}
	return slices.Concat(signature, keyHash[:], []byte{0})
}

// AdminSequence returns the sequence of nonces for intents that manage an
// account. It keeps clear of sequence 0, which Altana's hosted relay uses.
func AdminSequence() *big.Int {
	return new(big.Int).Lsh(common.Big1, 128)
}

// JobSequence returns the sequence of nonces for one job's submit, so that no
// job waits for another.
func JobSequence(jobID uint64) *big.Int {
	return new(big.Int).Add(AdminSequence(), new(big.Int).SetUint64(jobID))
}

// Nonce adds a read of an account's next nonce in a sequence. It fails the batch
// if the address is not an account.
func Nonce(b *chain.Batch, account common.Address, seqKey *big.Int) *chain.Result[*big.Int] {
	return chain.View(b, account, accountABI.PackGetNonce(seqKey), accountABI.UnpackGetNonce)
}

// FirstNonce returns the nonce that a sequence starts with, for an address that
// is not yet an account and so cannot be asked.
func FirstNonce(seqKey *big.Int) *big.Int {
	return new(big.Int).Lsh(seqKey, 64)
}

func orZero(n *big.Int) *big.Int {
	if n == nil {
		return new(big.Int)
	}
	return n
}
