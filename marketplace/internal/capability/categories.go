package capability

import (
	"slices"
	"strings"
)

// A Rule gives a category to names that match a fragment of each of its groups.
type Rule struct {
	Category string
	Groups   [][]string
}

// Rules are all the categories, in the order in which they are shown.
var Rules = []Rule{
	{"rebalancing", [][]string{
		{"add_liquidity", "increase_liquidity", "mint_position", "create_position"},
		{"remove_liquidity", "decrease_liquidity", "rebalance", "price_range", "lp_range", "collect_fee"},
	}},
	{"grid", [][]string{{"grid"}}},
	{"yield", [][]string{{"yield", "farm", "stake", "unstake", "apr", "apy", "supply_", "vault", "deposit"}}},
	{"health", [][]string{{
		"health_factor", "lending_health", "position_health", "liquidation", "account_liquidity", "collateral", "borrow_balance", "borrow_limit", "ltv",
	}}},
}

// Categories returns those that normalised names earn.
func Categories(names []string) []string {
	unmatched := func(group []string) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return matches(name, group) })
	}
	var earned []string
	for _, rule := range Rules {
		if !slices.ContainsFunc(rule.Groups, unmatched) {
			earned = append(earned, rule.Category)
		}
	}
	return earned
}

// matches wants a fragment at the start of a word, so that single_side_position is no deposit.
func matches(name string, fragments []string) bool {
	return slices.ContainsFunc(fragments, func(fragment string) bool {
		return strings.HasPrefix(name, fragment) || strings.Contains(name, "_"+fragment)
	})
}
