//go:build conformance

package catalog

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/hirehall/hirehall/internal/testenv"
)

func TestARealPageGivesTheLabelledRepresentative(t *testing.T) {
	t.Parallel()
	load := func(name string) gjson.Result {
		text, err := os.ReadFile(testenv.Conformance(t, "registrations", name))
		require.NoError(t, err)
		return gjson.ParseBytes(text)
	}
	want := load("expected.json").Get(`cases.50-catalog-page\.json`)
	p, err := parsePage("cdp", load("50-catalog-page.json").Get("response.body").Str)
	require.NoError(t, err)
	require.Equal(t, []int{15155, 20}, []int{p.total, p.limit})

	s := newShelf(t, "main", "cdp", nil)
	for _, item := range p.items.Array() {
		s.items = append(s.items, item.Raw)
	}
	r := newRig(t, s)
	r.mustSync() // with no crawler, so its host is not asked
	require.Equal(t, []int{4, 8}, []int{r.listed(), r.count(`bazaar_offers`)})
	require.Equal(t, []string{"GET " + want.Get("representative").Str + " 1000"}, r.representatives())
	require.JSONEq(t, want.Get("templates").Raw, asJSON(r.texts(`SELECT url FROM bazaar_resources WHERE template`)))
}
