package rest

import (
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/marketplace/internal/export"
)

// A download must take each chunk within the timeout, or it would keep its place for ever.
const (
	downloadChunk   = 256 << 10
	downloadTimeout = 30 * time.Second
)

// download sends a file, with its provenance and its licence.
func download(c echo.Context) func(export.File) error {
	return func(file export.File) error {
		provenance, err := json.Marshal(file.Provenance)
		if err != nil {
			return err
		}
		_, format := export.Split(file.Name)
		response := c.Response()
		response.Header().Set("Provenance", string(provenance))
		response.Header().Set("Licence", export.Licence)
		response.Header().Set(echo.HeaderContentType, format.MediaType())
		response.Header().Set(echo.HeaderContentLength, strconv.FormatInt(file.Size, 10))
		response.Header().Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
		deadline := http.NewResponseController(response)
		for err == nil {
			_ = deadline.SetWriteDeadline(time.Now().Add(downloadTimeout)) // a writer without deadlines has no slow client
			_, err = io.CopyN(response, file, downloadChunk)
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		return err
	}
}
