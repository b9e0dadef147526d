// Package datadir guards the folder that dev, devnet and serve keep between
// runs. A file in it names the version of its layout, so that no build touches
// what a later one has laid out differently.
package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/keyfile"
)

const (
	// format goes up when an earlier build could no longer use the folder, and
	// Prepare must then convert earlier ones. The database's schema has a version of its own.
	format     = 1
	formatFile = "hirehall-format"
)

// Cluster returns where a data folder has its PostgreSQL.
func Cluster(dir string) string { return filepath.Join(dir, "postgres") }

// Check refuses a folder that this build must not use. It writes nothing.
func Check(dir string) error {
	_, err := version(dir)
	return err
}

// Prepare is [Check], and then creates the folder and marks its format, if need be.
func Prepare(dir string) error {
	if found, err := version(dir); err != nil || found == format {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("create the data folder: %w", err)
	}
	return keyfile.Save(filepath.Join(dir, formatFile), fmt.Appendln(nil, format), os.Rename)
}

// version is 0 for a folder that is not marked.
func version(dir string) (int, error) {
	path := filepath.Join(dir, formatFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	} else if err != nil {
		return 0, fmt.Errorf("read the data folder's format: %w", err)
	}
	found, err := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(string(text), "\ufeff")))
	switch {
	case err != nil || found < 1:
		return 0, fmt.Errorf("%s must hold the data folder's format, a number such as %d: restore it, or use another folder", path, format)
	case found > format:
		return 0, fmt.Errorf("the data folder %s was written by a newer Hirehall (its format is version %d, and this build knows up to %d): "+
			"upgrade Hirehall, or use another folder", dir, found, format)
	}
	return found, nil
}
