package x402

import (
	"cmp"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

// networks are the names of version 1, with the CAIP-2 ids that version 2 has for them.
var networks = map[string]string{
	"ethereum": "eip155:1", "sepolia": "eip155:11155111",
	"bsc": "eip155:56", "bsc-testnet": "eip155:97",
	"base": "eip155:8453", "base-sepolia": "eip155:84532",
	"polygon": "eip155:137", "polygon-amoy": "eip155:80002",
	"avalanche": "eip155:43114", "avalanche-fuji": "eip155:43113",
	"abstract": "eip155:2741", "abstract-testnet": "eip155:11124",
	"sei": "eip155:1329", "sei-testnet": "eip155:1328",
	"iotex": "eip155:4689", "peaq": "eip155:3338",
	"solana": "solana:5eykt4UsFv8P8NJdTREpY1vzqKqZKvdp", "solana-devnet": "solana:EtWTRABZaYq6iMfeYKouRu166VU2xqa1",
}

// schemes are those of the transfer methods that B402 lists in a scheme's place.
var schemes = map[string]string{"eip3009": "exact", "permit2-exact": "exact", "permit2-upto": "upto"}

// Network returns the CAIP-2 id of a name that it knows, and any other text as it is.
func Network(text string) string { return cmp.Or(networks[strings.ToLower(text)], text) }

// NetworkName returns the name of a CAIP-2 id that it knows, and any other text as it is.
func NetworkName(id string) string {
	for name, known := range networks {
		if known == id {
			return name
		}
	}
	return id
}

// Address returns an EVM address in lower case, and any other text as it is, since case may matter there.
func Address(text string) string {
	if len(text) == len("0x")+2*common.AddressLength && common.IsHexAddress(text) {
		return strings.ToLower(text)
	}
	return text
}

// Destination is who is paid, in what and where, in one spelling.
func (o Option) Destination() string {
	return Address(o.PayTo) + " " + Address(o.Asset) + " " + Network(o.Network)
}

// Match returns the option that has the network, asset and scheme of one that a catalogue
// lists. Of several it is the first with the same transfer method too, or else the first.
func (c Challenge) Match(listed Option) (match Option, found bool) {
	scheme := func(o Option) string { return cmp.Or(schemes[o.Scheme], o.Scheme) }
	for _, live := range c.Options {
		switch {
		case Network(live.Network) != Network(listed.Network) || Address(live.Asset) != Address(listed.Asset):
		case scheme(live) != scheme(listed) && live.Method != listed.Scheme:
		case live.Method == listed.Method:
			return live, true
		case !found:
			match, found = live, true
		}
	}
	return match, found
}
