package marketplace

import (
	"context"
	"errors"

	"github.com/hirehall/hirehall/marketplace/census"
)

// Prune drops the rows of the marketplace's tables that nothing needs any more.
func (m *Marketplace) Prune(ctx context.Context) error {
	desk := m.providers.Desk
	return errors.Join(desk.Claims.Prune(ctx), m.intents.Prune(ctx), desk.Listings.Prune(ctx), m.sponsor.Prune(ctx), census.Prune(ctx, desk.DB))
}
