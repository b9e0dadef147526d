package probe

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// events reads a stream of server-sent events.
type events struct {
	from *bufio.Reader
	// afterCR means that a line feed would belong to the line before. Waiting to see could take for ever.
	afterCR bool
	line    []byte
}

// next returns the next event that has data, or [io.EOF].
func (e *events) next() (name string, data []byte, err error) {
	for {
		err := e.readLine()
		if err != nil && !errors.Is(err, io.EOF) {
			return "", nil, err
		}
		switch field, value, _ := bytes.Cut(bytes.TrimPrefix(e.line, []byte(byteOrderMark)), []byte(":")); string(field) {
		case "event":
			name = string(bytes.TrimSpace(value))
		case "data":
			data = append(append(data, bytes.TrimPrefix(value, []byte(" "))...), '\n')
		}
		if len(e.line) > 0 && err == nil {
			continue
		}
		if data = bytes.TrimSpace(data); len(data) > 0 {
			return name, data, nil
		}
		if err != nil {
			return "", nil, err
		}
		name = ""
	}
}

// readLine reads up to a CR, a LF or both.
func (e *events) readLine() error {
	e.line = e.line[:0]
	for {
		b, err := e.from.ReadByte()
		if err != nil {
			return err
		}
		joined := e.afterCR && b == '\n'
		switch e.afterCR = b == '\r'; {
		case joined:
		case b == '\r' || b == '\n':
			return nil
		default:
			e.line = append(e.line, b)
		}
	}
}
