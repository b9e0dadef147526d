package postgres

import (
	"bytes"
	"cmp"
	"context"
	"crypto"
	_ "crypto/sha1"   // registers crypto.SHA1
	_ "crypto/sha256" // registers crypto.SHA256
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// Where none are installed, the binaries are those that the zonky project
// publishes as Maven artifacts: a jar, with a .txz inside.
const (
	fetchedMajor   = 17
	fetchedRelease = "17.5.0"
	defaultMirror  = "https://repo1.maven.org/maven2"

	maxJarSize      = 128 << 20
	maxChecksumSize = 1 << 10
	fetchTimeout    = 15 * time.Minute

	releasePrefix = "postgres-"
	unpackPrefix  = "unpack-"
)

var errNotPublished = errors.New("404 Not Found")

// fetchBinaries returns the folder of the fetched binaries, downloading them
// unless another process has. The cache never shows half a release.
func fetchBinaries(ctx context.Context, opts ClusterOptions) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	source, err := artifactURL(opts.Mirror)
	if err != nil {
		return "", err
	}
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

	release := filepath.Join(cache, releasePrefix+fetchedRelease+"-"+platform())
	binDir := filepath.Join(release, "bin")
	if _, err := os.Stat(release); err == nil {
		return binDir, nil
	}
	opts.Log.Info("downloading PostgreSQL, since none is installed", "from", source.Redacted(), "to", release)
	jar, err := download(ctx, source, maxJarSize)
	if err != nil {
		return "", err
	}
	if err := verifyChecksum(ctx, source, jar); err != nil {
		return "", err
	}

	removeDrafts(cache, unpackPrefix)
	draft, err := os.MkdirTemp(cache, unpackPrefix)
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(draft)
	if err := unpackJar(ctx, jar, draft); err != nil {
		return "", fmt.Errorf("unpack %s: %w", source.Redacted(), err)
	}
	if len(withServer([]string{filepath.Join(draft, "bin")})) == 0 {
		return "", fmt.Errorf("%s holds no bin/postgres and bin/initdb", source.Redacted())
	}
	return binDir, os.Rename(draft, release)
}

// fetchedDirs lists the binaries of the releases in the cache, newest first.
func fetchedDirs(opts ClusterOptions) []string {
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
func cacheDir(opts ClusterOptions) (string, error) {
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

func artifactURL(mirror string) (*url.URL, error) {
	base, err := url.Parse(mirror)
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, errors.New("the mirror (HIREHALL_POSTGRES_MIRROR) is not an http or https URL")
	}
	artifact := "embedded-postgres-binaries-" + platform()
	return base.JoinPath("io/zonky/test/postgres", artifact, fetchedRelease, artifact+"-"+fetchedRelease+".jar"), nil
}

// platform names this machine as the artifacts do.
func platform() string {
	arch := map[string]string{"arm64": "arm64v8", "arm": "arm32v7", "386": "i386"}[runtime.GOARCH]
	name := runtime.GOOS + "-" + cmp.Or(arch, runtime.GOARCH)
	if _, err := os.Stat("/etc/alpine-release"); err == nil {
		name += "-alpine"
	}
	return name
}

// verifyChecksum compares a file with the checksum published beside it. That
// catches a damaged download; that the mirror is the right one rests on TLS.
// SHA-1 is the only checksum that every Maven repository must have.
func verifyChecksum(ctx context.Context, source *url.URL, content []byte) error {
	for _, kind := range []struct {
		suffix string
		hash   crypto.Hash
	}{{".sha256", crypto.SHA256}, {".sha1", crypto.SHA1}} {
		beside := *source
		beside.Path += kind.suffix
		published, err := download(ctx, &beside, maxChecksumSize)
		if errors.Is(err, errNotPublished) {
			continue
		}
		if err != nil {
			return err
		}
		hash := kind.hash.New()
		hash.Write(content)
		if !bytes.HasPrefix(bytes.ToLower(published), hex.AppendEncode(nil, hash.Sum(nil))) {
			return fmt.Errorf("%s does not match its %s checksum", source.Redacted(), kind.hash)
		}
		return nil
	}
	return fmt.Errorf("%s has no published checksum", source.Redacted())
}

func download(ctx context.Context, source *url.URL, limit int64) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, source.String(), nil)
	if err != nil {
		return nil, err
	}
	client := http.Client{Transport: &http.Transport{
		Proxy:                 http.ProxyFromEnvironment,
		DialContext:           (&net.Dialer{Timeout: connectTimeout}).DialContext,
		TLSHandshakeTimeout:   connectTimeout,
		ResponseHeaderTimeout: time.Minute,
		DisableKeepAlives:     true,
	}}
	resp, err := client.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()

	var body []byte
	switch {
	case resp.StatusCode == http.StatusNotFound:
		err = errNotPublished
	case resp.StatusCode != http.StatusOK:
		err = errors.New(resp.Status)
	case resp.ContentLength <= limit:
		body, err = io.ReadAll(io.LimitReader(resp.Body, limit+1))
	}
	if err == nil && max(resp.ContentLength, int64(len(body))) > limit {
		err = fmt.Errorf("it is over the limit of %d bytes", limit)
	}
	if err != nil {
		return nil, fmt.Errorf("download %s: %w", source.Redacted(), err)
	}
	return body, nil
}
