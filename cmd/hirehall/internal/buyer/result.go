package buyer

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/verify"
	"github.com/hirehall/hirehall/contracts/escrow"
)

const (
	// These two keep a long result from scrolling the terms and the job's id away.
	maxResultLines = 200
	maxLineRunes   = 2000
	// maxIndentedBytes is small because deep nesting grows by its square when indented.
	maxIndentedBytes = 8 << 10
)

// verify checks the server's manifest against the chain.
func (b *Buyer) verify(ctx context.Context, id uint64) (verify.Report, error) {
	if err := b.connect(ctx); err != nil {
		return verify.Report{}, err
	}
	return verify.Job(ctx, b.client, b.escrow.Commerce, id, func(ctx context.Context, _ *escrow.Evidence) ([]byte, error) {
		return b.server.Manifest(ctx, id)
	})
}

// showResult prints a verdict and records it in v. Only a manifest that matches has its content shown.
func (b *Buyer) showResult(v *view, report verify.Report) {
	v.Verification = &report
	b.con.Printf("")
	if report.Verdict == verify.Match {
		if v.Result = json.RawMessage(report.Content); !json.Valid(v.Result) {
			v.Result, _ = json.Marshal(report.Content)
		}
		b.con.Printf("Result")
		for _, line := range shorten(readable(report.Content)) {
			b.con.Printf("  %s", line)
		}
		b.con.Printf("")
	}
	report.Print(b.con)
}

func shorten(lines []string) []string {
	var kept []string
	cut := len(lines) > maxResultLines
	for _, line := range lines[:min(len(lines), maxResultLines)] {
		start := fmt.Sprintf("%.*s", maxLineRunes, line)
		kept, cut = append(kept, start), cut || start != line
	}
	if cut {
		kept = append(kept, "(cut short; --json gives it all)")
	}
	return kept
}

// readable lays out a result: the gist if it is a report like the first-party agents', and else all of it.
func readable(content string) []string {
	var report struct {
		Verdict, Summary      string
		Actions               []struct{ Summary string }
		Warnings, Assumptions []string
	}
	if json.Unmarshal([]byte(content), &report) != nil || report.Summary == "" {
		var indented bytes.Buffer
		if len(content) <= maxIndentedBytes && json.Indent(&indented, []byte(content), "", "  ") == nil {
			content = indented.String()
		}
		return strings.Split(strings.TrimSpace(content), "\n")
	}
	var lines []string
	add := func(label, text string) {
		if text != "" {
			lines = append(lines, label+text)
		}
	}
	add("verdict  ", report.Verdict)
	add("summary  ", report.Summary)
	for _, action := range report.Actions {
		add("action   ", action.Summary)
	}
	for _, warning := range report.Warnings {
		add("warning  ", warning)
	}
	for _, assumption := range report.Assumptions {
		add("note     ", assumption)
	}
	return append(lines, "(--json gives the whole report)")
}
