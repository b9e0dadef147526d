package web

import (
	"fmt"
	"html/template"
	"net/url"
	"reflect"
	"slices"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/capability"
	"github.com/hirehall/hirehall/marketplace/internal/judge"
	"github.com/hirehall/hirehall/marketplace/internal/rating"
	"github.com/hirehall/hirehall/marketplace/internal/resolve"
)

// A term is one of the API's names in plain words.
type term struct{ Name, Meaning string }

// rungs are in the order of their levels.
var rungs = []term{
	{"Mint", "It is registered on chain"},
	{"Pointer", "It says where its file is"},
	{"Resolve", "That file can be fetched"},
	{"Schema", "The file is an ERC-8004 registration"},
	{"Declare", "It names a service"},
	{"Reach", "One of its endpoints answers"},
	{"Speak", "An endpoint speaks A2A or MCP"},
	{"Paid", "Its wallet has been paid, or has spent"},
	{"Funded", "Its wallet holds more than dust"},
	{"Economic", "It has dealt with " + parameter("counterparties") + " others in " + parameter("economic_window")},
}

// vocabulary has the terms of each of the API's enumerations.
var vocabulary = map[string]map[string]term{
	"tier": {
		"registered":    {"Registered", "It was checked, and nothing shows that it works."},
		"active":        {"Active", "Its endpoint is proven, or there is another sign of use."},
		"verified_live": {"Verified live", "Its endpoint is proven, a second signal backs that up, and its card is not a fleet’s."},
	},
	"signal": {
		"endpoint":             {"Endpoint proven", "Did it serve an A2A card, or list a tool over MCP?"},
		"capability_integrity": {"Serves what it declares", "Does its file name " + parameter("matched_names") + " or more tools or skills, and are all served?"},
		"b402_settlement":      {"Sells through B402", "Is its wallet in Binance’s catalogue of paid endpoints?"},
		"registry_feedback":    {"Has feedback", "Has anyone left feedback for it on chain?"},
		"wallet_activity":      {"Wallet in use", "Has its wallet sent more transactions than registering would take?"},
	},
	// Buckets and the outcomes of probes share most of their names.
	"outcome": {
		"ok":                 {Name: "Answered"},
		"ok_json":            {Name: "Gave JSON"},
		"empty":              {Name: "No URI"},
		"unsupported_scheme": {Name: "Unknown kind of URI"},
		"bad_uri":            {Name: "Malformed URI"},
		"blocked":            {Name: "Not asked"},
		"dns_or_conn_fail":   {Name: "No connection"},
		"tls_fail":           {Name: "TLS failed"},
		"timeout":            {Name: "Timed out"},
		"http_4xx":           {Name: "Refused or missing"},
		"http_5xx":           {Name: "Server error"},
		"http_other":         {Name: "Unexpected answer"},
		"too_large":          {Name: "Too large"},
		"not_json":           {Name: "Not JSON"},
		"wrong_protocol":     {Name: "Wrong protocol"},
	},
	"probe": {"file": {Name: "File"}, "reach": {Name: "Reach"}, "a2a": {Name: "A2A"}, "mcp": {Name: "MCP"}, "x402": {Name: "x402"}},
	"binding": {
		"set":     {Name: "Set by its owner"},
		"mint":    {Name: "Given at registration"},
		"listing": {Name: "Its listing’s account"},
		"file":    {Name: "Only named in its file"},
	},
	"session": {
		"active": {Name: "Active"}, "missing": {Name: "Not granted"}, "expired": {Name: "Expired"}, "revoked": {Name: "Revoked"},
		"too_broad": {Name: "Too broad"}, "exhausted": {Name: "Cap used up"}, "unfunded": {Name: "Short of coin"},
	},
	"class": {
		"not_publishable": {"Not publishable", "Its host cannot stand in a URL’s path, as when it has a port."},
		"unaddressable":   {"Unaddressable", "The path that stands for it has placeholders, which we cannot fill. That is our limit, and no verdict."},
		"provisional":     {"Provisional", "It has too few probes yet."},
		"broken_metering": {"Broken metering", "It answers unpaid requests with 200, and never asks for payment."},
		"unratable":       {"Unratable", "It never gave a valid challenge."},
	},
	"component": {
		"availability": {"Availability", "How surely it answers with a valid challenge."},
		"price":        {"Price integrity", "How often its live price was the catalogue’s."},
		"latency":      {"Latency", "How soon it answers."},
		"quality":      {"Protocol quality", "How well its challenges keep to x402."},
		"consistency":  {"Consistency", "How seldom it goes up or down, or changes its payee, asset or network."},
	},
	"catalog": {"b402": {Name: "Binance’s B402 format"}, "cdp": {Name: "Coinbase’s CDP format"}, "facilitator": {Name: "The x402 standard’s format"}},
	"change":  {"listed": {Name: "Listed"}, "changed": {Name: "Changed"}, "delisted": {Name: "Delisted"}},
}

