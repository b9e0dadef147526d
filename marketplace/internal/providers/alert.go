package providers

import (
	"context"
	"crypto/rand"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
	"github.com/riverqueue/river"

	"github.com/hirehall/hirehall/agents/remote"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/hiring"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
)

// alertAttempts spreads over about an hour and a quarter, by River's own backoff.
const alertAttempts = 8

// alertsOf returns what a provider should hear of: what is about to run out, and
// what has stopped working. What was never set up is on the checklist alone.
func alertsOf(l listings.Listing, standing hiring.Standing) []api.Warning {
	if l.AlertURL == "" {
		return nil
	}
	alerts := slices.Clone(standing.Warnings)
	if s := standing.Session; s != nil && s.State != account.Active && s.State != account.Missing {
		alerts = append(alerts, api.Warning{Code: "session_" + string(s.State), Detail: s.Detail})
	}
	if test := standing.Test; test != nil && !test.Passed && l.Listed {
		alerts = append(alerts, api.Warning{Code: "test_failed", Detail: test.Detail})
	}
	return alerts
}

// raise queues each alert that is new. One that has cleared is forgotten, so that it is sent if it comes back.
func (o *Office) raise(ctx context.Context, l listings.Listing, alerts []api.Warning) error {
	codes := make([]string, len(alerts))
	for i, alert := range alerts {
		codes[i] = alert.Code
	}
	return postgres.InTx(ctx, o.Desk.DB, func(tx *sqlx.Tx) error {
		var fresh []string
		err := tx.SelectContext(ctx, &fresh, `
			WITH cleared AS (DELETE FROM listing_alerts WHERE ref = $1 AND code <> ALL ($2))
			INSERT INTO listing_alerts SELECT $1, unnest($2::text[]) ON CONFLICT DO NOTHING RETURNING code`, l.Ref(), pq.Array(codes))
		for _, alert := range alerts {
			if err == nil && slices.Contains(fresh, alert.Code) {
				_, err = o.Queue.InsertTx(ctx, tx.Tx, alertArgs{
					ID: "alert_" + rand.Text(), Owner: l.Owner.Hex(), Agent: l.Ref(), Code: alert.Code, Detail: alert.Detail, At: time.Now().UTC(),
				}, nil)
			}
		}
		return err
	})
}

// alertArgs is stored in River's table, so its kind and fields cannot change.
type alertArgs struct {
	ID     string    `json:"id"`
	Owner  string    `json:"owner"`
	Agent  string    `json:"agent"`
	Code   string    `json:"code"`
	Detail string    `json:"detail"`
	At     time.Time `json:"at"`
}

func (alertArgs) Kind() string { return "alert_provider" }

func (alertArgs) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: queueName, MaxAttempts: alertAttempts}
}

type alerter struct {
	river.WorkerDefaults[alertArgs]
	office *Office
}

func (*alerter) Timeout(*river.Job[alertArgs]) time.Duration { return remote.Timeout + 10*time.Second }

func (a *alerter) Work(ctx context.Context, job *river.Job[alertArgs]) error {
	alert, desk := job.Args, a.office.Desk
	l, err := desk.Listings.Get(ctx, alert.Agent)
	if err != nil || l.AlertURL == "" || l.Owner.Hex() != alert.Owner {
		return err
	}
	secret, err := desk.Keys.Secret(ctx, l.Secret)
	if err != nil {
		return err
	}
	return a.office.Caller.Notify(ctx, l.AlertURL, secret, alert.ID, map[string]any{
		"type": "listing.warning", "agent": alert.Agent, "code": alert.Code, "detail": alert.Detail, "timestamp": alert.At.Format(time.RFC3339),
	})
}
