package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/remote"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
)

// A Request is a check as the user typed it. The server is asked only for what is left empty.
type Request struct {
	Job    uint64
	Server string
	// RPC and Commerce say where the job is.
	RPC, Commerce string
	// File or Tx says where its manifest is.
	File, Tx   string
	MaxFileMiB int
	// Replay asks for the agent to be run again, through the node at MarketRPC.
	Replay    bool
	MarketRPC string
}

// offline reports whether the user has given all that a server would.
func (r Request) offline() bool { return r.RPC != "" && r.Commerce != "" && r.File+r.Tx != "" }

// Run makes the check. An error means that it could not tell.
func (r Request) Run(ctx context.Context, con *console.Console) (Report, error) {
	server, err := remote.New(r.Server)
	if err != nil {
		return Report{}, err
	}
	source, err := r.source(ctx, con, server)
	if err != nil {
		return Report{}, err
	}
	client, commerce, err := r.dial(ctx, server)
	if err != nil {
		return Report{}, err
	}
	defer client.Close()
	report, err := Job(ctx, client, commerce, r.Job, source)
	if errors.Is(err, chain.ErrUnavailable) {
		err = fmt.Errorf("%w: try again, or name another node with --rpc", err)
	}
	if err != nil || !r.Replay {
		return report, err
	}
	replay, err := r.replay(ctx, server, report)
	if err != nil {
		replay = Replay{Unknown, err.Error()}
	}
	return report.with(replay), nil
}

func (r Request) source(ctx context.Context, con *console.Console, server *remote.Server) (Source, error) {
	switch {
	case r.File != "" && r.Tx != "":
		return nil, errors.New("--file and --tx each give a manifest: keep one")
	case r.File != "":
		text, err := con.ReadFile(ctx, r.File, r.MaxFileMiB)
		return func(context.Context, *escrow.Evidence) ([]byte, error) { return text, nil }, err
	case r.Tx != "":
		var tx common.Hash
		if tx.UnmarshalText([]byte(strings.TrimSpace(r.Tx))) != nil {
			return nil, fmt.Errorf("--tx %.80q is not a transaction hash, which is 0x and 64 hex digits", r.Tx)
		}
		return fromTransaction(tx), nil
	}
	return func(ctx context.Context, _ *escrow.Evidence) ([]byte, error) {
		text, err := server.Manifest(ctx, r.Job)
		if err != nil {
			return nil, fmt.Errorf("%w. The manifest can also come from --file or --tx", err)
		}
		return text, nil
	}, nil
}

func (r Request) dial(ctx context.Context, server *remote.Server) (client *chain.Client, commerce common.Address, err error) {
	if r.Commerce != "" {
		if commerce, err = chain.ParseAddress(r.Commerce); err != nil {
			return nil, commerce, fmt.Errorf("--commerce: %w", err)
		}
		if r.RPC != "" {
			client, err = chain.Dial(r.RPC)
			return client, commerce, err
		}
	}
	network, err := server.Network(ctx)
	if err != nil {
		return nil, commerce, fmt.Errorf("%w. With --rpc, --commerce and either --file or --tx, no server is needed", err)
	}
	if commerce, err = chain.ParseAddress(cmp.Or(r.Commerce, network.Escrow.Commerce)); err != nil {
		return nil, commerce, fmt.Errorf("the server's commerce contract: %w", err)
	}
	client, err = remote.DialEscrow(ctx, network, r.RPC)
	return client, commerce, err
}
