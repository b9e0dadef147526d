package crawl

import (
	"net/netip"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/idna"

	"github.com/hirehall/hirehall/internal/fault"
)

const (
	maxHostBytes = 253
	// OverlongHost stands for every longer name. None resolves, and one may swell past what an index can hold.
	OverlongHost = "(too long)"
)

var domainName = regexp.MustCompile(`^[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})+$`)

// CanonicalHost gives one spelling to all the names that are dialled alike.
func CanonicalHost(name string) string {
	if address, err := netip.ParseAddr(name); err == nil {
		return address.Unmap().WithZone("").String()
	}
	if ascii, err := idna.Lookup.ToASCII(name); err == nil {
		name = ascii
	}
	if name = strings.TrimSuffix(strings.ToLower(name), "."); len(name) > maxHostBytes {
		return OverlongHost
	}
	return name
}

func hostOf(u *url.URL) string { return CanonicalHost(u.Hostname()) }

var defaultPorts = map[string]string{"http": "80", "https": "443"}

// Domain returns a URL's [CanonicalHost], with its port unless that is its scheme's default.
func Domain(u *url.URL) string {
	domain, port := hostOf(u), u.Port()
	if strings.Contains(domain, ":") {
		domain = "[" + domain + "]"
	}
	if number, err := strconv.ParseUint(port, 10, 16); err == nil {
		port = strconv.FormatUint(number, 10) // 0443 is dialled as 443 is
	}
	if port == "" || port == defaultPorts[u.Scheme] {
		return domain
	}
	return domain + ":" + port
}

// withParents returns a host and every domain that it is under.
func withParents(host string) []string {
	names := []string{host}
	if isAddress(host) {
		return names
	}
	for _, parent, ok := strings.Cut(host, "."); ok; _, parent, ok = strings.Cut(parent, ".") {
		names = append(names, parent)
	}
	return names
}

func isAddress(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil
}

// ParseHost returns the host that a name, an address or a pasted URL gives, as the crawl spells it.
func ParseHost(text string) (string, error) {
	host := strings.TrimSpace(text)
	if !isAddress(host) {
		if !strings.Contains(host, "://") {
			host = "https://" + host
		}
		if u, err := url.Parse(host); err == nil {
			host = strings.TrimLeft(u.Hostname(), "*.")
		}
	}
	if host = CanonicalHost(host); !isAddress(host) && !domainName.MatchString(host) {
		return "", fault.New(fault.Invalid, "invalid_host", "%.80q names no host: give one such as agents.example.com, or a URL on it", text)
	}
	return host, nil
}
