package relay

var ErrInFlight = errInFlight
