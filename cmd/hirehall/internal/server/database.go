package server

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/migrations"
)

// A Database is a config's database, with its schema up to date.
type Database struct {
	DB  *sqlx.DB
	url string
	// cluster is nil unless the database is our own.
	cluster *postgres.Cluster
}

// OpenDatabase starts a private cluster if the config names no database.
func OpenDatabase(ctx context.Context, cfg config.Config, log *slog.Logger) (d Database, err error) {
	if d.url = cfg.DatabaseURL; d.url == "" {
		d.cluster, err = postgres.StartCluster(ctx, postgres.ClusterOptions{Dir: filepath.Join(cfg.DataDir, "postgres"), Log: log})
		if err != nil {
			return Database{}, err
		}
		d.url = d.cluster.URL()
	}
	if d.DB, err = postgres.Open(ctx, d.url); err == nil {
		err = migrations.Apply(ctx, d.DB)
	}
	if err != nil {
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
	d, err := OpenDatabase(ctx, s.cfg, s.log)
	if err != nil {
		return err
	}
	s.onStop(func() {
		if err := d.Close(); err != nil {
			s.log.Error("PostgreSQL did not stop cleanly", "err", err)
		}
	})
	s.db, s.cfg.DatabaseURL = d.DB, d.url
	if d.cluster != nil {
		s.databaseGone = d.cluster.Done()
	}
	return nil
}
