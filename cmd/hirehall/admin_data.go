package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/backup"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/internal/human"
)

func adminBackup(ctx context.Context, a admin, args []string) error {
	// It is not migrated, so that a new build can back up before an upgrade.
	return a.withUsed(ctx, server.ReachDatabase, func(d server.Database) error {
		contents, err := backup.Write(ctx, d.URL, args[0])
		if err != nil {
			return err
		}
		a.con.Printf("Saved %d rows to %s. Restoring them takes the encryption key too, which is not in the file.", contents.Rows(), args[0])
		return a.con.Document(backupReport(args[0], contents))
	})
}

func adminRestore(ctx context.Context, a admin, args []string) error {
	file, err := backup.Open(args[0])
	if err != nil {
		return err
	}
	defer file.Close()
	d, err := server.ReachDatabase(ctx, a.cfg, a.log)
	if err != nil {
		return err
	}
	foreign, err := file.Restore(ctx, d.DB, d.URL)
	if err := errors.Join(err, d.Close()); err != nil {
		return fmt.Errorf("restore %s: %w", args[0], err)
	}
	for _, table := range foreign {
		a.con.Progressf("Table %s is not Hirehall's, and was left out.", table)
	}
	a.con.Printf("Restored %d rows, as of %s. Start the server and, once it has caught up, run `hirehall admin recover`.", file.Rows(), human.Moment(file.TakenAt))
	return a.con.Document(backupReport(args[0], file.Contents))
}

func backupReport(path string, c backup.Contents) map[string]any {
	return map[string]any{"file": path, "takenAt": c.TakenAt, "schema": c.Schema, "rows": c.Rows()}
}

func adminRecover(ctx context.Context, a admin, _ []string) error {
	return a.withTools(ctx, func(t server.Tools) error {
		if t.Config.PublicURL == "" {
			return errors.New("the config has no public_url, by which this server's submits are known")
		}
		r, err := t.Worker.Recover(ctx, t.Relay.Address())
		if err != nil {
			return err
		}
		a.con.Printf("Recovered %d manifests from the chain.", len(r.Recovered))
		if len(r.Lost) > 0 {
			a.con.Printf("The manifests of jobs %v did not go on chain, and are lost. The jobs are still settled.", r.Lost)
		}
		if len(r.Unread) > 0 {
			a.con.Printf("No node gave the submits of jobs %v: try again with one that keeps old receipts.", r.Unread)
		}
		list := func(ids []uint64) []uint64 { return append([]uint64{}, ids...) }
		return a.con.Document(map[string]any{"recovered": list(r.Recovered), "lost": list(r.Lost), "unread": list(r.Unread)})
	})
}

func adminRotateKey(ctx context.Context, a admin, _ []string) error {
	if !a.configured {
		return errNeedsConfig
	}
	return a.withDatabase(ctx, func(d server.Database) error {
		keys, err := server.OpenKeyring(ctx, a.cfg, d.DB)
		if err != nil {
			return err
		}
		changed, total, err := keys.Reseal(ctx)
		if err != nil {
			return err
		}
		a.con.Printf("Resealed %d of %d session keys and secrets. All are now under encryption_key.", changed, total)
		return a.con.Document(map[string]any{"resealed": changed, "total": total})
	})
}
