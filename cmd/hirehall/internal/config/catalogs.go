package config

import (
	"net/url"
	"regexp"
	"slices"
)

// A Catalog is a list of x402 resources to read.
type Catalog struct {
	Name string `toml:"name" env:"NAME" comment:"What visitors see. Its history is kept under this name."`
	Kind string `toml:"kind" env:"KIND" comment:"b402, cdp or facilitator."`
	URL  string `toml:"url" env:"URL" comment:"Of its list of resources. It is never shown."`
}

var (
	catalogName  = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,39}$`)
	catalogKinds = []string{"b402", "cdp", "facilitator"}
)

// checkCatalogs quotes no URL, as one may hold a key.
func (c Config) checkCatalogs(m *mistakes) {
	for i, catalog := range c.Catalogs {
		m.unless(catalogName.MatchString(catalog.Name), `catalogs[%d].name must be 1 to 40 lower-case letters, digits and hyphens, such as "cdp"`, i)
		m.unless(slices.Contains(catalogKinds, catalog.Kind), `catalogs[%d].kind must be "b402", "cdp" or "facilitator"`, i)
		u, err := url.Parse(catalog.URL)
		m.unless(err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && u.User == nil,
			"catalogs[%d].url must be the http or https URL of its list, with no user name, such as https://facilitator.example.org/discovery/resources", i)
		m.unless(!slices.ContainsFunc(c.Catalogs[:i], func(other Catalog) bool { return other.Name == catalog.Name || other.URL == catalog.URL }),
			"catalogs[%d] repeats the name or the URL of an earlier one", i)
	}
}
