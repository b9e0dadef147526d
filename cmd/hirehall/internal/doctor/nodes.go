package doctor

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/chain"
)

const (
	// maxAge is five of Ethereum's blocks, the slowest that are read.
	maxAge = time.Minute
	// maxFinalityLag is above Ethereum's 13 minutes and Base's 20.
	maxFinalityLag = time.Hour
	// A log is looked for in sampleReceipts receipts of each of the last sampleBlocks blocks.
	sampleBlocks, sampleReceipts = 32, 10
)

// nodeExaminations has one for each URL, which goes by the first setting that names it.
func nodeExaminations(cfg config.Config) (all []examination) {
	seen := map[string]bool{}
	node := func(name, rawURL string, chainID uint64) {
		if key := fmt.Sprint(chainID, " ", rawURL); !seen[key] {
			seen[key] = true
			all = append(all, func(ctx context.Context, r *report) { checkNode(ctx, r, name, rawURL, chainID) })
		}
	}
	section := func(name string, c config.Chain) {
		for i, rawURL := range c.RPCURLs {
			node(fmt.Sprintf("%s.rpc_urls[%d]", name, i), rawURL, c.ChainID)
		}
		if c.PublicRPCURL != "" {
			node(name+".public_rpc_url", c.PublicRPCURL, c.ChainID)
			all = append(all, func(ctx context.Context, r *report) {
				r.judge(Fail, name+".public_rpc_url CORS", allowsOrigin(ctx, c.PublicRPCURL, cfg.PublicURL), "browsers may call it",
					"Use a node that allows other origins: browsers verify results against it.")
			})
		} else if name == "escrow" {
			all = append(all, func(_ context.Context, r *report) {
				r.add(Warn, "escrow.public_rpc_url", "it is not set, so visitors must bring a node of their own", "Set it to a node that anyone may use.")
			})
		}
	}
	section("escrow", cfg.Escrow.Chain)
	section("market", cfg.Market.Chain)
	for i, r := range cfg.Registries {
		section(fmt.Sprintf("registries[%d]", i), r.Chain)
	}
	return all
}

func checkNode(ctx context.Context, r *report, name, rawURL string, chainID uint64) {
	client, err := chain.Dial(rawURL)
	if err == nil {
		defer client.Close()
		err = client.Expect(ctx, chainID)
	}
	if !r.judge(Fail, name+" chain id", err, fmt.Sprint("it serves chain ", chainID), fmt.Sprintf("Give the URL of a working node of chain %d, and check its API key.", chainID)) {
		return
	}
	head, err := client.Latest(ctx)
	stale, age := err, max(0, time.Since(time.Unix(int64(head.Time), 0))).Round(time.Second)
	if err == nil && age > maxAge {
		stale = fmt.Errorf("its newest block, %d, is %s old", head.Number, age)
	}
	r.judge(Fail, name+" head", stale, fmt.Sprintf("block %d, %s old", head.Number, age), "Use a node that keeps up, and check this machine's clock.")
	if err != nil {
		return
	}

	b := client.Batch(head.Number)
	b.Code(chain.Multicall3)
	b.Nonce(chain.Multicall3)
	b.Balance(chain.Multicall3)
	r.judge(Fail, name+" batches", b.Run(ctx), "it takes batches and Multicall3", "Use a node that takes JSON-RPC batches: every read relies on them.")
	byHash := client.Request(ctx, new(hexutil.Bytes), "eth_call", map[string]any{"to": common.Address{}}, map[string]any{"blockHash": head.Hash})
	r.judge(Fail, name+" calls by block hash", byHash, "it takes them", "Use a node that takes a block's hash in eth_call (EIP-1898): finality is checked that way.")
	r.judge(Warn, name+" finalized", checkFinality(ctx, client, head), "it names a finalized block",
		"Prefer a node with the finalized tag. Without it, jobs count as final only at escrow.finality_depth.")
	seen, err := checkLogs(ctx, client, head.Number)
	r.judge(Warn, name+" logs", err, seen, "Prefer a node with eth_getLogs. Without it, changes are found by reading state, which takes more calls.")
	r.judge(Warn, name+" block receipts", checkBlockReceipts(ctx, client, head.Number), "it gives them",
		"Prefer a node with eth_getBlockReceipts, which stands in for logs.")
	r.judge(Warn, name+" creation calls", checkCreation(ctx, client, head.Number), "it runs them",
		"Prefer a node that runs an eth_call with no recipient. Without it, a census takes more calls.")
}

