package crawl

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/temoto/robotstxt"
)

const (
	productToken      = "Hirehall"
	longestCrawlDelay = time.Minute
	// maxRulesBytes bounds what is kept of a file, and so the work of testing a path.
	maxRulesBytes = 32 << 10
)

var (
	leadingToken  = regexp.MustCompile(`^(\*|[A-Za-z_-]*)`)
	leadingNumber = regexp.MustCompile(`^[0-9]*\.?[0-9]+`)
)

// rules are the lines of a robots.txt that apply to us, in a form that the library cannot misread.
// Given a whole file, it would drop all of it for one bad line, ignore "Disallow: *",
// take the group of "Hire" for ours, and miss that of "Hirehall/1".
type rules string

// rulesOf keeps the groups that name us or, if none does, those for everyone.
func rulesOf(file string) rules {
	groups := map[string]*group{}
	current := map[string]*group{}
	inHeading := false
	for line := range strings.FieldsFuncSeq(strings.TrimPrefix(file, "\ufeff"), func(r rune) bool { return r == '\n' || r == '\r' }) {
		line, _, _ = strings.Cut(line, "#")
		key, value, _ := strings.Cut(line, ":")
		value = strings.TrimSpace(value)
		switch key = strings.ToLower(strings.TrimSpace(key)); key {
		case "user-agent":
			if !inHeading {
				clear(current)
			}
			inHeading = true
			if agent := strings.ToLower(leadingToken.FindString(value)); agent == "*" || strings.EqualFold(agent, productToken) {
				if groups[agent] == nil {
					groups[agent] = &group{}
				}
				current[agent] = groups[agent]
			}
		case "allow", "disallow", "crawl-delay":
			inHeading = false
			for _, g := range current {
				g.add(key, value)
			}
		}
	}
	for _, agent := range []string{strings.ToLower(productToken), "*"} {
		if g := groups[agent]; g != nil {
			return rules(g.allows.String() + g.others.String())
		}
	}
	return ""
}

// A group keeps its Allow lines apart, to go first: of two rules that are equally long, the library obeys the first.
type group struct{ allows, others strings.Builder }

func (g *group) add(key, value string) {
	if key == "crawl-delay" {
		seconds, err := strconv.ParseFloat(leadingNumber.FindString(value), 64)
		if err != nil {
			return
		}
		value = fmt.Sprint(min(seconds, longestCrawlDelay.Seconds()))
	} else if value != "" && strings.Trim(value, "*") == "" {
		value = "/"
	}
	line := key + ": " + escape(value) + "\n"
	switch {
	case value == "" || g.allows.Len()+g.others.Len()+len(line) > maxRulesBytes:
	case key == "allow":
		g.allows.WriteString(line)
	default:
		g.others.WriteString(line)
	}
}

// escape percent-encodes what a request's path would have encoded.
func escape(path string) string {
	var escaped strings.Builder
	for _, b := range []byte(path) {
		if b <= ' ' || b > '~' {
			fmt.Fprintf(&escaped, "%%%02X", b)
		} else {
			escaped.WriteByte(b)
		}
	}
	return escaped.String()
}

// judge reports whether a path, with its query, may be asked for, and the Crawl-delay.
func (r rules) judge(path string) (allowed bool, delay time.Duration) {
	parsed, err := robotstxt.FromString("user-agent: *\n" + string(r))
	if err != nil {
		return false, 0
	}
	ours := parsed.FindGroup(productToken)
	return ours.Test(path), ours.CrawlDelay
}
