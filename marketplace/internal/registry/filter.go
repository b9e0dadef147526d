package registry

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
	"github.com/hirehall/hirehall/marketplace/internal/hiring"
)

// A filter says which agents a list has. Each part that is set narrows it.
type filter struct {
	maxFanout *int64
	// minLevel and tier go by current standings, and category by those or by listings.
	minLevel *int
	tier     *api.Tier
	category *string
	// only and except are ids. An empty only, unlike a nil one, lets nothing through.
	only, except  []uint64
	owner, client *common.Address
	// related is the agent's owner, its wallet or one of its clients.
	related *common.Address
	// id is one that was searched for.
	id *uint64
	// text has words that must all be in the agent's name or description.
	text *string
	// words say the same, for the provenance.
	words []string
}

func (f filter) String() string {
	if len(f.words) == 0 {
		return "every agent id from 0; " + whatAClientIs
	}
	return strings.Join(f.words, ", ") + "; " + whatAClientIs
}

func (s *Store) filterOf(ctx context.Context, chainID uint64, params api.ListAgentsParams) (filter, error) {
	f := filter{maxFanout: params.MaxFanout, minLevel: params.MinLevel, tier: params.Tier}
	if f.maxFanout != nil {
		f.words = append(f.words, fmt.Sprintf("with a client of fan-out at most %d", *f.maxFanout))
	}
	if f.minLevel != nil {
		f.words = append(f.words, fmt.Sprintf("at L%d or above %s", *f.minLevel, byCurrentFormula))
	}
	if f.tier != nil {
		f.words = append(f.words, fmt.Sprintf("in the tier %s %s", *f.tier, byCurrentFormula))
	}
	if params.Category != nil {
		f.category = new(string(export.Clean(*params.Category)))
		f.words = append(f.words, fmt.Sprintf("listed under %q or judged to be in it %s", *f.category, byCurrentFormula))
	}
	if params.Owner != nil {
		owner, err := hiring.ParseAddress("owner", *params.Owner)
		if err != nil {
			return filter{}, err
		}
		f.owner, f.words = &owner, append(f.words, "owned by "+owner.Hex())
	}
	if params.Q != nil {
		if err := f.search(chainID, strings.TrimSpace(*params.Q)); err != nil {
			return filter{}, err
		}
	}
	if params.Hireable != nil {
		ids, err := s.hireableAgents(ctx, chainID)
		if err != nil {
			return filter{}, err
		}
		if *params.Hireable {
			f.only, f.words = ids, append(f.words, "hireable")
		} else {
			f.except, f.words = ids, append(f.words, "not hireable")
		}
	}
	return f, nil
}

var (
	idOrRef = regexp.MustCompile(`^(?:([0-9]{1,18}):)?([0-9]{1,18})$`)
	// likeAnAddress takes in one that was cut short or mistyped, but not a name such as 0xTrader.
	likeAnAddress = regexp.MustCompile(`(?i)^0x(?:[0-9a-f]*|\S{30,})$`)
)

func (f *filter) search(chainID uint64, q string) error {
	switch ref := idOrRef.FindStringSubmatch(q); {
	case q == "":
	case ref != nil:
		if chain, _ := strconv.ParseUint(ref[1], 10, 64); ref[1] != "" && chain != chainID {
			return fault.New(fault.Invalid, "invalid_search", "%s is not on chain %d: search the registry of chain %d", q, chainID, chain)
		}
		id, _ := strconv.ParseUint(ref[2], 10, 64) // 18 digits always fit
		f.id, f.words = &id, append(f.words, fmt.Sprintf("with id %d", id))
	case likeAnAddress.MatchString(q):
		related, err := hiring.ParseAddress("q", q)
		if err != nil {
			return err
		}
		f.related, f.words = &related, append(f.words, "with "+related.Hex()+" as owner, wallet or client")
	default:
		f.text = new(string(export.Clean(q)))
		f.words = append(f.words, fmt.Sprintf("with the words %q in the name or description", *f.text))
	}
	return nil
}
