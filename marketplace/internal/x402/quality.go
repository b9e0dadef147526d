package x402

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
)

// Quality is how closely a valid challenge keeps to the protocol.
type Quality struct {
	// HTTPS is of the URL that was probed.
	HTTPS bool `json:"https"`
	// Carrier means the right one for the version.
	Carrier bool `json:"carrier"`
	// Fields means that all those that the version requires are there, even if empty.
	Fields bool `json:"fields"`
	// Resource means that each URL that it gives for itself is absolute, with the probed scheme and host.
	Resource bool `json:"resource"`
	// Method means that it declares one.
	Method bool `json:"method"`
}

// Share returns that of the five checks which pass, from 0 to 1.
func (q Quality) Share() float64 {
	checks := []bool{q.HTTPS, q.Carrier, q.Fields, q.Resource, q.Method}
	all := len(checks)
	return float64(len(slices.DeleteFunc(checks, func(passed bool) bool { return !passed }))) / float64(all)
}

func (c Challenge) assess(probed string, document object, entries []object) Quality {
	site := origin(probed)
	own := func(resource string) bool { return site != "" && origin(resource) == site }
	each := func(holds func(object) bool) bool {
		return !slices.ContainsFunc(entries, func(entry object) bool { return !holds(entry) })
	}
	q := Quality{HTTPS: strings.HasPrefix(site, "https:"), Method: c.Input != nil && c.Input.Method != ""}
	if c.Version == 1 {
		q.Carrier = c.Carrier == InBody
		q.Fields = document.has("error") && each(func(entry object) bool {
			return entry.has("scheme", "network", "maxAmountRequired", "asset", "payTo", "resource", "description", "maxTimeoutSeconds")
		})
		q.Resource = each(func(entry object) bool { return own(entry.string("resource")) })
		return q
	}
	resource := document.object("resource")
	q.Carrier = c.Carrier == InHeader
	q.Fields = resource.has("url") && each(func(entry object) bool {
		return entry.has("scheme", "network", "amount", "asset", "payTo", "maxTimeoutSeconds")
	})
	q.Resource = own(resource.string("url"))
	return q
}

// origin returns an absolute URL's scheme, host and port in one spelling, or "".
func origin(text string) string {
	u, err := url.Parse(text)
	if err != nil || u.Scheme == "" || u.Hostname() == "" {
		return ""
	}
	return u.Scheme + "://" + strings.ToLower(u.Hostname()) + ":" + cmp.Or(u.Port(), map[string]string{"http": "80", "https": "443"}[u.Scheme])
}
