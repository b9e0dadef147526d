package yield

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/assets"
	"github.com/hirehall/hirehall/agents/internal/input"
	"github.com/hirehall/hirehall/agents/internal/report"
)

const (
	sizeOption, fromOption     = "size", "from"
	minUSD, maxUSD, defaultUSD = 100, 100_000_000, 10_000

	wallet       = "wallet"
	nativeSymbol = "BNB"
)

var daysOption = input.Number{Name: "days", Min: "1", Max: "365", Default: "30"}

// A request is a task, understood as far as it can be without the chain.
type request struct {
	target string
	size   input.Quantity
	from   place
	days   *big.Rat
}

func parse(task agents.Task) (request, error) {
	req := request{target: input.Clean(task.Target), size: input.Quantity{Value: whole(defaultUSD), Unit: input.USD}}
	if req.target == "" {
		return request{}, agents.Refuse("the target is empty: name an asset, such as USDT or BNB")
	}
	size, err := input.Amount(task, sizeOption)
	if err != nil {
		return request{}, err
	}
	if size != nil {
		req.size = *size
	}
	if req.from, err = parsePlace(input.Text(task, fromOption)); err != nil {
		return request{}, err
	}
	req.days, err = daysOption.Read(task)
	return req, err
}

// A holding is the money in question.
type holding struct {
	asset *assets.Asset
	// native means that the buyer named the coin itself, not its wrapped token.
	native bool
	// size is in the token's smallest unit.
	size *big.Int
}

func (req request) holding(listed *assets.List) (holding, error) {
	asset, err := listed.Resolve(req.target)
	if err != nil {
		return holding{}, err
	}
	if asset.PriceUSD == nil {
		return holding{}, fmt.Errorf("the Venus oracle has no price for %s, so the gain is unknown", asset.Symbol)
	}
	h := holding{asset: asset, native: namesCoin(req.target, asset)}

	var tokens, usd *big.Rat
	switch unit := req.size.Unit; {
	case unit == input.USD:
		tokens, usd = quo(req.size.Value, asset.PriceUSD), req.size.Value
	case unit == "" || resolvesTo(listed, unit, asset):
		tokens, usd = req.size.Value, mul(req.size.Value, asset.PriceUSD)
	default:
		return holding{}, agents.Refuse("size is in %s, but the asset is %s: give it in %[2]s or in dollars", input.Quote(unit), h.symbol())
	}
	if usd.Cmp(whole(minUSD)) < 0 || usd.Cmp(whole(maxUSD)) > 0 {
		return holding{}, agents.Refuse("size is %s %s, or %s: choose from $100 to $100m. A bare number counts tokens; write dollars like $10,000",
			report.Significant(tokens, sizeDigits), h.symbol(), report.Dollars(usd))
	}
	if req.size.Unit == input.USD {
		// Nobody wants to type 16.666666666666666666 into a wallet.
		tokens.SetString(report.Significant(tokens, sizeDigits))
	}
	if h.size = floor(mul(tokens, rat(report.Pow10(asset.Decimals)))); h.size.Sign() == 0 {
		return holding{}, agents.Refuse("size is less than the smallest unit of %s: choose a larger one", h.symbol())
	}
	return h, nil
}

func resolvesTo(listed *assets.List, typed string, asset *assets.Asset) bool {
	found, err := listed.Resolve(typed)
	return err == nil && found == asset
}

// namesCoin tells BNB from WBNB, which resolve to the same asset.
func namesCoin(target string, asset *assets.Asset) bool {
	if address, err := input.Address(target); err == nil {
		return slices.Contains(asset.Markets, assets.Market{VToken: address, Native: true})
	}
	return strings.EqualFold(strings.TrimPrefix(target, "$"), nativeSymbol)
}

func (h holding) symbol() string { return h.symbolAs(h.native) }

func (h holding) symbolAs(native bool) string {
	if native {
		return nativeSymbol
	}
	return h.asset.Symbol
}

func (h holding) tokens(units *big.Int) string { return report.Units(units, h.asset.Decimals) }

// A place is where the buyer says the money is: at a protocol, at a contract,
// or, as the zero place, in the wallet.
type place struct {
	protocol *protocol
	contract common.Address
}

func parsePlace(text string) (place, error) {
	if input.LooksLikeAddress(text) {
		contract, err := input.Address(text)
		return place{contract: contract}, err
	}
	name := strings.ToLower(input.Clean(text))
	for _, p := range []*protocol{venus, aave, lista} {
		if name == p.id() {
			return place{protocol: p}, nil
		}
	}
	if name != "" && name != wallet {
		return place{}, agents.Refuse("from is %s: choose wallet, venus, aave, lista, or a market's or vault's address", input.Quote(text))
	}
	return place{}, nil
}

func (p place) onVenus(asset *assets.Asset) bool {
	return p.protocol == venus || slices.ContainsFunc(asset.Markets, func(m assets.Market) bool { return m.VToken == p.contract })
}

// find returns the venue at this place, or nil for the wallet.
func (p place) find(h holding, venues []*venue) (*venue, error) {
	if p == (place{}) {
		return nil, nil
	}
	found := filter(venues, func(v *venue) bool { return v.protocol == p.protocol || v.contract == p.contract })
	// A protocol's name means its market for the form that the buyer named, BNB or WBNB.
	if same := filter(found, func(v *venue) bool { return v.native == h.native }); len(same) > 0 {
		found = same
	}
	// A vault that failed may not even be of this asset.
	if read := filter(found, func(v *venue) bool { return !v.assetUnknown }); len(read) > 0 {
		found = read
	}
	switch len(found) {
	case 0:
		return nil, agents.Refuse("from is no venue that lends %s: choose wallet, or one of %s", h.symbol(), addresses(venues))
	case 1:
		return found[0], nil
	}
	return nil, agents.Refuse("from could mean several venues: give the address, one of %s", addresses(found))
}

func addresses(venues []*venue) string {
	var names []string
	for _, v := range venues {
		names = append(names, fmt.Sprintf("%s (%s)", v.protocol.id(), v.contract))
	}
	return strings.Join(names, ", ")
}
