package operator

import (
	"context"
	"errors"
	"fmt"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/backup"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/internal/human"
)

// Backup saves the database to a new file. It migrates nothing, so that a new build can back up before an upgrade.
func (o *Operator) Backup(ctx context.Context, path string) error {
	if err := o.needDatabase(); err != nil {
		return err
	}
	d, err := server.ReachDatabase(ctx, o.cfg, o.log)
	if err != nil {
		return err
	}
	o.con.Progressf("Saving the database.")
	contents, err := backup.Write(ctx, d.URL, path)
	if err := errors.Join(err, d.Close()); err != nil {
		return err
	}
	o.con.Printf("Saved %d rows to %s. Restoring them takes the encryption key too, which is not in the file.", contents.Rows(), path)
	return o.con.Document(backupReport(path, contents))
}

// Restore fills an empty database from a backup.
func (o *Operator) Restore(ctx context.Context, path string) error {
	file, err := backup.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	d, err := server.ReachDatabase(ctx, o.cfg, o.log)
	if err != nil {
		return err
	}
	o.con.Progressf("Restoring %d rows.", file.Rows())
	foreign, err := file.Restore(ctx, d.DB, d.URL)
	if err := errors.Join(err, d.Close()); err != nil {
		return fmt.Errorf("restore %s: %w", path, err)
	}
	for _, table := range foreign {
		o.con.Progressf("Table %s is not Hirehall's, and was left out.", table)
	}
	o.con.Printf("Restored %d rows, as of %s. Start the server and, once it has caught up, run `hirehall admin recover`.", file.Rows(), human.Moment(file.TakenAt))
	return o.con.Document(backupReport(path, file.Contents))
}

func backupReport(path string, c backup.Contents) map[string]any {
	return map[string]any{"file": path, "takenAt": c.TakenAt, "schema": c.Schema, "rows": c.Rows()}
}
