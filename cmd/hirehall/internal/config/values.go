package config

import (
	"crypto/ecdsa"
	"encoding/hex"
	"errors"
	"fmt"
	"math/big"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/agentref"
)

// An Address is checked against its EIP-55 case, if it has one.
type Address common.Address

// Common returns the address as the rest of the program knows it.
func (a Address) Common() common.Address { return common.Address(a) }

// MarshalText implements [encoding.TextMarshaler].
func (a Address) MarshalText() ([]byte, error) { return []byte(a.Common().Hex()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (a *Address) UnmarshalText(text []byte) error {
	if len(text) > 50 { // quoting it could show a key that was pasted in the wrong place
		return errors.New("the value is too long for an address, which is 0x and 40 hex digits")
	}
	address, err := chain.ParseAddress(string(text))
	*a = Address(address)
	return err
}

// Commons returns addresses as the rest of the program knows them.
func Commons(addresses []Address) (converted []common.Address) {
	for _, address := range addresses {
		converted = append(converted, address.Common())
	}
	return converted
}

// A Network is an IP address, or a range of them in CIDR form.
type Network struct{ netip.Prefix }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (n *Network) UnmarshalText(text []byte) error {
	if address, err := netip.ParseAddr(string(text)); err == nil {
		n.Prefix = netip.PrefixFrom(address, address.BitLen())
		return nil
	}
	if n.Prefix.UnmarshalText(text) != nil || !n.IsValid() {
		return fmt.Errorf(`%.50q is not an IP address or a range, such as "10.0.0.0/8"`, text)
	}
	return nil
}

// IPNet returns the range in the older form that Echo takes.
func (n Network) IPNet() *net.IPNet {
	return &net.IPNet{IP: n.Masked().Addr().AsSlice(), Mask: net.CIDRMask(n.Bits(), n.Addr().BitLen())}
}

// A Secret is 32 bytes in hex. It prints as a placeholder.
type Secret [32]byte

func (Secret) String() string { return "[secret]" }

// MarshalText implements [encoding.TextMarshaler].
func (s Secret) MarshalText() ([]byte, error) { return []byte(hexutil.Encode(s[:])), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Secret) UnmarshalText(text []byte) error {
	raw, err := hex.DecodeString(strings.TrimPrefix(strings.TrimSpace(string(text)), "0x"))
	if err != nil || len(raw) != len(s) {
		return errors.New("a key is 64 hex digits; `openssl rand -hex 32` makes one")
	}
	*s = Secret(raw)
	return nil
}

// A Key is a secp256k1 private key.
type Key struct{ Secret }

// KeyOf wraps a private key.
func KeyOf(key *ecdsa.PrivateKey) Key { return Key{Secret(crypto.FromECDSA(key))} }

// Private returns the key, or nil if it is not set or not on the curve.
func (k Key) Private() *ecdsa.PrivateKey {
	key, _ := crypto.ToECDSA(k.Secret[:])
	return key
}

// An Amount is a whole number of a token's smallest unit.
type Amount struct{ digits string }

// AmountOf wraps a number.
func AmountOf(n uint64) Amount { return Amount{strconv.FormatUint(n, 10)} }

// AmountOfBig wraps a number that is not negative.
func AmountOfBig(n *big.Int) Amount { return Amount{n.String()} }

// Big returns the amount, which is 0 if it is not set.
func (a Amount) Big() *big.Int {
	n, _ := new(big.Int).SetString("0"+a.digits, 10)
	return n
}

// MarshalText implements [encoding.TextMarshaler].
func (a Amount) MarshalText() ([]byte, error) { return []byte(a.digits), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (a *Amount) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*a = Amount{}
		return nil
	}
	n, ok := new(big.Int).SetString(strings.ReplaceAll(string(text), "_", ""), 10)
	if !ok || n.Sign() < 0 || n.BitLen() > 256 {
		return fmt.Errorf(`%.24q is not a whole number of the smallest unit, such as "1000000000000000000"`, text)
	}
	a.digits = n.String()
	return nil
}

// A Duration is written as in "150ms".
type Duration struct{ time.Duration }

// MarshalText implements [encoding.TextMarshaler].
func (d Duration) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Duration) UnmarshalText(text []byte) (err error) {
	if d.Duration, err = time.ParseDuration(string(text)); err != nil {
		return fmt.Errorf(`%.24q is not a duration, which has a unit, as in "150ms"`, text)
	}
	return nil
}

// A Ref is an ERC-8004 identity, written chainId:agentId.
type Ref struct{ ChainID, AgentID uint64 }

func (r Ref) String() string { return agentref.Format(r.ChainID, r.AgentID) }

// MarshalText implements [encoding.TextMarshaler].
func (r Ref) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Ref) UnmarshalText(text []byte) error {
	chainID, agentID, err := agentref.Parse(string(text))
	if err != nil {
		// Shorter than Parse's own, so that a key in the wrong place is not shown whole.
		return fmt.Errorf(`%.24q is not chainId:agentId, such as "97:2012"`, text)
	}
	*r = Ref{chainID, agentID}
	return nil
}
