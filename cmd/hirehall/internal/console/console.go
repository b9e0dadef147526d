// Package console is the user's side of a client command: results, progress,
// questions and files. Nothing that it prints can drive a terminal.
package console

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// A Console is a command's three streams. It is for one goroutine.
type Console struct {
	in       io.Reader
	out, log io.Writer
	json     bool

	lines   *bufio.Reader
	reading <-chan outcome[string] // a line that was asked for and has not come
	ticking bool                   // the last progress line is to be written over
}

// New returns a console. With asJSON, only [Console.Document] writes to out.
func New(in io.Reader, out, log io.Writer, asJSON bool) *Console {
	return &Console{in: in, out: out, log: log, json: asJSON, lines: bufio.NewReader(in)}
}

// Printf writes a line of the result for people. Its arguments are cleaned.
func (c *Console) Printf(format string, args ...any) {
	if !c.json {
		c.endTick()
		fmt.Fprintln(c.out, sprintf(format, args))
	}
}

// Progressf writes a line to standard error. Its arguments are cleaned.
func (c *Console) Progressf(format string, args ...any) {
	c.endTick()
	fmt.Fprintln(c.log, sprintf(format, args))
}

// Tick shows a line that the next one replaces. A log file gets it only if it is a milestone.
func (c *Console) Tick(line string, milestone bool) {
	if _, ok := terminal(c.log); ok {
		fmt.Fprintf(c.log, "\r%s\x1b[K", Clean(line))
		c.ticking = true
	} else if milestone {
		c.Progressf("%s", line)
	}
}

func (c *Console) endTick() {
	if c.ticking {
		fmt.Fprint(c.log, "\r\x1b[K")
		c.ticking = false
	}
}

// Document writes the result for programs, if they asked for it. It is a command's last output.
func (c *Console) Document(value any) error {
	c.endTick()
	if !c.json {
		return nil
	}
	var text, safe bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	for _, r := range text.String() {
		if r != '\n' && isControl(r) { // JSON itself escapes only those of ASCII
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	_, err := safe.WriteTo(c.out)
	return err
}

// Clean makes a stranger's text one line that cannot move the cursor, or turn
// the text around it backwards.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case isControl(r):
			return -1
		}
		return r
	}, text)
}

func isControl(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }

func sprintf(format string, args []any) string {
	safe := make([]any, len(args))
	for i, arg := range args {
		safe[i] = cleaned{arg}
	}
	return fmt.Sprintf(format, safe...)
}

type cleaned struct{ value any }

func (c cleaned) Format(state fmt.State, verb rune) {
	fmt.Fprint(state, Clean(fmt.Sprintf(fmt.FormatString(state, verb), c.value)))
}

func terminal(stream any) (fd int, ok bool) {
	file, ok := stream.(*os.File)
	if !ok {
		return 0, false
	}
	fd = int(file.Fd())
	return fd, term.IsTerminal(fd)
}
