package demo

import (
	"crypto/ecdsa"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/firstparty"
	"github.com/hirehall/hirehall/contracts/devnet"
)

func agentKeys(slug string) (admin, session *ecdsa.PrivateKey) {
	return devnet.Key(slug + " admin"), devnet.Key(slug + " session")
}

func allKeys() (keys []*ecdsa.PrivateKey) {
	for _, role := range []string{"encryption", "relay", "keeper", "sponsor", "buyer", "owner", "faucet", "voter1", "voter2", "voter3"} {
		keys = append(keys, devnet.Key(role))
	}
	for _, slug := range firstparty.Slugs() {
		admin, session := agentKeys(slug)
		keys = append(keys, admin, session)
	}
	return keys
}

// CheckKeys refuses a config that takes any of the devnet's keys to another chain.
func CheckKeys(cfg config.Config) error {
	if cfg.Escrow.IsDevnet() {
		return nil
	}
	secrets := map[string]config.Secret{
		"encryption_key": cfg.EncryptionKey, "relay.key": cfg.Relay.Key.Secret, "keeper.key": cfg.Keeper.Key.Secret, "sponsor.key": cfg.Sponsor.Key.Secret,
	}
	for i, l := range cfg.Listings {
		secrets[fmt.Sprintf("listings[%d].session_key", i)] = l.SessionKey.Secret
	}
	var exposed []string
	for _, key := range allKeys() {
		for name, secret := range secrets {
			if secret == config.KeyOf(key).Secret {
				exposed = append(exposed, name)
			}
		}
		for i, l := range cfg.Listings {
			if l.Provider.Common() == crypto.PubkeyToAddress(key.PublicKey) {
				exposed = append(exposed, fmt.Sprintf("listings[%d].provider", i))
			}
		}
	}
	if exposed == nil {
		return nil
	}
	slices.Sort(exposed)
	return fmt.Errorf("anyone can compute the devnet's keys, so chain %d cannot have them in %s: `hirehall setup` makes a new config with keys of your own",
		cfg.Escrow.ChainID, strings.Join(exposed, ", "))
}
