// Command unexport hides the plumbing of the generated client, for which the
// generator has no option. Each exported name is a promise, and an exported
// interface of all routes would break its implementers with each new route.
package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
)

const (
	file = "api.gen.go"
	// kept is how a caller with a websocket client of its own learns a job's URL.
	kept = "NewWatchJobRequest"
)

var (
	unused   = regexp.MustCompile(`(?ms)^// ClientWithResponsesInterface .*?^}\n\n`)
	plumbing = regexp.MustCompile(`\b(New[A-Z]\w+Request(WithBody)?|Parse[A-Z]\w+Response|ClientInterface)\b`)
)

func main() {
	if err := rewrite(); err != nil {
		fmt.Fprintln(os.Stderr, "unexport:", err)
		os.Exit(1)
	}
}

func rewrite() error {
	generated, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	source := plumbing.ReplaceAllStringFunc(unused.ReplaceAllString(string(generated), ""), func(name string) string {
		if name == kept {
			return name
		}
		return strings.ToLower(name[:1]) + name[1:]
	})
	return os.WriteFile(file, []byte(source), 0o600)
}
