package export

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/hirehall/hirehall/marketplace/api"
)

// A figure repeats its study's citation, so that it keeps it when rows are filtered or pasted.
type figure struct {
	RanAt      time.Time  `parquet:"ranAt"`
	Salt       Text       `parquet:"salt"`
	Chain      string     `parquet:"chain"`
	Population uint64     `parquet:"population"`
	Drawn      int        `parquet:"drawn"`
	Truncated  bool       `parquet:"truncated"`
	Measure    string     `parquet:"measure"`
	Bucket     api.Bucket `parquet:"bucket"`
	Detail     Text       `parquet:"detail"`
	K          *int       `parquet:"k"`
	N          *int       `parquet:"n"`
	Percent    *float64   `parquet:"percent"`
	Low        *float64   `parquet:"low"`
	High       *float64   `parquet:"high"`
	Citation   Text       `parquet:"citation"`
	Licence    string     `parquet:"licence"`
}

// Study writes a study's figures as CSV: each chain's, then the pooled ones, and last its caveats.
func Study(w io.Writer, study api.Study) error {
	var (
		figures []figure
		base    = figure{RanAt: study.RanAt, Salt: Text(study.Salt), Citation: Text(study.Citation), Licence: study.Licence}
	)
	add := func(measure string, bucket api.Bucket, detail string, rate *api.Rate) {
		f := base
		f.Measure, f.Bucket, f.Detail = measure, bucket, Text(detail)
		if rate != nil {
			f.K, f.N, f.Percent, f.Low, f.High = &rate.K, &rate.N, rate.Percent, rate.Low, rate.High
		}
		figures = append(figures, f)
	}
	for i, result := range append(slices.Clip(study.PerChain), study.Pooled) {
		base.Chain, base.Population, base.Drawn, base.Truncated = "pooled", result.Population, result.Drawn, result.Truncated
		if i < len(study.PerChain) {
			base.Chain = fmt.Sprint(result.Chains[0])
		}
		add("resolve", "", "", &result.Resolve)
		add("usable", "", "", &result.Usable)
		for _, b := range result.Buckets {
			add("bucket", b.Bucket, "", &b.Rate)
			if b.TopHost != nil {
				add("top_host", b.Bucket, *b.TopHost, &b.TopHostShare)
			}
		}
		for _, miss := range result.NearMisses {
			keys, err := json.Marshal(miss.Keys)
			if err != nil {
				return err
			}
			add("near_miss", "", string(keys), &api.Rate{K: miss.Count, N: result.Resolve.N})
		}
	}
	for _, caveat := range study.Caveats {
		add("caveat", "", caveat, nil)
	}
	return writeCSV(w, slices.Values(figures))
}
