package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/migrations"
)

// A File is a backup that has been found whole, and that this build can restore.
type File struct {
	Contents
	archive *zip.ReadCloser
}

// Open reads all of a backup, so that a bad one is refused before any database is touched.
func Open(path string) (*File, error) {
	archive, err := zip.OpenReader(path)
	if unread, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("read %s: %w", path, unread.Err)
	} else if err != nil {
		return nil, fmt.Errorf("%s is not a Hirehall backup, or is cut short", path)
	}
	f := &File{archive: archive}
	if err := f.check(); err != nil {
		return nil, errors.Join(fmt.Errorf("%s %w", path, err), f.Close())
	}
	return f, nil
}

// Close closes the file.
func (f *File) Close() error { return f.archive.Close() }

// check's error is the rest of a sentence about the file.
func (f *File) check() error {
	err := f.read(contentsName, func(r io.Reader) error {
		text, err := io.ReadAll(io.LimitReader(r, 1<<20))
		if err != nil {
			return err
		}
		return json.Unmarshal(text, &f.Contents)
	})
	switch {
	case f.Format > format:
		return fmt.Errorf("was written by a newer Hirehall (its format is version %d, and this build knows up to %d): upgrade Hirehall", f.Format, format)
	case f.Schema > migrations.Latest():
		return fmt.Errorf("was written by a newer Hirehall (its schema is version %d, and this build knows up to %d): upgrade Hirehall", f.Schema, migrations.Latest())
	case err != nil || f.Format < 1 || f.Schema < 1:
		return fmt.Errorf("is damaged, or is not a Hirehall backup: it has no readable %s", contentsName)
	}
	for _, t := range f.Tables {
		err := f.read(t.part(), func(r io.Reader) error {
			_, err := io.Copy(io.Discard, r)
			return err
		})
		if err != nil {
			return fmt.Errorf("is damaged, at table %s: %w", t.Name, err)
		}
	}
	return nil
}

func (f *File) read(name string, use func(io.Reader) error) error {
	part, err := f.archive.Open(name)
	if err != nil {
		return err
	}
	defer part.Close()
	return use(part)
}

// Restore fills an empty database, given as a pool and as its URL, and brings the schema up to date.
// The rows go in as one transaction, so an interrupted call can be repeated.
// It returns the backup's tables that are not Hirehall's, which it leaves out.
func (f *File) Restore(ctx context.Context, db *sqlx.DB, url string) (foreign []string, err error) {
	conn, err := connect(ctx, url)
	if err != nil {
		return nil, err
	}
	defer conn.Close(ctx)

	if err := pgx.BeginFunc(ctx, conn, func(pgx.Tx) error { _, err := lockEmpty(ctx, conn); return err }); err != nil {
		return nil, err
	}
	version, err := schemaVersion(ctx, conn)
	if err != nil {
		return nil, err
	}
	if version > f.Schema {
		return nil, fmt.Errorf("the database has a later schema (version %d) than the backup (%d): restore into one that has no tables", version, f.Schema)
	}
	if err := migrations.ApplyUpTo(ctx, db, f.Schema); err != nil {
		return nil, err
	}
	err = pgx.BeginFunc(ctx, conn, func(pgx.Tx) (err error) {
		foreign, err = f.load(ctx, conn)
		return err
	})
	if err != nil {
		return nil, err
	}
	if err := migrations.Apply(ctx, db); err != nil {
		return nil, err
	}
	_, err = conn.Exec(ctx, `ANALYZE`)
	return foreign, err
}

// lockEmpty returns the tables, and keeps them empty until the transaction ends.
func lockEmpty(ctx context.Context, conn *pgx.Conn) ([]Table, error) {
	found, err := tables(ctx, conn)
	if err != nil {
		return nil, err
	}
	// The first pass takes no lock that would hold up a server which is using the database.
	for _, mode := range []string{"ACCESS SHARE", "EXCLUSIVE"} {
		for _, t := range found {
			var used bool
			if _, err = conn.Exec(ctx, `LOCK `+quote(t.Name)+` IN `+mode+` MODE`); err == nil {
				err = conn.QueryRow(ctx, `SELECT EXISTS (SELECT FROM `+quote(t.Name)+`)`).Scan(&used)
			}
			if err != nil {
				return nil, fmt.Errorf("look into table %s: %w", t.Name, err)
			}
			if used {
				return nil, fmt.Errorf("the database is not empty (table %s has rows), and a restore replaces nothing: name a new database_url or data_dir", t.Name)
			}
		}
	}
	return found, nil
}

func (f *File) load(ctx context.Context, conn *pgx.Conn) (foreign []string, err error) {
	ours, err := lockEmpty(ctx, conn)
	if err != nil {
		return nil, err
	}
	for _, t := range f.Tables {
		if !slices.ContainsFunc(ours, func(our Table) bool { return our.Name == t.Name }) {
			foreign = append(foreign, t.Name)
			continue
		}
		err := f.read(t.part(), func(r io.Reader) error {
			copied, err := conn.PgConn().CopyFrom(ctx, r, `COPY `+t.target()+` FROM STDIN`)
			if err == nil && copied.RowsAffected() != t.Rows {
				err = fmt.Errorf("the backup has %d of its %d rows", copied.RowsAffected(), t.Rows)
			}
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("restore table %s: %w", t.Name, err)
		}
	}
	for name, last := range f.Sequences {
		if _, err := conn.Exec(ctx, `SELECT setval(to_regclass($1), $2)`, quote(name), last); err != nil {
			return nil, fmt.Errorf("restore sequence %s: %w", name, err)
		}
	}
	return foreign, nil
}
