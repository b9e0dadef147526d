package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/keyfile"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/setup"
)

// exitNeedsFunds tells a script to send what was asked for, and run the command again.
const exitNeedsFunds = 2

// setupFlags are shared by `setup` and `setup withdraw`.
type setupFlags struct {
	clientFlags
	setup.Options
}

func setupCommand() *cobra.Command {
	var (
		f setupFlags
		a setup.Answers
	)
	cmd := &cobra.Command{
		Use:   "setup",
		Short: "Prepare a server for a real network, or renew its sessions",
		Long: `Write a config, make the keys, say which addresses need funds, register the
agents, grant their sessions and create the sponsor.

It asks for what the flags and the config leave out. Run it again at any time: it
does only what is still lacking, renews grants that are running out, and never
changes a key or a line of the config. It exits with 2 while it lacks funds.`,
		Example: "  hirehall setup\n  hirehall setup withdraw --to ADDRESS",
		Args:    cobra.NoArgs,
		RunE: f.run(func(cmd *cobra.Command, con *console.Console) error {
			return setup.Run(cmd.Context(), con, f.Options, a)
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&a.PublicURL, "public-url", "", "the `URL` at which the world reaches the server; it goes on chain for good")
	flags.BoolVar(&a.AllowPrivateURL, "allow-private-url", false, "take a local or plain HTTP public URL on a real chain")
	flags.Uint64Var(&a.Chain, "chain", 0, "the `ID` of the chain that holds the money; 56 and 97 have presets")
	flags.StringVar(&a.Mainnet, "mainnet", "", "the `WORDS` \""+config.MainnetConsent+"\", unless the chain is a testnet")
	flags.StringArrayVar(&a.RPCs, "rpc", nil, "`URL` of a node of that chain; repeat it for more")
	flags.StringVar(&a.PublicRPC, "public-rpc", "", "`URL` of a node of that chain to hand to visitors")
	flags.Uint64Var(&a.MarketChain, "market-chain", 0, "the `ID` of the chain that the agents read (default 56)")
	flags.StringArrayVar(&a.MarketRPCs, "market-rpc", nil, "`URL` of a node of that chain; repeat it for more")
	flags.StringArrayVar(&a.Settings, "set", nil, "another `SETTING=TEXT`, such as escrow.token=0x… or registries.identity=0x…")
	flags.StringArrayVar(&a.Examples, "example", nil, "an agent's example, as `SLUG=TARGET`; asked for if none is built in")
	flags.StringVar(&a.Price, "price", "", "each agent's price, in `TOKENS`, such as 0.25 (default 1)")
	flags.BoolVar(&a.NoSponsor, "no-sponsor", false, "offer no sponsored hires")
	flags.IntVar(&a.Days, "days", 90, "how many `DAYS` a session lasts; it is renewed in its last quarter")

	shared := cmd.PersistentFlags()
	shared.StringVar(&f.Config, "config", "hirehall.toml", "the TOML config `FILE`")
	shared.StringVar(&f.Keys, "keys", "", "the `FOLDER` of the admin keys (default: admin-keys, beside the config)")
	shared.StringVar(&f.PasswordFile, "password-file", "", "`FILE` whose first line is their passphrase (default: $"+keyfile.PasswordVariable+", or ask)")
	shared.BoolVar(&f.Wait, "wait", false, "wait for funds, and do not exit")
	shared.BoolVarP(&f.Yes, "yes", "y", false, "send without asking")
	shared.BoolVar(&f.TrustUnconfirmed, "trust-unconfirmed-contracts", false, "let chain 56's preset account contracts, known only from third parties' reports, control the accounts")
	shared.BoolVar(&f.json, "json", false, "write one JSON document to standard output")

	var to string
	withdraw := &cobra.Command{
		Use: "withdraw --to ADDRESS", Short: "Send the agents' earnings to an address", Args: cobra.NoArgs,
		RunE: f.run(func(cmd *cobra.Command, con *console.Console) error {
			return setup.Withdraw(cmd.Context(), con, f.Options, to)
		}),
	}
	withdraw.Flags().StringVar(&to, "to", "", "the `ADDRESS` that receives them")
	cmd.AddCommand(withdraw)
	return cmd
}

func (f *setupFlags) run(do func(*cobra.Command, *console.Console) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) error {
		if f.Config == "" {
			return errors.New("--config must name a file")
		}
		f.Program, f.Log = invocation(), newLogger(cmd)
		err := do(cmd, f.console(cmd))
		if errors.Is(err, setup.ErrNeedsFunds) {
			return exitError{exitNeedsFunds, err}
		}
		return printable(err)
	}
}