func trustFunctions() template.FuncMap {
	return template.FuncMap{
		"rungs":      func() []term { return rungs },
		"term":       termOf,
		"parameter":  parameter,
		"recheckGap": func() string { return human.Span(int64(resolve.RecheckGap.Seconds())) },
		"minus":      func(a, b int) int { return a - b },
		"categories": verdictCategories,
		"dollars":    dollars,
		"size":       fileSize,
		"percent":    percent,
		"width":      barWidth,
		"onWeb":      onWeb,
		"history":    plotHistory,
	}
}

// termOf gives a name that has no words yet as it is.
func termOf(enumeration string, name any) term {
	key := fmt.Sprint(deref(name))
	if t, ok := vocabulary[enumeration][key]; ok {
		return t
	}
	return term{Name: key}
}

var parameters = slices.Concat(judge.Parameters(), rating.Parameters())

// parameter returns the value in force of one of the method's, so that no sentence has a number of its own.
// It panics at a name that the method lacks, which a template turns into an error.
func parameter(name string) string {
	i := slices.IndexFunc(parameters, func(p api.Parameter) bool { return p.Name == name })
	if i < 0 {
		panic("the method has no parameter " + name)
	}
	return parameters[i].Value
}

func verdictCategories() (names []string) {
	for _, rule := range capability.Rules {
		names = append(names, rule.Category)
	}
	return names
}

// dollars never writes what is unknown, or is less than a cent, as nothing.
func dollars(amount *float64) string {
	switch {
	case amount == nil:
		return "unknown"
	case *amount > 0 && *amount < 0.01:
		return "<$0.01"
	}
	return message.NewPrinter(language.English).Sprintf("$%.2f", *amount)
}

func fileSize(bytes uint64) string {
	switch {
	case bytes >= 1e6:
		return fmt.Sprintf("%.1f\u00a0MB", float64(bytes)/1e6)
	case bytes >= 1e3:
		return fmt.Sprintf("%.1f\u00a0kB", float64(bytes)/1e3)
	}
	return fmt.Sprintf("%d\u00a0B", bytes)
}

// count takes an integer of any type.
func count(n any) uint64 { return reflect.ValueOf(n).Convert(reflect.TypeFor[uint64]()).Uint() }

// percent is empty if the whole is nothing.
func percent(part, whole any) string {
	if count(whole) == 0 {
		return ""
	}
	return shareOf(count(part), count(whole)).Percent
}

// barWidth is in percent. However small, a part can be seen.
func barWidth(part, whole any) float64 {
	const sliver = 0.5
	if count(part) == 0 || count(whole) == 0 {
		return 0
	}
	return max(percentOf(float64(count(part)), float64(count(whole))), sliver)
}

// onWeb reports whether a stranger's URL may be a link. One with a user's name could pass for another host's.
func onWeb(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && u.User == nil
}