func checkFinality(ctx context.Context, client *chain.Client, head chain.Block) error {
	var final *chain.Block
	switch err := client.Request(ctx, &final, "eth_getBlockByNumber", "finalized", false); {
	case err != nil:
		return err
	case final == nil:
		return errors.New("it names no finalized block")
	case final.Time+uint64(maxFinalityLag.Seconds()) < head.Time && final.Number+sampleBlocks < head.Number:
		return fmt.Errorf("its finalized block is %d behind", head.Number-final.Number)
	}
	return nil
}

func checkBlockReceipts(ctx context.Context, client *chain.Client, block uint64) error {
	var receipts []struct{}
	err := client.Request(ctx, &receipts, "eth_getBlockReceipts", hexutil.Uint64(block-min(block, 1)))
	if err == nil && receipts == nil {
		return errors.New("it answers null")
	}
	return err
}

// checkLogs asks for a log that a receipt proves to exist.
func checkLogs(ctx context.Context, client *chain.Client, head uint64) (seen string, err error) {
	block, emitter, found := recentLog(ctx, client, head)
	var logs []struct{}
	err = client.Request(ctx, &logs, "eth_getLogs", map[string]any{"fromBlock": hexutil.Uint64(block), "toBlock": hexutil.Uint64(block), "address": []common.Address{emitter}})
	switch {
	case err != nil:
		return "", err
	case !found:
		return "it answers, though there was no recent log to test it with", nil
	case len(logs) == 0:
		return "", fmt.Errorf("it falsely answers that block %d has no log of %s", block, emitter)
	}
	return "it gives them", nil
}

func recentLog(ctx context.Context, client *chain.Client, head uint64) (block uint64, emitter common.Address, found bool) {
	for block := head; block+sampleBlocks > head && block > 0; block-- {
		var body struct{ Transactions []common.Hash }
		if client.Request(ctx, &body, "eth_getBlockByNumber", hexutil.Uint64(block), false) != nil {
			break
		}
		receipts, _ := client.Receipts(ctx, body.Transactions[:min(len(body.Transactions), sampleReceipts)]...) // another block may do
		for _, receipt := range receipts {
			if receipt != nil && len(receipt.Logs) > 0 {
				return block, receipt.Logs[0].Address, true
			}
		}
	}
	return head, chain.Multicall3, false
}

func checkCreation(ctx context.Context, client *chain.Client, block uint64) error {
	returns42 := common.FromHex("602a6000526001601ff3")
	answer, err := client.CallAt(ctx, block, nil, returns42)
	if err == nil && !bytes.Equal(answer, []byte{42}) {
		return errors.New("it does not return what the code returned")
	}
	return err
}

// allowsOrigin makes the preflight request that a browser on the site would.
func allowsOrigin(ctx context.Context, nodeURL, publicURL string) error {
	site, err := url.Parse(cmp.Or(publicURL, "http://localhost"))
	if err != nil {
		return errors.New("not checked, as public_url is no URL")
	}
	origin := site.Scheme + "://" + site.Host
	status, header, err := probe(ctx, http.MethodOptions, nodeURL, http.Header{
		"Origin": {origin}, "Access-Control-Request-Method": {"POST"}, "Access-Control-Request-Headers": {"content-type"},
	})
	if err != nil {
		return err
	}
	allowed, headers := header.Get("Access-Control-Allow-Origin"), strings.ToLower(strings.Join(header.Values("Access-Control-Allow-Headers"), ","))
	if status/100 != 2 || allowed != "*" && allowed != origin || headers != "*" && !strings.Contains(headers, "content-type") {
		return fmt.Errorf("it does not let pages of %s call it", origin)
	}
	return nil
}
