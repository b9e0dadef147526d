package operator

import (
	"context"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/marketplace/trust"
)

// OptOut has every server leave a host alone. A URL stands for its host.
func (o *Operator) OptOut(ctx context.Context, host string) error {
	return o.setOptOut(ctx, host, true, "%s and its subdomains are no longer probed.")
}

// OptIn undoes [Operator.OptOut].
func (o *Operator) OptIn(ctx context.Context, host string) error {
	return o.setOptOut(ctx, host, false, "%s may be probed.")
}

func (o *Operator) setOptOut(ctx context.Context, typed string, out bool, report string) error {
	return o.withDatabase(ctx, func(d server.Database) error {
		host, err := trust.OptOut(ctx, d.DB, typed, out)
		if err != nil {
			return err
		}
		o.con.Printf(report, host)
		return o.con.Document(map[string]any{"host": host, "optedOut": out})
	})
}

// OptOuts prints the hosts that are left alone.
func (o *Operator) OptOuts(ctx context.Context) error {
	return o.withDatabase(ctx, func(d server.Database) error {
		hosts, err := trust.OptedOut(ctx, d.DB)
		if err != nil {
			return err
		}
		if len(hosts) == 0 {
			o.con.Printf("No host has opted out.")
		}
		for _, host := range hosts {
			o.con.Printf("%s", host)
		}
		return o.con.Document(map[string]any{"hosts": hosts})
	})
}
