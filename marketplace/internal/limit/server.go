package limit

import (
	"net/http"
	"time"
)

// Server returns an HTTP server that no slow or silent client can hold a connection to for ever.
func Server(handler http.Handler) *http.Server {
	return &http.Server{
		Handler: handler, MaxHeaderBytes: 32 << 10, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute,
		// This also ends the wait for a body that no handler reads.
		ReadTimeout: 40 * time.Second,
		// It outlasts a test call, which may take a minute. Websockets and exports set deadlines of their own.
		WriteTimeout: 2 * time.Minute,
	}
}
