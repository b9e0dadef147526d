package server

import (
	"context"
	"errors"
	"log/slog"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/datadir"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/internal/postgres/cluster"
	"github.com/hirehall/hirehall/migrations"
)

// A Database is a config's database.
type Database struct {
	DB  *sqlx.DB
	URL string
	// cluster is nil unless the database is our own.
	cluster *cluster.Cluster
}

// OpenDatabase is [ReachDatabase], and brings the schema up to date.
func OpenDatabase(ctx context.Context, cfg config.Config, log *slog.Logger) (Database, error) {
	d, err := ReachDatabase(ctx, cfg, log)
	if err != nil {
		return Database{}, err
	}
	if err := migrations.Apply(ctx, d.DB); err != nil {
		return Database{}, errors.Join(err, d.Close())
	}
	return d, nil
}

// ReachDatabase is for commands. If the config names no database, it joins
// the private cluster of a running server, or else starts that cluster.
func ReachDatabase(ctx context.Context, cfg config.Config, log *slog.Logger) (Database, error) {
	if cfg.DatabaseURL == "" {
		if err := datadir.Check(cfg.DataDir); err != nil {
			return Database{}, err
		}
		cfg.DatabaseURL = cluster.RunningURL(datadir.Cluster(cfg.DataDir))
	}
	return startDatabase(ctx, cfg, log)
}

// startDatabase starts a private cluster if the config names no database.
func startDatabase(ctx context.Context, cfg config.Config, log *slog.Logger) (d Database, err error) {
	if d.URL = cfg.DatabaseURL; d.URL == "" {
		if err := datadir.Prepare(cfg.DataDir); err != nil {
			return Database{}, err
		}
		d.cluster, err = cluster.Start(ctx, cluster.Options{Dir: datadir.Cluster(cfg.DataDir), Log: log})
		if err != nil {
			return Database{}, err
		}
		d.URL = d.cluster.URL()
	}
	if d.DB, err = postgres.Open(ctx, d.URL); err != nil {
		return Database{}, errors.Join(err, d.Close())
	}
	return d, nil
}

// Close also stops a private cluster.
func (d Database) Close() (err error) {
	if d.DB != nil {
		err = d.DB.Close()
	}
	if d.cluster != nil {
		err = errors.Join(err, d.cluster.Stop())
	}
	return err
}

func (s *server) connectDatabase(ctx context.Context) error {
	d, err := startDatabase(ctx, s.cfg, s.log)
	if err != nil {
		return err
	}
	s.onStop(func() {
		if err := d.Close(); err != nil {
			s.log.Error("PostgreSQL did not stop cleanly", "err", err)
		}
	})
	s.db, s.cfg.DatabaseURL = d.DB, d.URL
	if d.cluster != nil {
		s.databaseGone = d.cluster.Done()
	}
	return migrations.Apply(ctx, s.db)
}
