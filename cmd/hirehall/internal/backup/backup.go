// Package backup copies a database to a file, and back. It needs no PostgreSQL
// tools, and works between major versions.
//
// A backup is a ZIP archive, which gives each part a checksum: contents.json,
// and each table's rows in COPY's text format. The schema is not in it, but is
// made again by the migrations.
package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	format       = 1
	contentsName = "contents.json"
)

// Contents describe a backup. Their JSON form is stored in it.
type Contents struct {
	Format int `json:"format"`
	// Schema is the version of the last migration.
	Schema    int64            `json:"schema"`
	TakenAt   time.Time        `json:"takenAt"`
	Tables    []Table          `json:"tables"`
	Sequences map[string]int64 `json:"sequences"`
}

// Rows counts the rows of all tables.
func (c Contents) Rows() (rows int64) {
	for _, t := range c.Tables {
		rows += t.Rows
	}
	return rows
}

// Write saves one snapshot of a database, which may be in use, as a new file that
// only its owner can read. The file appears whole or not at all.
func Write(ctx context.Context, url, path string) (Contents, error) {
	if _, err := os.Lstat(path); err == nil {
		return Contents{}, fmt.Errorf("%s exists, and a backup replaces nothing: choose another name", path)
	}
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".partial-")
	if err != nil {
		return Contents{}, fmt.Errorf("write %s: %w", path, err)
	}
	defer os.Remove(file.Name())
	contents, err := dump(ctx, url, file)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err == nil {
		err = syncFolder(filepath.Dir(path))
	}
	if err != nil {
		return Contents{}, fmt.Errorf("write %s: %w", path, err)
	}
	return contents, nil
}

func syncFolder(path string) error {
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

func dump(ctx context.Context, url string, w io.Writer) (Contents, error) {
	conn, err := connect(ctx, url)
	if err != nil {
		return Contents{}, err
	}
	defer conn.Close(ctx)

	c, archive := Contents{Format: format, TakenAt: time.Now().UTC().Truncate(time.Second)}, zip.NewWriter(w)
	err = pgx.BeginTxFunc(ctx, conn, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, func(pgx.Tx) error {
		return c.dumpSnapshot(ctx, conn, archive)
	})
	if err != nil {
		return c, err
	}
	// A snapshot does not hide every change of the schema.
	if now, err := schemaVersion(ctx, conn); err != nil || now != c.Schema {
		return c, errors.Join(err, errors.New("the database may have been migrated during the backup: take it again"))
	}
	part, err := c.create(archive, contentsName)
	if err != nil {
		return c, err
	}
	return c, errors.Join(json.NewEncoder(part).Encode(c), archive.Close())
}

func (c *Contents) dumpSnapshot(ctx context.Context, conn *pgx.Conn, archive *zip.Writer) (err error) {
	if c.Schema, err = schemaVersion(ctx, conn); err != nil {
		return err
	}
	if c.Schema == 0 {
		return errors.New("no server has used this database, so there is nothing to back up")
	}
	if c.Tables, err = tables(ctx, conn); err != nil {
		return err
	}
	for i, t := range c.Tables {
		part, err := c.create(archive, t.part())
		if err != nil {
			return err
		}
		copied, err := conn.PgConn().CopyTo(ctx, part, `COPY `+t.target()+` TO STDOUT`)
		if err != nil {
			return fmt.Errorf("copy table %s: %w", t.Name, err)
		}
		c.Tables[i].Rows = copied.RowsAffected()
	}
	c.Sequences, err = sequences(ctx, conn)
	return err
}

func (c Contents) create(archive *zip.Writer, name string) (io.Writer, error) {
	return archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: c.TakenAt})
}
