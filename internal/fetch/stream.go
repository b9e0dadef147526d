package fetch

import (
	"errors"
	"fmt"
	"io"
	"net/http"
)

// A Stream is an answer whose body is read as it comes, within its request's limits.
type Stream struct {
	Head
	body             io.ReadCloser
	limit, announced int64
	clock            *clock
	ended            <-chan struct{}
	explain          func(error) error
}

// Read fails with [io.EOF], or as [Client.Do] does.
func (s *Stream) Read(p []byte) (int, error) {
	n, err := s.body.Read(p)
	switch _, over := errors.AsType[*http.MaxBytesError](err); {
	case over:
		return n, s.tooLarge()
	case err == nil || errors.Is(err, io.EOF):
		return n, err
	}
	return n, s.explain(err)
}

// Whole reads all of the body, and closes the stream.
func (s *Stream) Whole() (Response, error) {
	defer s.Close()
	if s.announced > s.limit {
		return Response{}, s.tooLarge()
	}
	body, err := io.ReadAll(s)
	if err != nil {
		return Response{}, err
	}
	return Response{s.Head, body}, nil
}

// Close ends the exchange. The connection is used again only if the body was read to its end.
func (s *Stream) Close() error {
	defer s.clock.stop()
	return s.body.Close()
}

// Ended reports whether the stream has been closed, or has run out of time.
func (s *Stream) Ended() bool {
	select {
	case <-s.ended:
		return true
	default:
		return false
	}
}

func (s *Stream) tooLarge() error {
	return &Error{TooLarge, fmt.Sprintf("answered with more than %d bytes", s.limit)}
}
