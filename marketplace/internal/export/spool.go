package export

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"time"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
)

// maxDownloads bounds the disk that a spool takes.
const maxDownloads = 8

// A Label says what a file is. The name's extension is its format.
type Label struct {
	Name       string
	Provenance api.Provenance
}

// A File is whole, and ready to be sent.
type File struct {
	Label
	io.Reader
	Size int64
}

// A Spool keeps files on disk while they are downloaded. The zero value is ready, and it is safe for concurrent use.
type Spool struct{ downloads atomic.Int32 }

// Serve has write fill a temporary file at the database's pace, and then hands
// it to send, which therefore holds no connection, however long it takes.
func (s *Spool) Serve(write func(io.Writer) (Label, error), send func(File) error) error {
	defer s.downloads.Add(-1)
	if s.downloads.Add(1) > maxDownloads {
		return &fault.Error{
			Kind: fault.Limited, Code: "export_limit", RetryAfter: 10 * time.Second,
			Detail: fmt.Sprintf("%d exports are being downloaded, which is the limit: try again shortly", maxDownloads),
		}
	}
	file, err := os.CreateTemp("", "hirehall-export-")
	if err != nil {
		return fmt.Errorf("spool an export: %w", err)
	}
	// Where an open file can be removed, not even a crash leaves it behind.
	if os.Remove(file.Name()) != nil {
		defer os.Remove(file.Name())
	}
	defer file.Close()

	buffered := bufio.NewWriterSize(file, 64<<10)
	label, err := write(buffered)
	if err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return fmt.Errorf("spool %s: %w", label.Name, err)
	}
	size, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return fmt.Errorf("spool %s: %w", label.Name, err)
	}
	return send(File{label, io.NewSectionReader(file, 0, size), size})
}
