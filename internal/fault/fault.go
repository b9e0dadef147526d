// Package fault is the error that users are meant to see: a stable code for
// programs, and a sentence that names the cause and the remedy.
package fault

import (
	"fmt"
	"strings"
	"time"
)

// A Kind says whose move it is. Each has one HTTP status.
type Kind int

// The kinds of fault.
const (
	Invalid      Kind = iota // the request is wrong
	NotFound                 // it names something that does not exist
	Conflict                 // it is right, but cannot be done in the present state
	TooLarge                 // it is over a stated limit
	Limited                  // a limit is used up for now
	Unavailable              // something that we depend on is down
	Unauthorized             // the asker has not proved who it is
	Forbidden                // it has, and may not do this
)

// An Error is safe to show to anyone. Every other error is internal.
type Error struct {
	Kind   Kind
	Code   string
	Detail string
	// RetryAfter is how long a Limited request must wait.
	RetryAfter time.Duration
}

func (e *Error) Error() string { return e.Detail }

// New returns an [*Error] with a formatted detail.
func New(kind Kind, code, format string, args ...any) error {
	return &Error{Kind: kind, Code: code, Detail: fmt.Sprintf(format, args...)}
}

// ErrCursor is any list's answer to a cursor that it did not give.
var ErrCursor = New(Invalid, "invalid_cursor", "the cursor is not one that this list gave: pass on a page's next unchanged")

// Storable makes a reason, which may quote a stranger, short and fit for a text column.
func Storable(reason string) string {
	return fmt.Sprintf("%.600s", strings.ReplaceAll(strings.ToValidUTF8(reason, "?"), "\x00", "?"))
}
