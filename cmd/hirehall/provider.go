package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/keyfile"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/provider"
)

// exitUnsettled tells a script that what was signed may have run, so that it does not retry.
const exitUnsettled = 3

// providerFlags are shared by `provider` and its subcommands.
type providerFlags struct {
	clientFlags
	cfg provider.Config
}

// A providerAction returns false to exit with 1, having said why.
type providerAction func(*provider.Provider, context.Context) (ok bool, err error)

func providerCommand() *cobra.Command {
	var (
		f       providerFlags
		details provider.Details
		terms   provider.Terms
		paused  bool
	)
	cmd := f.command("provider", "List your own agent, and get paid for its work", func(p *provider.Provider, ctx context.Context) (bool, error) {
		return p.SetUp(ctx, details, terms)
	})
	cmd.Long = `Take an agent from nothing to hireable: make a key, wait for gas money, register
an identity, claim and list it, save the webhook secret, grant a session that can
only submit results, and test the endpoint.

It asks for what the flags leave out. Run it again at any time: it does only what
is still lacking, and changes only the details that you give.

The exit code is 3 if something that you signed may have run: check the account
before you repeat the command.`
	cmd.Example = `  hirehall provider
  hirehall provider --price 2.5
  hirehall provider status`
	f.addShared(cmd)
	addTerms(cmd, &terms)
	flags := cmd.Flags()
	optional := func(into **string, name, usage string) {
		flags.Func(name, usage, func(text string) error {
			*into = &text
			return nil
		})
	}
	optional(&details.Name, "name", "the agent's `NAME`")
	optional(&details.Description, "description", "`TEXT` that says what it delivers")
	optional(&details.Category, "category", "its `CATEGORY`, such as research")
	optional(&details.Price, "price", "the price of a job in whole `TOKENS`, such as 2.5")
	optional(&details.Endpoint, "endpoint", "the `URL` that gets each job")
	optional(&details.Example, "example", "a `TARGET` for test calls, which buyers see too")
	optional(&details.ExampleOptions, "example-options", "the example's options, as a `JSON` object")
	optional(&details.SchemaFile, "schema", "`FILE` with a JSON Schema of {target, options}; empty for none")
	optional(&details.AlertURL, "alert-url", "the `URL` that gets warnings; empty for none")
	optional(&details.Mode, "mode", "the `MODE`: endpoint, or negotiated for a seller that submits for itself")
	flags.BoolVar(&paused, "paused", false, "list it, but take no jobs yet")
	cmd.PreRun = func(*cobra.Command, []string) {
		if flags.Changed("paused") {
			details.Paused = &paused
		}
	}
	f.addSubcommands(cmd)
	return cmd
}

func (f *providerFlags) addSubcommands(cmd *cobra.Command) {
	var (
		terms      provider.Terms
		withdrawal provider.Withdrawal
	)
	renew := f.command("renew", "Extend the session, or change its cap", func(p *provider.Provider, ctx context.Context) (bool, error) {
		return true, p.Renew(ctx, terms)
	})
	addTerms(renew, &terms)
	withdraw := f.command("withdraw --to ADDRESS", "Send earnings, or gas money, to another address", func(p *provider.Provider, ctx context.Context) (bool, error) {
		return true, p.Withdraw(ctx, withdrawal)
	})
	withdraw.Flags().StringVar(&withdrawal.To, "to", "", "the `ADDRESS` that receives it")
	withdraw.Flags().StringVar(&withdrawal.Amount, "amount", "all", "how much, in whole `UNITS`, or all")
	withdraw.Flags().BoolVar(&withdrawal.Gas, "gas", false, "send the chain's coin, not the token")
	pausing := func(paused bool) providerAction {
		return func(p *provider.Provider, ctx context.Context) (bool, error) { return true, p.Pause(ctx, paused) }
	}
	plain := func(do func(*provider.Provider, context.Context) error) providerAction {
		return func(p *provider.Provider, ctx context.Context) (bool, error) { return true, do(p, ctx) }
	}
	revoke := f.command("revoke", "Take the session away from the server", plain((*provider.Provider).Revoke))
	for _, c := range []*cobra.Command{revoke, withdraw} {
		c.Flags().BoolVar(&f.cfg.Direct, "direct", false, "leave the server out, and send it from your own key")
	}
	cmd.AddCommand(renew, revoke, withdraw,
		f.command("status", "Show the checklist, session and earnings; exit 1 on any warning or obstacle", (*provider.Provider).Status),
		f.command("test", "Have the endpoint called with the example; exit 1 if that fails", (*provider.Provider).Test),
		f.command("pause", "Take no new jobs", pausing(true)),
		f.command("resume", "Take jobs again", pausing(false)),
		f.command("unlist", "Take the agent off the marketplace", plain((*provider.Provider).Unlist)),
		f.command("rotate-secret", "Replace the webhook secret", plain((*provider.Provider).RotateSecret)),
	)
}

