package registry

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
)

// maxDownloads bounds the disk that exports take.
const maxDownloads = 8

// An Export is a whole table, ready to be sent.
type Export struct {
	io.Reader
	Size            int64
	Name, MediaType string
	Provenance      api.Provenance
}

var mediaTypes = map[string]string{"csv": "text/csv; charset=utf-8", "parquet": "application/vnd.apache.parquet"}

// Export calls send with a file such as agents.csv. The rows go through a temporary
// file at the database's pace, so send holds no connection, however long it takes.
func (s *Store) Export(ctx context.Context, chainID uint64, file string, send func(Export) error) error {
	name, format, _ := strings.Cut(file, ".")
	write, mediaType := tables[name], mediaTypes[format]
	if write == nil || mediaType == "" {
		return fault.New(fault.NotFound, "export_not_found",
			"there is no export %.80q: ask for agents, relationships, clients or feedback, with .csv or .parquet", file)
	}
	if !s.downloads.TryAcquire(1) {
		return &fault.Error{
			Kind: fault.Limited, Code: "export_limit", RetryAfter: 10 * time.Second,
			Detail: fmt.Sprintf("%d exports are being downloaded, which is the limit: try again shortly", maxDownloads),
		}
	}
	defer s.downloads.Release(1)

	spool, err := os.CreateTemp("", "hirehall-export-")
	if err != nil {
		return fmt.Errorf("export %s: %w", file, err)
	}
	// Where an open file can be removed, not even a crash leaves it behind.
	if os.Remove(spool.Name()) != nil {
		defer os.Remove(spool.Name())
	}
	defer spool.Close()

	export, err := read(ctx, s, s.exports, chainID, func(snap snapshot) (Export, error) {
		buffered := bufio.NewWriterSize(spool, 64<<10)
		if err := write(ctx, snap, format, buffered); err != nil {
			return Export{}, fmt.Errorf("export %s: %w", file, err)
		}
		return Export{
			Name: fmt.Sprintf("%s-%d-block-%d.%s", name, chainID, snap.census.Blocks.To, format), MediaType: mediaType,
			Provenance: snap.provenance(name, "every stored row; "+whatAClientIs, "export/"+file),
		}, buffered.Flush()
	})
	if err != nil {
		return err
	}
	if export.Size, err = spool.Seek(0, io.SeekCurrent); err != nil {
		return fmt.Errorf("export %s: %w", file, err)
	}
	export.Reader = io.NewSectionReader(spool, 0, export.Size)
	return send(export)
}
