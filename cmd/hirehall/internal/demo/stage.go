package demo

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo/cast"
	"github.com/hirehall/hirehall/contracts/devnet"
)

// finalityLag is how many blocks a devnet's finality trails its head.
const finalityLag = 2

// Stage brings the cast to life. It sends the cast's payments, has hosts answer for every
// name under .test until it is stopped, and tells cfg, from [Configure], where to find both.
func Stage(ctx context.Context, d *devnet.Devnet, cfg *config.Config, hosts http.Handler) (stop func() error, err error) {
	at := d.Contracts
	market, escrow := &cfg.Registries[0], &cfg.Registries[1]
	market.Stablecoins, escrow.Stablecoins = []config.Address{config.Address(at.Stablecoin)}, []config.Address{config.Address(at.Token)}
	market.PriceFeed, market.Validation = config.Address(at.PriceFeed), config.Address(at.Validation)
	market.Bap578Collection, market.Bap578Registrar = config.Address(at.Bap578Collection), config.Address(at.Bap578Registrar)

	if err := cast.Enact(ctx, d); err != nil {
		return nil, fmt.Errorf("pay the demo agents: %w", err)
	}
	// A server reads only what is final, and its second look is minutes after its first.
	for range finalityLag {
		if err := errors.Join(d.Market.Seal(), d.Escrow.Seal()); err != nil {
			return nil, err
		}
	}

	listener, err := d.Listen(ctx, "hosts")
	if err != nil {
		return nil, fmt.Errorf("serve the demo agents' hosts: %w", err)
	}
	cfg.Trust.TestDomain = listener.Addr().String()
	server, ended := &http.Server{Handler: hosts, ReadTimeout: time.Minute}, make(chan error, 1)
	go func() { ended <- server.Serve(listener) }()
	return func() error {
		_ = server.Close() // Serve says why it ended
		if err := <-ended; !errors.Is(err, http.ErrServerClosed) {
			return fmt.Errorf("serve the demo agents' hosts: %w", err)
		}
		return nil
	}, nil
}
