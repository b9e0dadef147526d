package registry

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lib/pq"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/capability"
	"github.com/hirehall/hirehall/marketplace/internal/judge"
)

// The conditions on standings are written as their indexes are.
const (
	// isCurrent is false of a standing that awaits a recheck, which is left out of counts, filters and rankings.
	isCurrent        = `formula_version = '` + judge.FormulaVersion + `'`
	byCurrentFormula = "by formula " + judge.FormulaVersion

	// judgedAgents selects those of chain $1, from id $2, that have a current standing.
	judgedAgents = `SELECT agent_id FROM standings WHERE chain_id = $1 AND agent_id >= $2 AND ` + isCurrent
)

func atLevel(lowest int) string { return fmt.Sprintf(" AND -level <= %d", -lowest) }

func inCategory(category string) string {
	return fmt.Sprintf(` AND (served_categories <> '{}' OR declared_categories <> '{}') AND (%[1]s = ANY (served_categories) OR %[1]s = ANY (declared_categories))`,
		pq.QuoteLiteral(category))
}

// categories are those that a verdict can have, in the order in which they are shown.
func categories() (names []string) {
	for _, rule := range capability.Rules {
		names = append(names, rule.Category)
	}
	return names
}

// categoryOf returns the verdicts' category that was asked for, if there is one.
func categoryOf(asked string) (string, bool) {
	category := strings.ToLower(strings.TrimSpace(asked))
	return category, slices.Contains(categories(), category)
}

// A lens is what a spam filter counts.
type lens struct {
	filter api.SpamFilter
	// volume and reviews are columns of standings.
	volume, reviews string
	// words say the same, for the provenance.
	words string
}

func lensOf(filter *api.SpamFilter) lens {
	if filter != nil && *filter == api.SpamFilterVanity {
		return lens{*filter, "total_volume", "reviews", "vanity: all volume and all reviews, self-dealing and farms included"}
	}
	return lens{
		api.SpamFilterEconomic, "economic_volume", "paid_reviews",
		"economic: volume from others who paid at least twice and over dust in all, and reviews from those who paid",
	}
}

const standingsWindow = "each agent's latest observations; 7 days for activity; 30 days for volume, or as much of them as payments were followed"

// withEscrow returns the chains on which a registry's agents are seen to be paid.
func (s *Store) withEscrow(chainID uint64) []uint64 {
	return slices.Compact([]uint64{chainID, s.cfg.EscrowChain})
}
