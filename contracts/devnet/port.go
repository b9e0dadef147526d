package devnet

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// Listen binds a loopback port for a service that the caller runs beside the chains.
// A devnet with a folder gives a name, which is one word, the same port at every start.
func (d *Devnet) Listen(ctx context.Context, name string) (net.Listener, error) {
	return listen(ctx, d.folder.path, name)
}

// listen binds a free loopback port. With a dir, it binds the same port at every
// start, because wallets and config files remember it.
func listen(ctx context.Context, dir, name string) (net.Listener, error) {
	if dir == "" {
		return listenOn(ctx, 0)
	}
	path := filepath.Join(dir, strings.ToLower(name)+"-port")
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return listenAndRemember(ctx, path)
	}
	if err != nil {
		return nil, fmt.Errorf("read the %s port: %w", name, err)
	}
	port, err := strconv.ParseUint(strings.TrimSpace(strings.TrimPrefix(string(text), "\ufeff")), 10, 16)
	if err != nil || port == 0 {
		return nil, fmt.Errorf("%s must hold a port from 1 to 65535: correct it, or delete it to get a new port", path)
	}
	listener, err := listenOn(ctx, port)
	if err != nil {
		return nil, fmt.Errorf("%s port %d is not available: stop the program that uses it, or delete %s to get a new port: %w", name, port, path, err)
	}
	return listener, nil
}

// listenAndRemember keeps below 32768, where the ports begin that the system
// lends to outgoing connections: one of those could hold ours at a later start.
func listenAndRemember(ctx context.Context, path string) (listener net.Listener, err error) {
	for range 100 {
		if listener, err = listenOn(ctx, 20_000+rand.Uint64N(10_000)); err == nil {
			break
		}
	}
	if err != nil {
		return nil, err
	}
	if err := writeAtomically(path, fmt.Appendln(nil, listener.Addr().(*net.TCPAddr).Port)); err != nil {
		return nil, errors.Join(fmt.Errorf("store the port: %w", err), listener.Close())
	}
	return listener, nil
}

func listenOn(ctx context.Context, port uint64) (net.Listener, error) {
	return new(net.ListenConfig).Listen(ctx, "tcp", fmt.Sprintf("127.0.0.1:%d", port))
}
