// Package promise describes what other programs rely on, one fact a line, and
// holds it to a list that is committed and only ever added to. A fact that
// changes, such as a field's type, is then a line that is gone.
//
// Only tests use it.
package promise

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// Check fails if the list at path has a line that facts lack, or lacks one of them.
func Check(path string, facts []string) error {
	listed, err := read(path)
	if err != nil {
		return err
	}
	return errors.Join(
		complain(without(listed, facts), "%s promises what is gone or has changed; put it back", path),
		complain(without(facts, listed), "%s lacks what is new; to promise it for good, run .ci/promise", path),
	)
}

// Record adds facts to the list at path, and takes nothing out.
func Record(path string, facts []string) error {
	listed, err := read(path)
	if err != nil {
		return err
	}
	return os.WriteFile(path, []byte(strings.Join(sorted(append(listed, facts...)), "\n")+"\n"), 0o644)
}

func read(path string) ([]string, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\r' || r == '\n' }), err
}

func sorted(lines []string) []string { return slices.Compact(slices.Sorted(slices.Values(lines))) }

func without(lines, others []string) []string {
	others = sorted(others)
	return slices.DeleteFunc(sorted(lines), func(line string) bool {
		_, found := slices.BinarySearch(others, line)
		return found
	})
}

func complain(lines []string, format, path string) error {
	if len(lines) == 0 {
		return nil
	}
	return fmt.Errorf("%s:\n  %s", fmt.Sprintf(format, path), strings.Join(lines, "\n  "))
}

type facts []string

func (f *facts) add(format string, args ...any) { *f = append(*f, fmt.Sprintf(format, args...)) }
