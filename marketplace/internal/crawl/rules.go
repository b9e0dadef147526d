package crawl

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const (
	productToken = "Hirehall"
	// LongestCrawlDelay is the most of a Crawl-delay that is obeyed.
	LongestCrawlDelay = time.Minute
	// maxRulesBytes bounds what is kept of a file, and so the work of testing a path.
	maxRulesBytes = 32 << 10
)

var (
	leadingToken  = regexp.MustCompile(`^(\*|[A-Za-z_-]*)`)
	leadingNumber = regexp.MustCompile(`^[0-9]*\.?[0-9]+`)
)

// rules are the lines of a robots.txt that apply to us, each as "key: value". They are matched here, by
// RFC 9309, since matching by regular expression lets one hostile file cost seconds for each request.
type rules string

// rulesOf keeps the groups that name us or, if none does, those for everyone.
func rulesOf(file string) rules {
	groups := map[string]*strings.Builder{}
	current := map[string]*strings.Builder{}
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
					groups[agent] = &strings.Builder{}
				}
				current[agent] = groups[agent]
			}
		case "allow", "disallow", "crawl-delay":
			inHeading = false
			for _, group := range current {
				if rule := ruleOf(key, value); group.Len()+len(rule) <= maxRulesBytes {
					group.WriteString(rule)
				}
			}
		}
	}
	for _, agent := range []string{strings.ToLower(productToken), "*"} {
		if group := groups[agent]; group != nil {
			return rules(group.String())
		}
	}
	return ""
}

// ruleOf returns a line of [rules], or "" for one that says nothing.
func ruleOf(key, value string) string {
	if key == "crawl-delay" {
		value = leadingNumber.FindString(value)
	} else if value != "" && value[0] != '/' && value[0] != '*' {
		value = "/" + value
	}
	if value == "" {
		return ""
	}
	return key + ": " + escape(value) + "\n"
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
// The longest rule that matches decides, and of two that are equally long, Allow.
func (r rules) judge(path string) (allowed bool, delay time.Duration) {
	path = escape(path)
	longest := map[string]int{}
	for line := range strings.Lines(string(r)) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), ": ")
		if key == "crawl-delay" {
			seconds, _ := strconv.ParseFloat(value, 64) // it is digits, and too many give infinity
			delay = time.Duration(min(seconds, LongestCrawlDelay.Seconds()) * float64(time.Second))
		} else if matches(value, path) {
			longest[key] = max(longest[key], len(value))
		}
	}
	return longest["allow"] >= longest["disallow"], delay
}

// matches reports whether a path starts with a pattern, in which * is any text, and a last $ is the path's end.
func matches(pattern, path string) bool {
	pattern, whole := strings.CutSuffix(pattern, "$")
	part, pattern, more := strings.Cut(pattern, "*")
	path, ok := strings.CutPrefix(path, part)
	for ok && more {
		if part, pattern, more = strings.Cut(pattern, "*"); whole && !more {
			return strings.HasSuffix(path, part)
		}
		_, path, ok = strings.Cut(path, part)
	}
	return ok && (!whole || path == "")
}
