package limit

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hirehall/hirehall/internal/fault"
)

const bodyTimeout = 30 * time.Second

// ReadBody returns a request's body, of at most size bytes, which is a whole number of KiB. A byte
// order mark, as editors leave, is dropped, and the UTF-16 that one may announce becomes UTF-8.
func ReadBody(c echo.Context, size int64) ([]byte, error) {
	request := c.Request()
	if request.ContentLength > size {
		return nil, tooLarge(size)
	}
	deadline := http.NewResponseController(c.Response())
	_ = deadline.SetReadDeadline(time.Now().Add(bodyTimeout)) // a writer without deadlines has no slow client
	body, err := io.ReadAll(transform.NewReader(http.MaxBytesReader(c.Response().Writer, request.Body, size), unicode.BOMOverride(transform.Nop)))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, tooLarge(size)
	} else if err != nil {
		return nil, fault.New(fault.Invalid, "invalid_request", "the request's body did not arrive whole")
	}
	_ = deadline.SetReadDeadline(time.Time{})
	return body, nil
}

func tooLarge(size int64) error {
	words := fmt.Sprintf("%d KiB", size>>10)
	if size%(1<<20) == 0 {
		words = fmt.Sprintf("%d MiB", size>>20)
	}
	return fault.New(fault.TooLarge, "body_too_large", "the request's body is over the limit of %s", words)
}
