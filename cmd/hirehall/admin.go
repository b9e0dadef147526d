package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/operator"
)

// adminFlags say which server an operator's command works on.
type adminFlags struct {
	clientFlags
	config, data string
}

// An adminAction gets the command's operand, which is empty if it takes none.
type adminAction func(o *operator.Operator, ctx context.Context, operand string) error

func adminCommand() *cobra.Command {
	var f adminFlags
	cmd := &cobra.Command{
		Use:   "admin",
		Short: "Act as the operator of a running or stopped server",
		Example: `  hirehall admin balances --config hirehall.toml
  hirehall admin hide grid --data .hirehall`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	flags := cmd.PersistentFlags()
	flags.StringVar(&f.config, "config", "", "the server's TOML config `FILE`")
	flags.StringVar(&f.data, "data", "", "in place of --config, the data `FOLDER` of hirehall dev")
	flags.BoolVar(&f.json, "json", false, jsonUsage)

	plain := func(use, short string, do func(*operator.Operator, context.Context) error) *cobra.Command {
		return f.command(use, 0, short, func(o *operator.Operator, ctx context.Context, _ string) error { return do(o, ctx) })
	}
	cmd.AddCommand(
		f.command("hide REF", 1, "Take a listing off the site; jobs in progress are still delivered", (*operator.Operator).Hide),
		f.command("unhide REF", 1, "Put a hidden listing back", (*operator.Operator).Unhide),
		f.command("opt-out HOST", 1, "Stop probing a host and its subdomains; a URL on it will do", (*operator.Operator).OptOut),
		f.command("opt-in HOST", 1, "End a host's opt-out", (*operator.Operator).OptIn),
		plain("opt-outs", "List the hosts that are not probed", (*operator.Operator).OptOuts),
		f.retryCommand(),
		plain("balances", "Show what the relay, the keeper, the sponsor and the first-party agents hold", (*operator.Operator).Balances),
		f.withdrawCommand(),
		f.command("backup FILE", 1, "Save the database, which may be in use, to a new file", (*operator.Operator).Backup),
		f.command("restore FILE", 1, "Fill an empty database from a backup", (*operator.Operator).Restore),
		plain("recover", "After a restore, read later jobs' manifests back from the chain", (*operator.Operator).Recover),
		plain("rotate-key", "Reseal the session keys and webhook secrets under encryption_key", (*operator.Operator).RotateKey),
	)
	return cmd
}

func (f *adminFlags) command(use string, operandCount int, short string, do adminAction) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short, Args: operands(operandCount, operandCount),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if (f.config == "") == (f.data == "") {
				return errors.New("name the server with either --config FILE or, for `hirehall dev`, --data FOLDER")
			}
			o, err := operator.New(f.console(cmd), newLogger(cmd), f.config, f.data)
			if err != nil {
				return err
			}
			return printable(do(o, cmd.Context(), cmd.Flags().Arg(0)))
		},
	}
}

func (f *adminFlags) withdrawCommand() *cobra.Command {
	var w operator.Withdrawal
	cmd := f.command("withdraw relay|keeper|sponsor --to ADDRESS --amount UNITS|all", 1, "Send tokens, or gas money, from one of the server's accounts",
		func(o *operator.Operator, ctx context.Context, from string) error {
			w.From = from
			return o.Withdraw(ctx, w)
		})
	cmd.Flags().StringVar(&w.To, "to", "", "the `ADDRESS` that receives it")
	cmd.Flags().StringVar(&w.Amount, "amount", "", "how much, in whole `UNITS`, or all")
	cmd.Flags().BoolVar(&w.Gas, "gas", false, "send the chain's coin, not the token")
	cmd.Flags().BoolVarP(&w.Yes, "yes", "y", false, "send without asking")
	return cmd
}

func (f *adminFlags) retryCommand() *cobra.Command {
	return f.command("retry JOB", 1, "Admit a refused, blocked or stuck job afresh, if it is still funded",
		func(o *operator.Operator, ctx context.Context, job string) error {
			id, err := parseJobID(job)
			if err != nil {
				return err
			}
			return o.Retry(ctx, id)
		})
}
