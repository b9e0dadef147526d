package config

// Limits bound what visitors may ask of one process. A visitor is an IPv4 address or an IPv6 /64.
type Limits struct {
	Sockets           int `toml:"sockets" env:"SOCKETS" comment:"Open websockets."`
	SocketsPerVisitor int `toml:"sockets_per_visitor" env:"SOCKETS_PER_VISITOR"`
	RequestsPerMinute int `toml:"requests_per_minute" env:"REQUESTS_PER_MINUTE" comment:"For a visitor, who may make half of them at once."`
	CostlyPerMinute   int `toml:"costly_per_minute" env:"COSTLY_PER_MINUTE" comment:"The same, for quotes and whatever else runs an agent or asks much of a node."`
	CostlyAtOnce      int `toml:"costly_at_once" env:"COSTLY_AT_ONCE" comment:"For all visitors together. One may have half."`
}

func defaultLimits() Limits {
	return Limits{Sockets: 10_000, SocketsPerVisitor: 100, RequestsPerMinute: 1200, CostlyPerMinute: 120, CostlyAtOnce: 8}
}

func (l Limits) check(m *mistakes) {
	m.unless(l.Sockets > 0, "limits.sockets must be above 0")
	m.unless(l.SocketsPerVisitor > 0, "limits.sockets_per_visitor must be above 0")
	m.unless(l.RequestsPerMinute > 0, "limits.requests_per_minute must be above 0")
	m.unless(l.CostlyPerMinute > 0, "limits.costly_per_minute must be above 0")
	m.unless(l.CostlyAtOnce > 0, "limits.costly_at_once must be above 0")
}
