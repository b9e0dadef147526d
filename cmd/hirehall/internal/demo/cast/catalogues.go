package cast

import (
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
)

// The catalogues' names, and where they are.
const (
	b402, b402Place         = "demo-b402", "b402-bazaar.test/bazaar/resources"
	standard, standardPlace = "demo-facilitator", "facilitator.test/discovery/resources"
)

const transferMethod = "eip3009"

// Catalogues returns those that [Hosts] serves: one in B402's shape, and one in the standard's.
func Catalogues() []config.Catalog {
	return []config.Catalog{
		{Name: b402, Kind: "b402", URL: "http://" + b402Place},
		{Name: standard, Kind: "facilitator", URL: "http://" + standardPlace},
	}
}

// addCatalogues serves each seller, and lists it.
func (t *troupe) addCatalogues() {
	today, items := time.Now().Truncate(24*time.Hour), map[string][]any{}
	for _, s := range sellers() {
		for _, w := range s.wares {
			item := map[string]any{"resource": t.sell(s, w), "type": "http", "x402Version": s.version}
			if s.version == 2 {
				item["description"] = w.description()
			}
			if s.catalogue == b402 {
				// It has the transfer method as the scheme, and the price under its name of version 1.
				item["lastUpdated"], item["accepts"] = today.UnixMilli(), []any{map[string]string{
					"scheme": transferMethod, "network": t.network(), "asset": strings.ToLower(t.at.Stablecoin.Hex()),
					"payTo": s.payee.Hex(), "maxAmountRequired": cents(w.price).String(),
				}}
			} else {
				item["lastUpdated"], item["accepts"] = today.Unix(), []any{t.offer(s, w, w.price)}
				item["quality"] = map[string]int64{"l30DaysTotalCalls": w.calls, "l30DaysUniquePayers": (w.calls + 19) / 20}
				if s.version == 2 {
					item["extensions"] = w.extensions()
				}
			}
			items[s.catalogue] = append(items[s.catalogue], item)
		}
	}
	t.serve(b402Place, paged(items[b402], 100, func(page any) any { return map[string]any{"code": "000000", "success": true, "data": page} }))
	t.serve(standardPlace, paged(items[standard], 10, func(page any) any { return page }))
}

// paged serves items by offset, at most so many at a time.
func paged(items []any, most int, wrap func(page any) any) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		number := func(name string, unsaid, ceiling int) int {
			if n, err := strconv.Atoi(r.FormValue(name)); err == nil && n >= 0 {
				return min(n, ceiling)
			}
			return unsaid
		}
		offset, limit := number("offset", 0, len(items)), number("limit", most, most)
		document(wrap(map[string]any{
			"x402Version": 2, "items": items[offset:min(offset+limit, len(items))],
			"pagination": map[string]int{"limit": limit, "offset": offset, "total": len(items)},
		}))(w, r)
	}
}
