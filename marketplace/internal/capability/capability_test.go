package capability_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/internal/capability"
)

func TestEverySpellingOfANameHasOneForm(t *testing.T) {
	t.Parallel()
	for written, want := range map[string]string{
		"getBorrowAPR":             "get_borrow_apr",
		"  get-borrow.APR\r\n":     "get_borrow_apr",
		"Get  Borrow:-APR":         "get_borrow_apr",
		"get_borrow_apr":           "get_borrow_apr",
		"v3Pool":                   "v3_pool",
		"APRRate":                  "aprrate",
		"createSingleSidePosition": "create_single_side_position",
		"a\x00b\u202ec\xff":        "abc",
		strings.Repeat("é", 1000):  strings.Repeat("é", 128),
	} {
		require.Equal(t, want, capability.Normalise(written), "%q", written)
		require.Equal(t, want, capability.Normalise(want), "a second time changes nothing")
	}
}

func TestAListKeepsItsOrderAndLosesBlanksAndRepeats(t *testing.T) {
	t.Parallel()
	require.Equal(t, []string{"get_price", "echo"}, capability.Names([]string{"getPrice", " ", "echo", "get-price", ""}))

	var many []string
	for i := range 2 * capability.MaxNames {
		many = append(many, strconv.Itoa(i))
	}
	require.Equal(t, many[:capability.MaxNames], capability.Names(many))
}

func TestACategoryNeedsAFragmentAtTheStartOfAWord(t *testing.T) {
	t.Parallel()
	for names, want := range map[string][]string{
		"":                                       nil,
		"createSingleSidePosition":               nil,
		"ingrid mistake therapy supply":          nil,
		"get_deposit_info":                       {"yield"},
		"getBorrowAPR":                           {"yield"},
		"supplyAsset":                            {"yield"},
		"gridBot":                                {"grid"},
		"check_lending_health":                   {"health"},
		"addLiquidity":                           nil,
		"rebalance":                              nil,
		"addLiquidity collectFees":               {"rebalancing"},
		"ltv vaults grid mintPosition rebalance": {"rebalancing", "grid", "yield", "health"},
	} {
		require.Equal(t, want, capability.Categories(capability.Names(strings.Fields(names))), names)
	}
}
