package apidoc

import (
	"regexp"
	"strings"
)

// Prose is paragraphs.
type Prose []Line

// A Line is text with code or links in it.
type Line []Span

// A Span is a run of text. Link, if set, is the ID of a schema.
type Span struct {
	Text, Link string
	Code       bool
}

var blankLine = regexp.MustCompile(`\n\s*\n`)

// prose reads the only Markdown that a description may use: blank lines and backticks.
func prose(text string) (paragraphs Prose) {
	for _, paragraph := range blankLine.Split(text, -1) {
		if spans := line(paragraph); spans != nil {
			paragraphs = append(paragraphs, spans)
		}
	}
	return paragraphs
}

// line leaves a backtick without a partner as it is.
func line(text string) (spans Line) {
	for text = strings.TrimSpace(text); text != ""; {
		before, rest, _ := strings.Cut(text, "`")
		code, after, paired := strings.Cut(rest, "`")
		if !paired {
			return append(spans, Span{Text: text})
		}
		spans, text = append(spans, Span{Text: before}, Span{Text: code, Code: true}), after
	}
	return spans
}
