// Package operator carries out the admin commands, on the database and the
// accounts of a server that may be running or stopped.
package operator

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/datadir"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
)

var errNeedsConfig = errors.New("this command needs the server's keys and chain: name its --config FILE. `hirehall dev` has none, but `hirehall devnet` writes one")

// An Operator carries out one command.
type Operator struct {
	con *console.Console
	log *slog.Logger
	cfg config.Config
	// configured is false without a config file, when cfg names only the database.
	configured bool
}

// New returns the operator of the server with a config file or, if configPath is empty, of the one that dev runs in dataDir.
func New(con *console.Console, log *slog.Logger, configPath, dataDir string) (*Operator, error) {
	if configPath == "" {
		return &Operator{con: con, log: log, cfg: config.Config{DataDir: dataDir, DatabaseURL: os.Getenv("HIREHALL_DATABASE_URL")}}, nil
	}
	cfg, err := config.Load(configPath, log)
	if err != nil {
		return nil, err
	}
	return &Operator{con: con, log: log, cfg: cfg, configured: true}, nil
}

func (o *Operator) withTools(ctx context.Context, do func(server.Tools) error) error {
	if !o.configured {
		return errNeedsConfig
	}
	return o.withDatabase(ctx, func(d server.Database) error { return server.UseTools(ctx, o.cfg, d.DB, o.log, do) })
}

// withDatabase brings the schema up to date first.
func (o *Operator) withDatabase(ctx context.Context, do func(server.Database) error) error {
	if err := o.needDatabase(); err != nil {
		return err
	}
	d, err := server.OpenDatabase(ctx, o.cfg, o.log)
	if err != nil {
		return err
	}
	return errors.Join(do(d), d.Close())
}

// needDatabase keeps a private database from being made where a path is mistaken.
func (o *Operator) needDatabase() error {
	if _, err := os.Stat(datadir.Cluster(o.cfg.DataDir)); o.cfg.DatabaseURL == "" && err != nil {
		return fmt.Errorf("no server has kept a database in %s (%w): check the path, or start the server once", o.cfg.DataDir, errors.Unwrap(err))
	}
	return nil
}
