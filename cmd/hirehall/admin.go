package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/jmoiron/sqlx"
	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace/listings"
)

// adminFlags say which server's database an operator's command works on.
type adminFlags struct {
	clientFlags
	config, data string
}

func adminCommand() *cobra.Command {
	var flags adminFlags
	cmd := &cobra.Command{
		Use:   "admin",
		Short: "Act as the operator, on the database of a running or stopped server",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.PersistentFlags().StringVar(&flags.config, "config", "", "the server's TOML config `file`")
	cmd.PersistentFlags().StringVar(&flags.data, "data", "", "in place of --config, the data `folder` of hirehall dev")
	cmd.AddCommand(
		flags.hideCommand("hide", "Take a listing off the site; jobs in progress are still delivered", true),
		flags.hideCommand("unhide", "Put a hidden listing back", false),
	)
	return cmd
}

func (f *adminFlags) hideCommand(name, short string, hidden bool) *cobra.Command {
	cmd := &cobra.Command{
		Use: name + " REF", Short: short, Args: operands(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return f.withDatabase(cmd, func(ctx context.Context, db *sqlx.DB) error {
				position, err := ledger.Where(ctx, db)
				if err != nil {
					return err
				}
				l, err := listings.NewStore(listings.Config{DB: db}).Hide(ctx, args[0], hidden, uint64(position.Now.Unix()))
				if err != nil {
					return err
				}
				con, state := f.console(cmd), "no longer hidden"
				if hidden {
					state = "hidden"
				}
				con.Printf("Listing %s is %s.", l.Ref(), state)
				return con.Document(map[string]any{"agent": l.Ref(), "hidden": hidden})
			})
		},
	}
	f.addJSON(cmd)
	return cmd
}

func (f *adminFlags) withDatabase(cmd *cobra.Command, do func(context.Context, *sqlx.DB) error) (err error) {
	log, cfg := newLogger(cmd), config.Config{DataDir: f.data, DatabaseURL: os.Getenv("HIREHALL_DATABASE_URL")}
	if (f.config == "") == (f.data == "") {
		return errors.New("name the server with either --config FILE or, for `hirehall dev`, --data FOLDER")
	}
	if f.config != "" {
		if cfg, err = config.Load(f.config, log); err != nil {
			return err
		}
	}
	cluster := filepath.Join(cfg.DataDir, "postgres")
	if _, err := os.Stat(cluster); cfg.DatabaseURL == "" && err != nil {
		return fmt.Errorf("no server has kept a database in %s: %w", cfg.DataDir, err)
	}
	cfg.DatabaseURL = cmp.Or(cfg.DatabaseURL, postgres.RunningURL(cluster))
	database, err := server.OpenDatabase(cmd.Context(), cfg, log)
	if err != nil {
		return err
	}
	return errors.Join(printable(do(cmd.Context(), database.DB)), database.Close())
}
