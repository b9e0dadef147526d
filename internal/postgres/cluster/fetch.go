package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	embedded "github.com/fergusstrange/embedded-postgres"
	"github.com/gofrs/flock"
)

const (
	fetchedMajor   = 17
	fetchedRelease = embedded.V17
	fetchTimeout   = 15 * time.Minute

	releasePrefix = "postgres-"
	unpackPrefix  = "unpack-"
)

// fetchBinaries returns the folder of the fetched binaries, downloading them
// unless another process has. The cache never shows half a release.
func fetchBinaries(ctx context.Context, opts Options) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	cache, err := cacheDir(opts)
	if err != nil {
		return "", err
	}
	if err := makePublicDir(cache); err != nil {
		return "", err
	}
	lock := flock.New(filepath.Join(cache, "fetch.lock"))
	if _, err := lock.TryLockContext(ctx, pollInterval); err != nil {
		return "", fmt.Errorf("wait for another process's download: %w", err)
	}
	defer lock.Close()

	release := filepath.Join(cache, fmt.Sprintf("%s%s-%s", releasePrefix, fetchedRelease, runtime.GOARCH))
	binDir := filepath.Join(release, "bin")
	if _, err := os.Stat(release); err == nil {
		return binDir, nil
	}
	opts.Log.Info("downloading PostgreSQL, since none is installed", "to", release)
	removeDrafts(cache, unpackPrefix)
	draft, err := os.MkdirTemp(cache, unpackPrefix)
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(draft)
	unpacked, err := download(ctx, opts.Mirror, draft)
	if err != nil {
		return "", err
	}
	if len(withServer([]string{filepath.Join(unpacked, "bin")})) == 0 {
		return "", errors.New("the download holds no bin/postgres and bin/initdb")
	}
	return binDir, os.Rename(unpacked, release)
}

// download has embedded-postgres fetch and unpack a release under a folder. That
// library fetches only as part of starting a server, which it cannot do as root,
// so it is given a data folder that cannot exist, and stops when it gets that far.
func download(ctx context.Context, mirror, dir string) (unpacked string, err error) {
	unpacked = filepath.Join(dir, "release")
	nowhere := filepath.Join(os.DevNull, "data")
	config := embedded.DefaultConfig().Version(fetchedRelease).Port(0).Logger(io.Discard).
		CachePath(dir).RuntimePath(filepath.Join(dir, "runtime")).BinariesPath(unpacked).DataPath(nowhere)
	source, err := url.Parse(strings.TrimRight(mirror, "/"))
	if mirror != "" {
		if err != nil || source.Host == "" || source.Scheme != "http" && source.Scheme != "https" {
			return "", errors.New("the mirror (HIREHALL_POSTGRES_MIRROR) is not an http or https URL")
		}
		config = config.BinaryRepositoryURL(source.String())
	}

	stopped := make(chan error, 1)
	go func() { stopped <- embedded.NewDatabase(config).Start() }() // it takes no context
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-stopped:
		if message := fmt.Sprint(err); !strings.Contains(message, nowhere) {
			return "", errors.New(strings.ReplaceAll(message, source.String(), source.Redacted()))
		}
		return unpacked, nil
	}
}

// fetchedDirs lists the binaries of the releases in the cache, newest first.
func fetchedDirs(opts Options) []string {
	cache, err := cacheDir(opts)
	if err != nil {
		return nil
	}
	entries, _ := os.ReadDir(cache)
	var dirs []string
	for _, entry := range slices.Backward(entries) {
		if strings.HasPrefix(entry.Name(), releasePrefix) {
			dirs = append(dirs, filepath.Join(cache, entry.Name(), "bin"))
		}
	}
	return withServer(dirs)
}

// cacheDir keeps root's binaries out of its home, which the server's account
// cannot enter.
func cacheDir(opts Options) (string, error) {
	switch {
	case opts.CacheDir != "":
		return filepath.Abs(opts.CacheDir)
	case os.Geteuid() == 0 && runtime.GOOS == "darwin":
		return "/var/db/hirehall", nil
	case os.Geteuid() == 0:
		return "/var/cache/hirehall", nil
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "hirehall"), err
}

// makePublicDir makes a missing folder readable by all, whatever the umask. One
// that exists is left as it is.
func makePublicDir(dir string) error {
	if _, err := os.Stat(dir); err == nil {
		return nil
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return os.Chmod(dir, 0o755)
}
