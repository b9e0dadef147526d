package cluster

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"strconv"
	"syscall"
)

// An account is who the server runs as. The zero value is the current user.
type account struct {
	credential *syscall.Credential
}

// chooseAccount picks another account for root, as whom PostgreSQL will not
// run: the owner of the data if it has one, or else one meant for daemons.
func chooseAccount(dataPath string) (account, error) {
	if os.Geteuid() != 0 {
		return account{}, nil
	}
	if uid, gid, err := ownerOf(dataPath); err == nil && uid != 0 {
		return account{&syscall.Credential{Uid: uid, Gid: gid}}, nil
	}
	for _, name := range []string{"postgres", "nobody"} {
		u, err := user.Lookup(name)
		if err != nil {
			continue
		}
		// Signed, because nobody is -2 on macOS.
		uid, uidErr := strconv.ParseInt(u.Uid, 10, 64)
		gid, gidErr := strconv.ParseInt(u.Gid, 10, 64)
		if uidErr == nil && gidErr == nil && uid != 0 {
			return account{&syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}}, nil
		}
	}
	return account{}, errors.New(`PostgreSQL does not run as root, and there is no account "postgres" or "nobody": add one, or run as another user`)
}

// borrowed reports whether the account is another than the current user.
func (a account) borrowed() bool { return a.credential != nil }

// take gives the account a folder with all that is in it, unless it owns the
// folder already. The folder itself goes last, so that a kill leaves the work
// to be done again.
func (a account) take(dir string) error {
	if !a.borrowed() {
		return nil
	}
	if uid, _, err := ownerOf(dir); err != nil || uid == a.credential.Uid {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	uid, gid := int(a.credential.Uid), int(a.credential.Gid)
	err = fs.WalkDir(root.FS(), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		return root.Lchown(name, uid, gid)
	})
	if err == nil {
		err = root.Lchown(".", uid, gid)
	}
	if err != nil {
		return fmt.Errorf("give %s to user %d, since PostgreSQL does not run as root: %w", dir, uid, err)
	}
	return nil
}

func ownerOf(path string) (uid, gid uint32, err error) {
	var stat syscall.Stat_t
	if err := syscall.Stat(path, &stat); err != nil {
		return 0, 0, &fs.PathError{Op: "stat", Path: path, Err: err}
	}
	return stat.Uid, stat.Gid, nil
}
