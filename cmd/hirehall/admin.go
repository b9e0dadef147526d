package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/operator"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace/listings"
)

// adminFlags say which server an operator's command works on.
type adminFlags struct {
	clientFlags
	config, data string
}

// An admin is what an operator's command runs with.
type admin struct {
	cfg config.Config
	// configured is false with --data, when cfg names only the database.
	configured bool
	con        *console.Console
	log        *slog.Logger
}

type adminAction func(ctx context.Context, a admin, args []string) error

var errNeedsConfig = errors.New("this command needs the server's keys and chain: name its --config FILE")

func adminCommand() *cobra.Command {
	var flags adminFlags
	cmd := &cobra.Command{
		Use:   "admin",
		Short: "Act as the operator of a running or stopped server",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.PersistentFlags().StringVar(&flags.config, "config", "", "the server's TOML config `file`")
	cmd.PersistentFlags().StringVar(&flags.data, "data", "", "in place of --config, the data `folder` of hirehall dev")
	cmd.AddCommand(
		flags.command("hide REF", 1, "Take a listing off the site; jobs in progress are still delivered", adminHide(true)),
		flags.command("unhide REF", 1, "Put a hidden listing back", adminHide(false)),
		flags.command("opt-out HOST", 1, "Stop probing a host and its subdomains; a URL on it will do", adminOptOut(true)),
		flags.command("opt-in HOST", 1, "Probe a host that had opted out again", adminOptOut(false)),
		flags.command("opt-outs", 0, "List the hosts that are not probed", adminOptOuts),
		flags.command("retry JOB", 1, "Admit a refused, blocked or stuck job afresh, if it is still funded", adminRetry),
		flags.command("balances", 0, "Show what the relay, the keeper, the sponsor and the first-party agents hold", adminBalances),
		flags.withdrawCommand(),
		flags.command("backup FILE", 1, "Save the database, which may be in use, to a new file", adminBackup),
		flags.command("restore FILE", 1, "Fill an empty database from a backup", adminRestore),
		flags.command("recover", 0, "After a restore, read later jobs' manifests back from the chain", adminRecover),
		flags.command("rotate-key", 0, "Reseal the session keys and webhook secrets under encryption_key", adminRotateKey),
	)
	return cmd
}

func (f *adminFlags) command(use string, arguments int, short string, do adminAction) *cobra.Command {
	cmd := &cobra.Command{
		Use: use, Short: short, Args: operands(arguments, arguments),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if (f.config == "") == (f.data == "") {
				return errors.New("name the server with either --config FILE or, for `hirehall dev`, --data FOLDER")
			}
			a := admin{
				cfg:        config.Config{DataDir: f.data, DatabaseURL: os.Getenv("HIREHALL_DATABASE_URL")},
				configured: f.config != "", con: f.console(cmd), log: newLogger(cmd),
			}
			if a.configured {
				if a.cfg, err = config.Load(f.config, a.log); err != nil {
					return err
				}
			}
			return printable(do(cmd.Context(), a, args))
		},
	}
	f.addJSON(cmd)
	return cmd
}

func (f *adminFlags) withdrawCommand() *cobra.Command {
	var w operator.Withdrawal
	cmd := f.command("withdraw relay|keeper|sponsor AMOUNT|all --to ADDRESS", 2, "Send gas money or tokens from one of the server's accounts",
		func(ctx context.Context, a admin, args []string) error {
			if w.To == "" {
				return errors.New("say where the money goes, with --to ADDRESS")
			}
			w.From, w.Amount = args[0], args[1]
			return a.withTools(ctx, func(t server.Tools) error { return w.Run(ctx, a.con, t) })
		})
	cmd.Flags().StringVar(&w.To, "to", "", "the `ADDRESS` that gets it")
	cmd.Flags().BoolVar(&w.Tokens, "tokens", false, "send the escrow's token, and not gas money")
	cmd.Flags().BoolVarP(&w.Yes, "yes", "y", false, "send without asking")
	return cmd
}

func adminHide(hidden bool) adminAction {
	return func(ctx context.Context, a admin, args []string) error {
		return a.withDatabase(ctx, func(d server.Database) error {
			position, err := ledger.Where(ctx, d.DB)
			if err != nil {
				return err
			}
			l, err := listings.NewStore(listings.Config{DB: d.DB}).Hide(ctx, args[0], hidden, uint64(position.Now.Unix()))
			if err != nil {
				return err
			}
			state := "no longer hidden"
			if hidden {
				state = "hidden"
			}
			a.con.Printf("Listing %s is %s.", l.Ref(), state)
			return a.con.Document(map[string]any{"agent": l.Ref(), "hidden": hidden})
		})
	}
}

func adminRetry(ctx context.Context, a admin, args []string) error {
	id, err := parseJobID(args[0])
	if err != nil {
		return err
	}
	return a.withDatabase(ctx, func(d server.Database) error {
		was, err := server.Retry(ctx, d.DB, a.log, id)
		if err != nil {
			return err
		}
		a.con.Printf("Job %d was %s, and is queued again. `hirehall job %[1]d` shows what comes of it.", id, was.Stage)
		return a.con.Document(map[string]any{"job": id, "previousStage": was.Stage, "previousReason": was.Reason})
	})
}

func adminBalances(ctx context.Context, a admin, _ []string) error {
	if !a.configured {
		return errNeedsConfig
	}
	return server.UseTools(ctx, a.cfg, nil, a.log, func(t server.Tools) error { return operator.Balances(ctx, a.con, t) })
}

func (a admin) withTools(ctx context.Context, do func(server.Tools) error) error {
	if !a.configured {
		return errNeedsConfig
	}
	return a.withDatabase(ctx, func(d server.Database) error { return server.UseTools(ctx, a.cfg, d.DB, a.log, do) })
}

func (a admin) withDatabase(ctx context.Context, do func(server.Database) error) error {
	return a.withUsed(ctx, server.OpenDatabase, do)
}

// withUsed opens the database, but does not make a private one where a path is mistaken.
func (a admin) withUsed(ctx context.Context, open func(context.Context, config.Config, *slog.Logger) (server.Database, error), do func(server.Database) error) error {
	if _, err := os.Stat(filepath.Join(a.cfg.DataDir, "postgres")); a.cfg.DatabaseURL == "" && err != nil {
		return fmt.Errorf("no server has kept a database in %s: %w", a.cfg.DataDir, err)
	}
	d, err := open(ctx, a.cfg, a.log)
	if err != nil {
		return err
	}
	return errors.Join(do(d), d.Close())
}
