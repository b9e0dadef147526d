package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// pipePatience is how long a question waits when no one is there to type. An
// answer that was piped in is ready at once; a pipe left open never gives one.
const pipePatience = time.Second

// ErrNoTerminal means that there is no one to ask for a secret.
var ErrNoTerminal = errors.New("standard input is not a terminal")

// Confirm asks a question. Only a yes is true: silence and the end of input are not.
func (c *Console) Confirm(ctx context.Context, question string) bool {
	answer := strings.ToLower(c.Ask(ctx, question+" [y/N]"))
	return answer == "y" || answer == "yes"
}

// Ask returns the line that answers a prompt, trimmed. Silence and the end of input are empty.
func (c *Console) Ask(ctx context.Context, prompt string) string {
	c.endTick()
	fmt.Fprintf(c.log, "%s ", Clean(prompt))
	_, typed := terminal(c.in)
	if !typed {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, pipePatience)
		defer cancel()
	}
	if c.reading == nil {
		c.reading = start(func() (string, error) {
			line, err := c.lines.ReadSlice('\n') // bounded by the buffer
			return string(line), err
		})
	}
	line, err := await(ctx, c.reading)
	if err == nil || !errors.Is(err, ctx.Err()) {
		c.reading = nil
	}
	if !typed || err != nil {
		fmt.Fprintln(c.log)
	}
	return strings.TrimSpace(line)
}

// Secret asks for a line without showing it, or fails with [ErrNoTerminal].
func (c *Console) Secret(ctx context.Context, prompt string) (string, error) {
	fd, ok := terminal(c.in)
	if !ok {
		return "", ErrNoTerminal
	}
	state, err := term.GetState(fd)
	if err != nil {
		return "", err
	}
	fmt.Fprintf(c.log, "%s: ", Clean(prompt))
	secret, err := await(ctx, start(func() ([]byte, error) { return term.ReadPassword(fd) }))
	fmt.Fprintln(c.log)
	return string(secret), errors.Join(err, term.Restore(fd, state)) // an interrupted read leaves the echo off
}

// ReadFile reads a file of at most limitMiB. The name "-" is standard input.
func (c *Console) ReadFile(ctx context.Context, name string, limitMiB int) ([]byte, error) {
	data, err := await(ctx, start(func() ([]byte, error) {
		if name == "-" {
			return ReadAll(c.lines, limitMiB)
		}
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return ReadAll(file, limitMiB)
	}))
	if withPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = withPath.Err
	}
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", FileName(name), err)
	}
	return data, nil
}

// ReadText is [Console.ReadFile] for text: it drops a byte order mark, and converts the UTF-16 that one announces.
func (c *Console) ReadText(ctx context.Context, name string, limitMiB int) ([]byte, error) {
	data, err := c.ReadFile(ctx, name, limitMiB)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}

// FileName is how a message names what [Console.ReadFile] read.
func FileName(name string) string {
	if name == "-" {
		return "standard input"
	}
	return name
}

// ReadAll reads to the end, and fails as soon as there is more than limitMiB.
func ReadAll(r io.Reader, limitMiB int) ([]byte, error) {
	limit := limitMiB << 20
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", limitMiB)
	}
	return data, err
}

type outcome[T any] struct {
	value T
	err   error
}

// start runs a read that cannot be cancelled, so that [await] can leave it behind on Ctrl-C.
func start[T any](read func() (T, error)) <-chan outcome[T] {
	done := make(chan outcome[T], 1)
	go func() {
		value, err := read()
		done <- outcome[T]{value, err}
	}()
	return done
}

func await[T any](ctx context.Context, done <-chan outcome[T]) (value T, err error) {
	select {
	case result := <-done:
		return result.value, result.err
	case <-ctx.Done():
		return value, ctx.Err()
	}
}
