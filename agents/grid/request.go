package grid

import (
	"math/big"
	"regexp"
	"strings"
	"unicode"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/input"
	"github.com/hirehall/hirehall/agents/internal/pancake"
)

var (
	capitalUSD   = input.Dollars{Name: "capitalUsd", Min: "100", Max: "10000000", Default: "10000"}
	horizonHours = input.Number{Name: "horizonHours", Min: "6", Max: "720", Default: "168"}
)

var (
	trailingFee = regexp.MustCompile(`^(.*?)[ /_:(@,-]+([\d.][\d.,]{0,20}) ?(%?)\)?$`)
	// A slash is tried first, since a symbol may have a hyphen of its own.
	pairSeparators = []*regexp.Regexp{regexp.MustCompile(`/`), regexp.MustCompile(` ?[-–_:] ?| `)}
)

// A request is a task, understood. It names either a pool or a pair.
type request struct {
	pool        common.Address
	base, quote string
	// fee is 0 if the buyer named no tier.
	fee              int64
	capital, horizon *big.Rat
}

func parse(task agents.Task) (req request, err error) {
	if input.LooksLikeAddress(task.Target) {
		req.pool, err = input.Address(task.Target)
	} else {
		req, err = parsePair(task.Target)
	}
	if err != nil {
		return request{}, err
	}
	if req.capital, err = capitalUSD.Read(task); err != nil {
		return request{}, err
	}
	if req.horizon, err = horizonHours.Read(task); err != nil {
		return request{}, err
	}
	// The report states these, and must follow from what it states.
	req.capital, req.horizon = hundredths(req.capital), hundredths(req.horizon)
	return req, nil
}

func hundredths(x *big.Rat) *big.Rat {
	hundred := big.NewInt(100)
	return new(big.Rat).SetFrac(scaled(x, hundred), hundred)
}

func parsePair(target string) (req request, err error) {
	var words []string
	for word := range strings.FieldsFuncSeq(target, unicode.IsSpace) {
		if word = input.Clean(word); word != "" {
			words = append(words, word)
		}
	}
	text := strings.Join(words, " ")
	if match := trailingFee.FindStringSubmatch(text); match != nil {
		if text, req.fee = match[1], feeTier(match[2], match[3] != ""); req.fee == 0 {
			return request{}, agents.Refuse("%s is not a fee tier: choose 0.01%%, 0.05%%, 0.25%% or 1%%", input.Quote(match[2]+match[3]))
		}
	}
	for _, separator := range pairSeparators {
		if sides := separator.Split(text, 3); len(sides) == 2 {
			if req.base, req.quote = strings.TrimSpace(sides[0]), strings.TrimSpace(sides[1]); req.base != "" && req.quote != "" {
				return req, nil
			}
		}
	}
	return request{}, agents.Refuse("%s is not a pair: write it like BNB/USDT or BTC/USDT 0.05%%, or give a pool's address", input.Quote(target))
}

// feeTier reads a fee in percent or, if it has no percent sign, also in
// millionths. It returns 0 unless a tier has that fee.
func feeTier(number string, percent bool) int64 {
	if typed, ok := new(big.Rat).SetString(number); ok {
		for _, fee := range pancake.Fees {
			if typed.Cmp(big.NewRat(100*fee, pancake.FeeScale)) == 0 || !percent && typed.Cmp(big.NewRat(fee, 1)) == 0 {
				return fee
			}
		}
	}
	return 0
}
