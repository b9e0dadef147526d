// Package paging is how every list of the API is cut into pages.
package paging

import (
	"math"
	"slices"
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

// Of returns the page that a request asks for, of a list that is all in memory.
func Of[T any](all []T, limit *int, cursor *string, cursorOf func(T) string) ([]T, *string, error) {
	if cursor != nil {
		last := slices.IndexFunc(all, func(item T) bool { return cursorOf(item) == *cursor })
		if last < 0 {
			return nil, nil, fault.ErrCursor
		}
		all = all[last+1:]
	}
	page, next := Cut(all, Limit(limit), cursorOf)
	return page, next, nil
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
