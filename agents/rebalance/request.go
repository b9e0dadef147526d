package rebalance

import (
	"encoding/json"
	"math/big"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/input"
)

// widthPct's Default serves only as the example in refusals: without the
// option, a position keeps its width.
var widthPct = input.Number{Name: "widthPct", Min: "0.1", Max: "200", Default: "10"}

var (
	positionID = regexp.MustCompile(`^#?(\d{1,20})$`)
	// twoNumbers would read as one once their space is dropped.
	twoNumbers = regexp.MustCompile(`\d[\s\pZ]+\d`)
)

// A request is a task, understood. It has an id or else a wallet.
type request struct {
	id     *big.Int
	wallet common.Address
	// width is in percent, or nil to keep the position's.
	width *big.Rat
}

func parse(task agents.Task, manager common.Address) (req request, err error) {
	if req, err = parseTarget(task.Target, manager); err != nil {
		return request{}, err
	}
	if text := input.Text(task, widthPct.Name); text != "" {
		req.width, err = widthPct.Read(withoutPercentSign(text))
	}
	return req, err
}

func parseTarget(target string, manager common.Address) (request, error) {
	text := input.Clean(target)
	ids, network := idsIn(text)
	switch {
	case network != "" && !strings.HasPrefix(strings.ToLower(network), "bsc"):
		return refuseTarget("the link is to the chain %s, and only BNB Chain is read", input.Quote(network))
	case len(ids) > 1 || len(ids) == 1 && twoNumbers.MatchString(target):
		return refuseTarget("%s holds more than one number", input.Quote(target))
	case len(ids) == 0 && !input.LooksLikeAddress(text):
		return refuseTarget("%s is neither a position's id nor an address", input.Quote(target))
	case len(ids) == 0:
		wallet, err := input.Address(target)
		return request{wallet: wallet}, err
	}
	// An explorer's link to an NFT also names its collection.
	if collection, err := input.Address(text); err == nil && collection != manager {
		return refuseTarget("the link is to an item of %s, which is not PancakeSwap V3's position manager", collection)
	}
	id, _ := new(big.Int).SetString(ids[0], 10)
	return request{id: id}, nil
}

// idsIn returns the distinct ids in a bare number or a link, and the chain that
// the link names, if any.
func idsIn(text string) (ids []string, network string) {
	parts := []string{text}
	if link, err := url.Parse(text); err == nil && strings.Contains(text, "/") {
		query := link.Query()
		parts, network = append(strings.Split(link.Path, "/"), query.Get("a"), query.Get("tokenId")), query.Get("chain")
	}
	for _, part := range parts {
		if match := positionID.FindStringSubmatch(part); match != nil && !slices.Contains(ids, match[1]) {
			ids = append(ids, match[1])
		}
	}
	return ids, network
}

// withoutPercentSign returns a task whose width is text, with 10% read as 10.
func withoutPercentSign(text string) agents.Task {
	if number := strings.TrimSuffix(text, "%"); number != "" {
		text = number
	}
	quoted, _ := json.Marshal(text) // a string always encodes
	return agents.Task{Options: map[string]json.RawMessage{widthPct.Name: quoted}}
}

func refuseTarget(format string, args ...any) (request, error) {
	return request{}, agents.Refuse(format+": give an id such as 6801109, or a wallet such as "+input.AddressExample, args...)
}
