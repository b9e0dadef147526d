package devnet

import (
	"errors"
	"fmt"
	"os"
)

func folderInUse(dir string) error {
	return fmt.Errorf("folder %s is in use by another devnet: stop that one, or use another folder", dir)
}

// writeAtomically leaves the whole of data at path, or nothing. The caller holds
// the folder's lock, so the draft needs no unique name.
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
