package cast

import (
	"net/http"
	"time"
)

// A mood is how a seller answers for an hour. Its price is in cents.
type mood struct {
	status  int
	latency time.Duration
	price   int64
}

// A habit spoils a sound mood, by the hour of the day in UTC. So every week earns the same grade.
type habit func(m *mood, hour int64)

func (s seller) moodAt(at time.Time, w ware) mood {
	hours := at.Unix() / 3600
	uneven := (hours*hours*7 + hours*13 + int64(s.payee[0])) % 61
	m := mood{status: http.StatusPaymentRequired, latency: time.Duration(20+uneven) * time.Millisecond, price: w.price}
	if s.habit != nil {
		s.habit(&m, hours%24)
	}
	return m
}

// closedFor is down for the first hours of each day.
func closedFor(hours int64) habit {
	return func(m *mood, hour int64) {
		if hour < hours {
			m.status = http.StatusBadGateway
		}
	}
}

func always(status int) habit {
	return func(m *mood, _ int64) { m.status = status }
}

func overcharge(m *mood, _ int64) { m.price *= 3 }

// surge asks a cent over its listed price at noon, and two more for each hour from it.
func surge(m *mood, hour int64) { m.price += 1 + 2*max(hour-12, 12-hour) }

func dawdle(m *mood, _ int64) { m.latency += 1500 * time.Millisecond }
