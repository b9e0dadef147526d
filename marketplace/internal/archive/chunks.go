package archive

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"slices"

	"github.com/jmoiron/sqlx"
)

// chunkSize is the most of a file that one row holds.
const chunkSize = 1 << 20

// A chunker stores each write at once, so it belongs behind a buffer.
type chunker struct {
	store      func(start int64, body []byte) error
	compressor *gzip.Writer
	size       int64
}

func newChunker(store func(start int64, body []byte) error) *chunker {
	return &chunker{store: store, compressor: gzip.NewWriter(nil)}
}

func (c *chunker) Write(p []byte) (written int, err error) {
	for chunk := range slices.Chunk(p, chunkSize) {
		var body bytes.Buffer
		c.compressor.Reset(&body)
		if _, err := c.compressor.Write(chunk); err != nil {
			return written, err
		}
		if err := c.compressor.Close(); err != nil {
			return written, err
		}
		if err := c.store(c.size, body.Bytes()); err != nil {
			return written, err
		}
		c.size, written = c.size+int64(len(chunk)), written+len(chunk)
	}
	return written, nil
}

// join writes out a file's chunks in order.
func join(ctx context.Context, w io.Writer, tx *sqlx.Tx, id uint64, name string) error {
	rows, err := tx.QueryContext(ctx, `SELECT body FROM snapshot_chunks WHERE snapshot_id = $1 AND name = $2 ORDER BY start`, id, name)
	if err != nil {
		return err
	}
	defer rows.Close()
	var chunk gzip.Reader
	for rows.Next() {
		var body []byte
		if err := rows.Scan(&body); err != nil {
			return err
		}
		if err := chunk.Reset(bytes.NewReader(body)); err != nil {
			return err
		}
		if _, err := io.Copy(w, &chunk); err != nil {
			return err
		}
	}
	return rows.Err()
}
