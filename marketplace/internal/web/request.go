package web

import (
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/internal/fault"
)

// These are the API's own limits.
const maxSearchLength, maxFilterLength = 100, 300

// pathText returns a part of the path, decoded: browsers and chat programs may write a ref's colon as %3A.
func pathText(c echo.Context, name string) string {
	if text, err := url.PathUnescape(c.Param(name)); err == nil {
		return text
	}
	return c.Param(name)
}

// pathID returns a number in the path. what names it for the error, as in "a job's id".
func pathID(c echo.Context, name, what string) (uint64, error) {
	id, err := strconv.ParseUint(c.Param(name), 10, 53)
	if err != nil {
		return 0, fault.New(fault.NotFound, "page_not_found", "%.40q is not %s, which is a whole number: check the link", pathText(c, name), what)
	}
	return id, nil
}

// queryText returns a parameter without the space around it, or nil if that leaves nothing.
func queryText(c echo.Context, name string) *string {
	if text := strings.TrimSpace(c.QueryParam(name)); text != "" {
		return &text
	}
	return nil
}

// queryBool returns a filter that is true or false, or nil.
func queryBool(c echo.Context, name string) (filter *bool, err error) {
	if text := queryText(c, name); text != nil {
		value, err := strconv.ParseBool(*text)
		if err != nil {
			return nil, fault.New(fault.Invalid, "invalid_request", "%s is true or false, not %.40q: choose from the list", name, *text)
		}
		filter = &value
	}
	return filter, nil
}

func checkSearch(q *string) error {
	if q != nil && utf8.RuneCountInString(*q) > maxSearchLength {
		return fault.New(fault.Invalid, "invalid_search", "a search has at most %d characters: shorten it", maxSearchLength)
	}
	return nil
}

// checkFilter bounds a field, which may be nil. what names it for the error, as in "a domain".
func checkFilter(what string, text *string) error {
	if text != nil && utf8.RuneCountInString(*text) > maxFilterLength {
		return fault.New(fault.Invalid, "invalid_request", "%s has at most %d characters: shorten it", what, maxFilterLength)
	}
	return nil
}
