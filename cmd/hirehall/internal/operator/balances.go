package operator

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/internal/human"
)

// The accounts whose keys a server holds.
const (
	relayRole   = "relay"
	keeperRole  = "keeper"
	sponsorRole = "sponsor"
)

type holding struct {
	Name    string `json:"name"`
	Address string `json:"address"`
	// Gas and Token are in the smallest units.
	Gas   string `json:"gas"`
	Token string `json:"token"`
}

// Balances prints what the relay, the keeper, the sponsor and the first-party agents hold, at one block.
func (o *Operator) Balances(ctx context.Context) error {
	if !o.configured {
		return errNeedsConfig
	}
	return server.UseTools(ctx, o.cfg, nil, o.log, func(t server.Tools) error { return printBalances(ctx, o.con, t) })
}

func printBalances(ctx context.Context, con *console.Console, t server.Tools) error {
	var accounts []holding
	for _, role := range []string{relayRole, keeperRole, sponsorRole} {
		if address, err := addressOf(t.Config, role); err == nil { // there may be no sponsor
			accounts = append(accounts, holding{Name: role, Address: address.Hex()})
		}
	}
	for _, l := range t.Config.Listings {
		accounts = append(accounts, holding{Name: l.Slug, Address: l.Provider.Common().Hex()})
	}
	at, err := t.Chain.Latest(ctx)
	if err != nil {
		return err
	}
	for i, a := range accounts {
		purse, err := t.Escrow.Purse(ctx, at.Number, common.HexToAddress(a.Address))
		if err != nil {
			return err
		}
		accounts[i].Gas, accounts[i].Token = purse.Gas.String(), purse.Tokens.String()
	}

	const row = "%-10s %-42s %24s %24s"
	con.Printf(row, "ACCOUNT", "ADDRESS", "GAS MONEY", t.Escrow.Symbol)
	for _, a := range accounts {
		con.Printf(row, a.Name, a.Address, human.Units(a.Gas, human.CoinDecimals), human.Units(a.Token, t.Escrow.Decimals))
	}
	return con.Document(map[string]any{"chainId": t.Escrow.ChainID, "block": at.Number, "accounts": accounts})
}

func addressOf(cfg config.Config, role string) (common.Address, error) {
	key, known := map[string]config.Key{relayRole: cfg.Relay.Key, keeperRole: cfg.Keeper.Key, sponsorRole: cfg.Sponsor.Key}[role]
	switch {
	case !known:
		return common.Address{}, fmt.Errorf("%.40q is not relay, keeper or sponsor: for the agents' earnings, which take their admin keys, use `hirehall setup withdraw`", role)
	case key.Private() == nil:
		return common.Address{}, fmt.Errorf("the config has no %s", role)
	}
	return crypto.PubkeyToAddress(key.Private().PublicKey), nil
}
