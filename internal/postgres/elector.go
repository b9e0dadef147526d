package postgres

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/jmoiron/sqlx"
)

// ErrNotLeader means that another elector leads, or that this one is closed.
var ErrNotLeader = errors.New("not the leader")

const electionTimeout = 5 * time.Second

// An Elector picks one leader among all the electors of a name that share a
// database. The leader keeps one of the pool's connections, whose session holds
// an advisory lock, so it leads until it is closed or that connection ends.
// An Elector is safe for concurrent use, and satisfies gocron.Elector.
type Elector struct {
	db   *sqlx.DB
	name string

	mu     sync.Mutex
	seat   *sql.Conn // holds the lock; nil unless leading
	closed bool
}

// NewElector returns an elector that stands for election at each IsLeader. Its
// name does not collide with those given to Lock.
func NewElector(db *sqlx.DB, name string) *Elector {
	return &Elector{db: db, name: name}
}

// IsLeader returns nil if this elector leads, taking the lead if it is vacant;
// ErrNotLeader if it does not; and another error if it cannot tell. It usually
// costs one round trip.
func (e *Elector) IsLeader(ctx context.Context) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	if e.closed {
		return ErrNotLeader
	}
	// Cancelling a query ends its session, and one impatient caller must not
	// cost all the others the lead.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), electionTimeout)
	defer cancel()
	if e.seat != nil {
		if e.seat.PingContext(ctx) == nil {
			return nil
		}
		discard(e.seat)
		e.seat = nil
	}
	seat, err := e.stand(ctx)
	if err != nil {
		return fmt.Errorf("election %q: %w", e.name, err)
	}
	if seat == nil {
		return ErrNotLeader
	}
	e.seat = seat
	return nil
}

// stand returns a connection that holds the lock, or nil if another does.
func (e *Elector) stand(ctx context.Context) (*sql.Conn, error) {
	conn, err := e.db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	var won bool
	err = conn.QueryRowContext(ctx, `SELECT pg_try_advisory_lock(hashtextextended($1, 1))`, e.name).Scan(&won)
	if err == nil && !won {
		return nil, conn.Close()
	}
	if err == nil {
		// By default a server takes two hours to notice that the leader's
		// machine has vanished.
		_, err = conn.ExecContext(ctx, `SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5;
			SET tcp_keepalives_count = 3; SET tcp_user_timeout = '25s'`)
	}
	if err != nil {
		discard(conn)
		return nil, err
	}
	return conn, nil
}

// Vacant reports whether no elector of that name leads. One that stands at that very moment may lose.
func Vacant(ctx context.Context, db *sqlx.DB, name string) (vacant bool, err error) {
	if err := db.GetContext(ctx, &vacant, `SELECT pg_try_advisory_xact_lock_shared(hashtextextended($1, 1))`, name); err != nil {
		return false, fmt.Errorf("look at election %q: %w", name, err)
	}
	return vacant, nil
}

// Close gives up the lead for good.
func (e *Elector) Close() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.closed = true
	if e.seat == nil {
		return
	}
	// Ending the session frees the lock too, but only a moment later.
	ctx, cancel := context.WithTimeout(context.Background(), electionTimeout)
	defer cancel()
	_, _ = e.seat.ExecContext(ctx, `SELECT pg_advisory_unlock_all()`)
	discard(e.seat)
	e.seat = nil
}

// discard ends a session that may hold a lock, where Close would hand it, lock
// and all, back to the pool.
func discard(conn *sql.Conn) {
	_ = conn.Raw(func(any) error { return driver.ErrBadConn })
}
