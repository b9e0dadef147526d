package devnet

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gofrs/flock"
)

const (
	lockFile   = "devnet.lock"
	recordFile = "devnet.json"
)

// A record is what a devnet was made with, and where its contracts landed.
type record struct {
	// Complete is false from the beginning of a first start until its end.
	Complete      bool                      `json:"complete"`
	WindowSeconds uint64                    `json:"windowSeconds"`
	Agents        int                       `json:"agents"`
	Contracts     Contracts                 `json:"contracts"`
	Borrowers     map[string]common.Address `json:"borrowers"`
	Pancake       Pancake                   `json:"pancake"`
	Lending       Lending                   `json:"lending"`
}

func (r *record) window() time.Duration { return time.Duration(r.WindowSeconds) * time.Second }

// A folder is a devnet's locked directory. With no path, it keeps nothing.
type folder struct {
	path string
	lock *flock.Flock
}

// Exists reports whether a folder holds a devnet whose first start was completed.
func Exists(dir string) bool {
	stored, err := (&folder{path: dir}).read()
	return err == nil && stored != nil && stored.Complete
}

func lockFolder(path string) (*folder, error) {
	if path == "" {
		return &folder{}, nil
	}
	if err := os.MkdirAll(path, 0o755); err != nil {
		return nil, fmt.Errorf("create the devnet's folder: %w", err)
	}
	lock := flock.New(filepath.Join(path, lockFile))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("lock the devnet's folder: %w", err)
	}
	if !locked {
		return nil, folderInUse(path)
	}
	return &folder{path: path, lock: lock}, nil
}

func folderInUse(path string) error {
	return fmt.Errorf("folder %s is in use by another devnet: stop that one, or use another folder", path)
}

func (f *folder) unlock() error {
	if f.path == "" {
		return nil
	}
	return f.lock.Unlock()
}

func (f *folder) chainDir(id uint64) string {
	if f.path == "" {
		return ""
	}
	return filepath.Join(f.path, fmt.Sprintf("chain-%d", id))
}

// prepare returns the record of the devnet in the folder, or begins a new one.
func (f *folder) prepare(options Options) (*record, error) {
	fresh := &record{WindowSeconds: uint64(cmp.Or(options.Window, defaultWindow) / time.Second), Agents: options.Agents}
	if f.path == "" {
		return fresh, nil
	}
	stored, err := f.read()
	if err != nil {
		return nil, err
	}
	if stored != nil && stored.Complete {
		return stored, f.checkUnchanged(stored, options)
	}
	for _, dir := range []string{f.chainDir(marketChainID), f.chainDir(escrowChainID)} {
		if _, err := os.Stat(dir); err == nil && stored == nil {
			return nil, fmt.Errorf("folder %s holds a chain but no %s: restore that file, or use another folder", f.path, recordFile)
		}
		// Nobody was given the chains of an interrupted first start, so nothing is lost.
		if err := os.RemoveAll(dir); err != nil {
			return nil, fmt.Errorf("clear an interrupted first start: %w", err)
		}
	}
	return fresh, f.write(fresh)
}

func (f *folder) checkUnchanged(stored *record, options Options) error {
	const remedy = "keep that setting, or start afresh in another folder"
	if options.Window != 0 && options.Window != stored.window() {
		return fmt.Errorf("the devnet in %s was made with a dispute window of %d s, not %d s: %s",
			f.path, stored.WindowSeconds, options.Window/time.Second, remedy)
	}
	if options.Agents != 0 && options.Agents != stored.Agents {
		return fmt.Errorf("the devnet in %s was made with %d demo agents, not %d: %s", f.path, stored.Agents, options.Agents, remedy)
	}
	return nil
}

// finish ends a first start.
func (f *folder) finish(r *record) error {
	if f.path == "" || r.Complete {
		return nil
	}
	r.Complete = true
	return f.write(r)
}

// read returns nil if the folder has no record.
func (f *folder) read() (*record, error) {
	path := filepath.Join(f.path, recordFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("read the devnet's record: %w", err)
	}
	// Only an explicit "complete": false lets the chains be cleared.
	r := &record{Complete: true}
	if err = json.Unmarshal(data, r); err == nil && r.WindowSeconds == 0 {
		err = errors.New("it has no windowSeconds")
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: restore it, or use another folder: %w", path, err)
	}
	return r, nil
}

func (f *folder) write(r *record) error {
	data, err := json.MarshalIndent(r, "", "  ")
	if err == nil {
		err = writeAtomically(filepath.Join(f.path, recordFile), append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("write the devnet's record: %w", err)
	}
	return nil
}

// writeAtomically leaves the whole of data at path, or what was there before.
// The caller holds the folder's lock, so the draft needs no unique name.
func writeAtomically(path string, data []byte) error {
	draft, err := os.Create(path + ".draft")
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
