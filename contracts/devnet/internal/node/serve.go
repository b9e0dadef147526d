package node

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/eth/filters"
	gethnode "github.com/ethereum/go-ethereum/node"
	"github.com/ethereum/go-ethereum/rpc"
)

// Register serves the methods of service as namespace_method.
func (n *Node) Register(namespace string, service any) error {
	if err := n.rpc.RegisterName(namespace, service); err != nil {
		return fmt.Errorf("register the %s methods: %w", namespace, err)
	}
	return nil
}

// registerAPIs offers what a public node would: no admin, debug or miner methods.
func (n *Node) registerAPIs() error {
	n.rpc.SetBatchLimits(gethnode.DefaultConfig.BatchRequestLimit, gethnode.DefaultConfig.BatchResponseMaxSize)
	filterAPI := filters.NewFilterAPI(filters.NewFilterSystem(n.backend.APIBackend, filters.Config{}))
	apis := append(n.backend.APIs(),
		rpc.API{Namespace: "eth", Service: filterAPI},
		rpc.API{Namespace: "eth", Service: sendAPI{n}}, // a later method replaces an earlier one
		rpc.API{Namespace: "eth", Service: logsAPI{n, filterAPI}},
		rpc.API{Namespace: "web3", Service: web3API{}},
	)
	for _, api := range apis {
		switch api.Namespace {
		case "eth", "net", "web3":
			if err := n.Register(api.Namespace, api.Service); err != nil {
				return err
			}
		}
	}
	return nil
}

// Serve answers JSON-RPC over HTTP and websocket on listener until the node is closed.
func (n *Node) Serve(listener net.Listener) {
	anyOrigin := []string{"*"} // the handler below has already judged it
	plain := gethnode.NewHTTPHandlerStack(n.rpc, anyOrigin, []string{"localhost", "127.0.0.1"}, nil, false)
	websocket := n.rpc.WebsocketHandler(anyOrigin)
	n.http = &http.Server{
		ReadHeaderTimeout: rpc.DefaultHTTPTimeouts.ReadHeaderTimeout,
		IdleTimeout:       rpc.DefaultHTTPTimeouts.IdleTimeout,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch origin := r.Header.Get("Origin"); {
			case origin != "" && !isLocal(origin):
				http.Error(w, "this devnet answers only browser extensions and pages on localhost", http.StatusForbidden)
			case strings.EqualFold(r.Header.Get("Upgrade"), "websocket"):
				websocket.ServeHTTP(w, r)
			default:
				plain.ServeHTTP(w, r)
			}
		}),
	}
	go n.http.Serve(listener) //nolint:errcheck // it retries temporary failures, and otherwise ends only on Close
}

// isLocal reports whether origin is a browser extension or a page on this machine.
func isLocal(origin string) bool {
	u, err := url.Parse(origin)
	if err != nil {
		return false
	}
	switch u.Scheme {
	case "chrome-extension", "moz-extension", "safari-web-extension":
		return true
	case "http", "https":
		return u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback()
	}
	return false
}

type sendAPI struct{ node *Node }

// SendRawTransaction replaces go-ethereum's, which races with the pool: just
// after a receipt it may judge by the block before, and just after a send the
// pending nonce may not count it.
func (api sendAPI) SendRawTransaction(raw hexutil.Bytes) (common.Hash, error) {
	tx := new(types.Transaction)
	if err := tx.UnmarshalBinary(raw); err != nil {
		return common.Hash{}, err
	}
	return tx.Hash(), api.node.exclusively(func() error { return api.node.admit(tx) })
}

type logsAPI struct {
	node    *Node
	filters *filters.FilterAPI
}

// GetLogs takes a range that runs past the head as ending there. go-ethereum
// refuses it, but the BNB agent SDK asks for one to find a fresh deliverable.
func (api logsAPI) GetLogs(ctx context.Context, criteria filters.FilterCriteria) ([]*types.Log, error) {
	if head := api.node.backend.BlockChain().CurrentBlock().Number; criteria.ToBlock != nil && criteria.ToBlock.Cmp(head) > 0 {
		criteria.ToBlock = head
	}
	return api.filters.GetLogs(ctx, criteria)
}

type web3API struct{}

func (web3API) ClientVersion() string { return "hirehall-devnet" }

func (web3API) Sha3(input hexutil.Bytes) hexutil.Bytes { return crypto.Keccak256(input) }
