package server

import (
	"net/http"

	"github.com/ethereum/go-ethereum/crypto"
)

// RelayHeader holds the relay's address on the answer to /ready. That is public,
// and tells this deployment from any other that a URL might lead to.
const RelayHeader = "Hirehall-Relay"

func (s *server) identified(next http.Handler) http.Handler {
	relay := crypto.PubkeyToAddress(s.cfg.Relay.Key.Private().PublicKey).Hex()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/ready" {
			w.Header().Set(RelayHeader, relay)
		}
		next.ServeHTTP(w, r)
	})
}