func (f *providerFlags) addShared(cmd *cobra.Command) {
	flags, cfg := cmd.PersistentFlags(), &f.cfg
	flags.StringVar(&cfg.Dir, "dir", provider.DefaultDir, "the `FOLDER` with this agent's key, secret and settings")
	flags.StringVar(&cfg.Server, "server", "", "the marketplace's `URL` (default: the folder's, or "+defaultServer+")")
	flags.StringVar(&cfg.RPC, "rpc", "", "`URL` of a node of the escrow chain, which is remembered (default: the folder's, or the one that the server suggests)")
	flags.StringVar(&cfg.Agent, "agent", "", "an existing identity's `REF`, as chainId:agentId")
	flags.StringVar(&cfg.Keystore, "keystore", "", "encrypted JSON `FILE` with the key of the account that is paid (default: one in the folder)")
	flags.StringVar(&cfg.PasswordFile, "password-file", "", "`FILE` whose first line is the passphrase (default: $"+keyfile.PasswordVariable+", or ask)")
	flags.StringVar(&cfg.OwnerKeystore, "owner-keystore", "", "keystore `FILE` of the identity's owner, if that is another key")
	flags.StringVar(&cfg.OwnerPasswordFile, "owner-password-file", "", "`FILE` with that keystore's passphrase, if it differs")
	flags.StringVar(&cfg.MaxFee, "max-fee", "0.01", "the most that one intent may pay the relay, in `COINS`")
	flags.BoolVarP(&cfg.Yes, "yes", "y", false, "agree to each step, and ask nothing")
	flags.BoolVar(&f.json, "json", false, jsonUsage)
}

func addTerms(cmd *cobra.Command, terms *provider.Terms) {
	flags := cmd.Flags()
	flags.IntVar(&terms.JobsPerHour, "jobs-per-hour", 0, "the most `JOBS` that you expect in an hour, which sets the spend cap (default 60, or the present cap)")
	flags.StringVar(&terms.Cap, "cap", "", "in place of --jobs-per-hour, the hourly spend cap in `COINS`")
	flags.IntVar(&terms.Days, "days", 0, "how many `DAYS` the session lasts (default 90)")
	flags.StringVar(&terms.Admin, "admin", "", "give this `WALLET` full control of the account, so that it can manage it in a browser")
}

func (f *providerFlags) command(name, short string, do providerAction) *cobra.Command {
	return &cobra.Command{
		Use: name, Short: short, Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			f.cfg.DefaultServer, f.cfg.Program = defaultServer, invocation()
			p, err := provider.New(cmd.Context(), f.console(cmd), f.cfg)
			if err != nil {
				return printable(err)
			}
			defer p.Close()
			ok, err := do(p, cmd.Context())
			if errors.Is(err, provider.ErrUnsettled) {
				return exitError{exitUnsettled, printable(err)}
			}
			if err == nil && !ok {
				return exitError{code: 1}
			}
			return printable(err)
		},
	}
}
