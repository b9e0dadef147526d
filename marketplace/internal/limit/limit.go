// Package limit keeps visitors from taking what paid work needs, or from crowding
// each other out. It counts in memory, so each process has its own limits.
package limit

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
)

const (
	// lightPerCostly is how many other requests may run at once for each costly one.
	lightPerCostly = 8
	// queueTime is how long a request waits for a place, which smooths a burst.
	queueTime         = 500 * time.Millisecond
	exportsPerVisitor = 2
)

// Limits are the operator's choice. Each must be above zero.
type Limits struct {
	Sockets, SocketsPerVisitor int
	// RequestsPerMinute and CostlyPerMinute are a visitor's, who may make half of them in a burst.
	RequestsPerMinute, CostlyPerMinute int
	// CostlyAtOnce is for all visitors together. One may have half.
	CostlyAtOnce int
}

// Visitor returns whom an address stands for. One IPv6 customer has a whole /64.
// Addresses that cannot be read are all one visitor.
func Visitor(ip string) netip.Addr {
	address, _ := netip.ParseAddr(ip)
	if address = address.Unmap(); address.Is6() {
		return netip.PrefixFrom(address.WithZone(""), 64).Masked().Addr()
	}
	return address
}

// A Guard applies limits. It is safe for concurrent use.
type Guard struct {
	requestRate, costlyRate *rates
	running                 map[class]*places
	// held are places that last until the answer's end.
	held map[class]*places
}

// NewGuard returns a guard that has counted nothing yet.
func NewGuard(l Limits) *Guard {
	half, many := (l.CostlyAtOnce+1)/2, lightPerCostly*l.CostlyAtOnce
	plainPlaces := newPlaces("busy", "requests under way", many, many/2, queueTime)
	return &Guard{
		requestRate: newRates("requests", l.RequestsPerMinute),
		costlyRate:  newRates("quotes and other costly requests", l.CostlyPerMinute),
		running: map[class]*places{
			plain: plainPlaces, socket: plainPlaces,
			costly:  newPlaces("busy", "costly requests under way", l.CostlyAtOnce, half, queueTime),
			waiting: newPlaces("busy", "requests waiting for a chain or an endpoint", many, half, queueTime),
		},
		held: map[class]*places{
			socket: newPlaces("socket_limit", "open websockets", l.Sockets, l.SocketsPerVisitor, 0),
			// The store has a lower limit of its own for all visitors together.
			export: newPlaces("export_limit", "exports being downloaded", many, exportsPerVisitor, 0),
		},
	}
}

// Sockets returns how many websockets are open.
func (g *Guard) Sockets() int { return g.held[socket].taken() }

type countedKey struct{}

// Counted reports whether a request is made on behalf of one that has passed [Guard.Rate], as an MCP tool's is.
func Counted(c echo.Context) bool { return c.Request().Context().Value(countedKey{}) != nil }

// Rate is the middleware that counts a request, before any of its body is read.
func (g *Guard) Rate(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		class, visitor := classOf(c), Visitor(c.RealIP())
		if class != exempt && !Counted(c) {
			if err := g.requestRate.take(visitor); err != nil {
				return err
			}
			c.SetRequest(c.Request().WithContext(context.WithValue(c.Request().Context(), countedKey{}, true)))
		}
		if class == costly || class == waiting {
			if err := g.costlyRate.take(visitor); err != nil {
				return err
			}
		}
		return next(c)
	}
}

type releaseKey struct{}

const holdKey = "limit.hold"

type hold struct{ release func() }

// Keep lets a websocket's place outlast its handler. The caller frees it.
func Keep(c echo.Context) (release func()) {
	release = func() {}
	if h, ok := c.Get(holdKey).(*hold); ok {
		release, h.release = h.release, release
	}
	return release
}

// Admit is the middleware that gives a request its place among those under way. It goes
// after the body is read, and the place is free once the answer starts, so a slow client holds none.
func (g *Guard) Admit(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		ctx, class, visitor := c.Request().Context(), classOf(c), Visitor(c.RealIP())
		if p := g.held[class]; p != nil {
			if err := p.take(ctx, visitor); err != nil {
				return err
			}
			h := &hold{release: func() { p.release(visitor) }}
			defer func() { h.release() }()
			c.Set(holdKey, h)
		}
		if p := g.running[class]; p != nil {
			if err := p.take(ctx, visitor); err != nil {
				return err
			}
			release := sync.OnceFunc(func() { p.release(visitor) })
			defer release()
			c.Response().Before(release)
			c.SetRequest(c.Request().WithContext(context.WithValue(ctx, releaseKey{}, release)))
		}
		return next(c)
	}
}

// Release frees a request's place early, for a handler that will only wait from now on.
func Release(ctx context.Context) {
	if release, ok := ctx.Value(releaseKey{}).(func()); ok {
		release()
	}
}
