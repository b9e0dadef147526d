// Package migrations holds the database schema, as numbered SQL files that are
// built into the binary. Version 1, which has no file, is the job queue's.
//
// A file that has been released never changes: a change is a new file. Each
// runs in a transaction, while other processes wait in theirs, so none may use
// CREATE INDEX CONCURRENTLY.
package migrations

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"log/slog"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/rivermigrate"

	"github.com/hirehall/hirehall/internal/postgres"
)

// riverVersion is the version of River's schema that our version 1 installs. A
// River that needs a later one gets a new migration.
const riverVersion = 8

//go:embed *.sql
var files embed.FS

// Apply brings a database's schema up to date. Several processes may call it at
// once, and a call that is killed is finished by the next. It refuses a
// database that a newer Hirehall has migrated. It needs three connections.
func Apply(ctx context.Context, db *sqlx.DB) error { return ApplyUpTo(ctx, db, Latest()) }

// Latest returns the version that [Apply] brings a schema to.
func Latest() int64 {
	entries, _ := files.ReadDir(".") // it is built in, and sorted
	version, _ := goose.NumericComponent(entries[len(entries)-1].Name())
	return version
}

// ApplyUpTo is [Apply], but stops at a version: that of rows which are to be restored.
func ApplyUpTo(ctx context.Context, db *sqlx.DB, version int64) error {
	provider, err := goose.NewProvider(goose.DialectPostgres, db.DB, files,
		goose.WithDisableGlobalRegistry(true),
		goose.WithGoMigrations(goose.NewGoMigration(1, &goose.GoFunc{RunDB: installRiver}, nil)),
	)
	if err != nil {
		return fmt.Errorf("read the migrations: %w", err)
	}
	// Goose's own lock would cover neither the making of its version table nor
	// the check for a newer schema.
	return postgres.InTx(ctx, db, func(tx *sqlx.Tx) error {
		if err := postgres.Lock(ctx, tx, "migrations"); err != nil {
			return err
		}
		current, latest, err := provider.GetVersions(ctx)
		if err != nil {
			return fmt.Errorf("read the schema's version: %w", err)
		}
		if current > latest {
			return fmt.Errorf("the database was written by a newer Hirehall (its schema is version %d, and this build knows up to %d): "+
				"upgrade Hirehall, or use another database", current, latest)
		}
		if _, err := provider.UpTo(ctx, version); err != nil {
			return fmt.Errorf("migrate the database: %w", err)
		}
		return nil
	})
}

// installRiver runs outside a transaction, because a step of River's uses an
// enum value that an earlier step must have committed. River records each step
// in that step's own transaction, and so resumes where it was killed.
func installRiver(ctx context.Context, db *sql.DB) error {
	migrator, err := rivermigrate.New(riverdatabasesql.New(db), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, &rivermigrate.MigrateOpts{TargetVersion: riverVersion})
	return err
}
