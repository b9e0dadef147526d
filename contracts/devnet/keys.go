package devnet

import (
	"crypto/ecdsa"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

const (
	ownerRole  = "owner"
	faucetRole = "faucet"
)

var voterRoles = []string{"voter1", "voter2", "voter3"}

// Key returns the demo key of a role. Any name is a role, and gives the same key
// everywhere, so anyone can compute it: never use one on a real network.
//
// A [Devnet] gives coins to "owner", who administers the contracts and may mint;
// to "voter1", "voter2" and "voter3"; and to "faucet", which is for
// [Devnet.Fund] alone. Other roles start with nothing.
func Key(role string) *ecdsa.PrivateKey {
	// A hash is outside the curve's order with a chance of about 2^-128.
	return crypto.ToECDSAUnsafe(crypto.Keccak256([]byte("hirehall devnet demo key: " + role)))
}

func addressOf(role string) common.Address {
	return crypto.PubkeyToAddress(Key(role).PublicKey)
}
