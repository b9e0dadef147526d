package registry

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
)

// registrationOf returns nil for an agent whose URI has not been taken in.
func (s snapshot) registrationOf(ctx context.Context, id uint64) (*api.Registration, error) {
	var (
		r       api.Registration
		stored  []byte
		status  int
		reading *registration.Reading
	)
	err := s.QueryRowContext(ctx, `
		SELECT bucket, checked_at, coalesce(reading, 'null'), read_at, coalesce((SELECT status FROM probes WHERE id = probe_id), 0)
		FROM registrations WHERE chain_id = $1 AND agent_id = $2`, s.chainID, id).Scan(&r.Bucket, &r.CheckedAt, &stored, &r.ReadAt, &status)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	if err == nil {
		err = json.Unmarshal(stored, &reading)
	}
	if err != nil {
		return nil, fmt.Errorf("load an agent's registration: %w", err)
	}
	r.CheckedAt, r.ReadAt = inUTC(r.CheckedAt), inUTC(r.ReadAt)
	r.Services, r.SupportedTrust, r.Advice = []api.Service{}, []string{}, []api.Advice{}
	if r.Bucket != nil {
		r.Advice = append(r.Advice, registration.Advise(*r.Bucket, reading)...)
	}
	switch {
	case reading != nil:
		r.Name, r.Description, r.Usable, r.Schema = reading.Name, reading.Description, &reading.Usable, &reading.Schema
		r.Active, r.X402Support, r.HasMedia = reading.Active, reading.X402Support, reading.Image != "" || reading.Animation != ""
		r.SupportedTrust = append(r.SupportedTrust, reading.SupportedTrust...)
		for _, service := range reading.Services {
			service.Declared = append([]string{}, service.Declared...)
			r.Services = append(r.Services, service)
		}
	case r.Bucket != nil && probe.Conclusive(probe.Outcome(*r.Bucket), status): // a failure's bucket is named as its outcome is
		r.Usable, r.Schema = new(false), new(false)
	}
	return &r, nil
}
