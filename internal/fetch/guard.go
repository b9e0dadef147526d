package fetch

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"syscall"
)

// MaxURLBytes is the length of the longest URL that is asked for.
const MaxURLBytes = 2048

// special are the ranges, from IANA's special-purpose registries, that netip takes for global
// unicast. Those that embed an IPv4 address are here too, since it may be a private one.
var special = prefixes(
	"0.0.0.0/8", "100.64.0.0/10", "192.0.0.0/24", "192.0.2.0/24", "192.88.99.0/24", "198.18.0.0/15", "198.51.100.0/24", "203.0.113.0/24", "240.0.0.0/4",
	"168.63.129.16/32", // Azure's host services
	"2001::/23", "2001:db8::/32", "2002::/16", "3fff::/20",
)

// globalV6 is all that has been assigned. It leaves out NAT64 and site-local addresses.
var globalV6 = netip.MustParsePrefix("2000::/3")

func prefixes(texts ...string) []netip.Prefix {
	parsed := make([]netip.Prefix, len(texts))
	for i, text := range texts {
		parsed[i] = netip.MustParsePrefix(text)
	}
	return parsed
}

// isPublic reports whether an address is one of the open internet.
func isPublic(address netip.Addr) bool {
	address = address.Unmap().WithZone("") // no prefix contains an address that has a zone
	return address.IsGlobalUnicast() && !address.IsPrivate() && (address.Is4() || globalV6.Contains(address)) &&
		!slices.ContainsFunc(special, func(p netip.Prefix) bool { return p.Contains(address) })
}

type guard struct {
	Options
}

var (
	errBlocked  = &Error{Blocked, "is not at a public address"}
	errNoPublic = &Error{Blocked, "is not on this machine, and this server is set to contact no other"}
)

func (g guard) allows(address netip.Addr) bool {
	return !g.NoPublic && isPublic(address) || g.Loopback && address.Unmap().IsLoopback()
}

func (g guard) inTestDomain(host string) bool {
	return g.Loopback && g.TestDomain != "" && strings.HasSuffix(strings.ToLower(host), ".test")
}

// route returns where to connect for a host:port.
func (g guard) route(address string) string {
	if host, _, _ := net.SplitHostPort(address); g.inTestDomain(host) {
		return g.TestDomain
	}
	return address
}

// control judges the address that a socket is about to connect to, so a name
// that resolves differently the second time gains nothing.
func (g guard) control(_ context.Context, _, address string, _ syscall.RawConn) error {
	if to, err := netip.ParseAddrPort(address); err != nil || !g.allows(to.Addr()) {
		return errBlocked
	}
	return nil
}

// Check refuses, without asking anyone, a URL that could never be fetched. Its error is an [*Error].
func (c *Client) Check(text string) error {
	if len(text) > MaxURLBytes {
		return &Error{BadURL, fmt.Sprintf("is longer than %d bytes", MaxURLBytes)}
	}
	u, err := url.Parse(text)
	if err != nil || u.Hostname() == "" || u.Scheme != "https" && u.Scheme != "http" {
		return &Error{BadURL, "is not a URL that starts with https://"}
	}
	if u.User != nil {
		return &Error{BadURL, "has a user name in its URL"}
	}
	address, notLiteral := netip.ParseAddr(u.Hostname())
	if strings.TrimSuffix(strings.ToLower(u.Hostname()), ".") == "localhost" || c.guard.inTestDomain(u.Hostname()) {
		address, notLiteral = netip.IPv6Loopback(), nil
	}
	switch {
	case c.guard.NoPublic && !address.Unmap().IsLoopback():
		return errNoPublic
	case notLiteral == nil && !c.guard.allows(address):
		return errBlocked
	case u.Scheme == "http" && !c.guard.PlainHTTP && !address.Unmap().IsLoopback():
		return &Error{Blocked, "uses plain HTTP, and must use HTTPS"}
	}
	return nil
}
