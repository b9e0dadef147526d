// Package paging is how every list of the API is cut into pages.
package paging

import (
	"math"
	"strconv"

	"github.com/hirehall/hirehall/internal/fault"
)

const defaultLimit = 50

// Limit returns the size of a page, given a request's parameter.
func Limit(asked *int) int {
	if asked == nil {
		return defaultLimit
	}
	return *asked
}

// Cut takes items, of which one more than limit was asked for, and returns the page and the next one's cursor.
func Cut[T any](items []T, limit int, cursorOf func(T) string) ([]T, *string) {
	if len(items) <= limit {
		return items, nil
	}
	return items[:limit], new(cursorOf(items[limit-1]))
}

// IDsBelow reads the cursor of a list that goes down by id.
func IDsBelow(cursor *string) (uint64, error) {
	if cursor == nil {
		return math.MaxInt64, nil
	}
	id, err := strconv.ParseUint(*cursor, 10, 63)
	if err != nil {
		return 0, fault.ErrCursor
	}
	return id, nil
}
