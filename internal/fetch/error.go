package fetch

import (
	"crypto/tls"
	"errors"
	"net"
	"net/http"
)

// A Kind says what went wrong with an exchange.
type Kind int

// The kinds of failure.
const (
	BadURL Kind = iota
	Blocked
	Unreachable
	TLS
	Timeout
	TooLarge
)

// An Error names neither the URL nor an address, so anyone may read it.
type Error struct {
	Kind Kind
	// Predicate finishes a sentence whose subject is what was asked: "could not be reached".
	Predicate string
}

func (e *Error) Error() string { return "it " + e.Predicate }

func classify(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	_, certificate := errors.AsType[*tls.CertificateVerificationError](err)
	_, record := errors.AsType[tls.RecordHeaderError](err)
	_, name := errors.AsType[*net.DNSError](err)
	operation, _ := errors.AsType[*net.OpError](err)
	network, _ := errors.AsType[net.Error](err)
	switch {
	case certificate:
		return &Error{TLS, "has a certificate that is expired, self-signed or for another name"}
	case record || errors.Is(err, http.ErrSchemeMismatch) || operation != nil && operation.Op == "remote error":
		return &Error{TLS, "did not complete a TLS handshake"}
	case name:
		return &Error{Unreachable, "has a host name that could not be resolved"}
	case network != nil && network.Timeout():
		return &Error{Timeout, "did not take the connection in time"}
	case operation != nil && operation.Op == "dial":
		return &Error{Unreachable, "could not be connected to"}
	}
	return &Error{Unreachable, "broke off the exchange, or did not speak HTTP"}
}
