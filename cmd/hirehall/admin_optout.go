package main

import (
	"context"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/marketplace/trust"
)

func adminOptOut(out bool) adminAction {
	return func(ctx context.Context, a admin, args []string) error {
		return a.withDatabase(ctx, func(d server.Database) error {
			host, err := trust.OptOut(ctx, d.DB, args[0], out)
			if err != nil {
				return err
			}
			if out {
				a.con.Printf("%s and its subdomains are no longer probed.", host)
			} else {
				a.con.Printf("%s may be probed.", host)
			}
			return a.con.Document(map[string]any{"host": host, "optedOut": out})
		})
	}
}

func adminOptOuts(ctx context.Context, a admin, _ []string) error {
	return a.withDatabase(ctx, func(d server.Database) error {
		hosts, err := trust.OptedOut(ctx, d.DB)
		if err != nil {
			return err
		}
		if len(hosts) == 0 {
			a.con.Printf("No host has opted out.")
		}
		for _, host := range hosts {
			a.con.Printf("%s", host)
		}
		return a.con.Document(map[string]any{"hosts": hosts})
	})
}
