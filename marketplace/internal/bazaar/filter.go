package bazaar

import (
	"fmt"
	"strings"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
	"github.com/hirehall/hirehall/marketplace/internal/x402"
)

// A filter says which resources a list has. Each part that is not empty narrows it.
type filter struct {
	search, domain, payTo, network, catalog string
	delisted                                bool
}

func filterOf(params api.ListResourcesParams) (filter, error) {
	var in form
	f := filter{
		search: in.text("q", params.Q), domain: in.domain("domain", params.Domain), payTo: x402.Address(in.text("payTo", params.PayTo)),
		network: x402.Network(in.text("network", params.Network)), catalog: in.text("catalog", params.Catalog),
		delisted: params.Listed != nil && !*params.Listed,
	}
	return f, in.err
}

// String is for the provenance.
func (f filter) String() string {
	words := "listed"
	if f.delisted {
		words = "delisted"
	}
	for _, part := range [][2]string{
		{"in the catalogue", f.catalog}, {"on", f.domain}, {"paying", string(export.AccountOf(f.payTo))}, {"on the network", f.network}, {"found by", f.search},
	} {
		if part[1] != "" {
			words += fmt.Sprintf(", %s %q", part[0], part[1])
		}
	}
	return unfiltered + "; " + words
}

// searched selects the ids of the resources that have every word of one argument, or that pay another. It repeats the expression
// of their index. Any other plan parses every description, so the words are hidden from the planner, and the UNION keeps it from walking by id.
const searched = `
	SELECT id FROM bazaar_resources
	WHERE to_tsvector('simple', without_punctuation(url || ' ' || description)) @@ (SELECT plainto_tsquery('simple', without_punctuation(%s))) AND %s
	UNION SELECT id FROM bazaar_resources JOIN bazaar_offers ON resource_id = id WHERE pay_to = %s AND %[2]s`

// query selects the highest ids, below one, of the resources that pass.
func (f filter) query(before uint64, limit int) (query string, args []any) {
	bind := func(value any) string {
		args = append(args, value)
		return fmt.Sprint("$", len(args))
	}
	own := []string{"id < " + bind(before), "delisted_at IS NULL"}
	if f.delisted {
		own[1] = "delisted_at IS NOT NULL"
	}
	if f.domain != "" {
		own = append(own, "domain = "+bind(f.domain))
	}
	if f.catalog != "" {
		own = append(own, "catalog = "+bind(f.catalog))
	}
	source := `SELECT id FROM bazaar_resources WHERE ` + strings.Join(own, " AND ")
	if f.search != "" {
		source = fmt.Sprintf(searched, bind(f.search), strings.Join(own, " AND "), bind(x402.Address(f.search)))
	}

	query = `SELECT id FROM (` + source + `) AS found WHERE true`
	if f.payTo != "" {
		query += ` AND id IN (SELECT resource_id FROM bazaar_offers WHERE resource_id < $1 AND pay_to = ` + bind(f.payTo) + `)`
	}
	if f.network != "" {
		query += ` AND id IN (SELECT resource_id FROM bazaar_offers WHERE resource_id < $1
			AND lower(network) IN (lower(` + bind(f.network) + `), lower(` + bind(x402.NetworkName(f.network)) + `)))`
	}
	return query + ` ORDER BY id DESC LIMIT ` + bind(limit), args
}
