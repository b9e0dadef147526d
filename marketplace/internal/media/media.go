// Package media shows agents' pictures through this server, so that a visitor's
// browser never meets a stranger's. Nothing here is evidence.
package media

import (
	"context"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jmoiron/sqlx"
	"golang.org/x/sync/singleflight"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
)

var (
	pictureExtensions = []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"}
	modelExtensions   = []string{".glb", ".gltf", ".usdz"}
)

// A Library finds and keeps agents' media. It is safe for concurrent use.
type Library struct {
	DB       *sqlx.DB
	Gateways registration.Gateways
	// Visit makes one polite exchange, at Pace.
	Visit func(ctx context.Context, pace time.Duration, do func(probe.Client))
	Pace  time.Duration

	fetching singleflight.Group
	fetches  atomic.Int32
}

// Describe says what an agent has to show.
func (l *Library) Describe(ctx context.Context, chainID, id uint64) (api.Media, error) {
	picture, model, err := l.sort(ctx, chainID, id)
	if err != nil {
		return api.Media{}, err
	}
	var media api.Media
	if links := l.Gateways.URLs(model.URL); model.URL != "" && len(links) > 0 {
		media.Model = &links[0]
	}
	found, err := l.read(ctx, picture)
	if found.isPicture() {
		media.Image = new(fmt.Sprintf("/api/v1/registry/%d/agents/%d/image", chainID, id))
	}
	return media, err
}

// Picture returns an agent's picture, or its model's poster.
func (l *Library) Picture(ctx context.Context, chainID, id uint64) (File, error) {
	picture, _, err := l.sort(ctx, chainID, id)
	if err != nil {
		return File{}, err
	}
	found, err := l.read(ctx, picture)
	if err == nil && !found.isPicture() {
		err = fault.New(fault.NotFound, "image_not_found",
			"agent %d:%d has no picture that could be read as a PNG, JPEG, GIF, WebP or SVG file of at most %d bytes", chainID, id, maxBytes)
	}
	return found, err
}

// sort tells which of an agent's two URIs may be a picture, and which is a model. Either may be the zero location.
func (l *Library) sort(ctx context.Context, chainID, id uint64) (picture, model registration.Location, err error) {
	var (
		imageURI, animationURI []byte
		claimsModel            bool
	)
	// An agent with no reading has no media, and so has one that does not exist.
	err = l.DB.QueryRowContext(ctx, `
		SELECT reading->>'image', reading->>'animation', reading @> '{"has3dModel": true}' IS TRUE
		FROM (SELECT) AS one LEFT JOIN registrations ON chain_id = $1 AND agent_id = $2`, chainID, id).Scan(&imageURI, &animationURI, &claimsModel)
	if err != nil {
		return picture, model, fmt.Errorf("look up an agent's media: %w", err)
	}
	image, animation := registration.Locate(imageURI, l.Gateways), registration.Locate(animationURI, l.Gateways)
	switch is, err := l.isModel(ctx, animation, claimsModel); {
	case err != nil:
		return picture, model, err
	case is:
		model = animation
	}
	if model.URL != "" && asset(image.URL) == asset(model.URL) {
		return picture, model, nil
	}
	switch is, err := l.isModel(ctx, image, false); {
	case err != nil:
		return picture, model, err
	case !is:
		picture = image
	case model.URL == "":
		model = image
	}
	return picture, model, nil
}

// isModel fetches only what its name does not settle. A model that is inside its URI cannot be linked to, so it is none.
func (l *Library) isModel(ctx context.Context, at registration.Location, claimed bool) (bool, error) {
	u, err := url.Parse(at.URL)
	if at.URL == "" || err != nil {
		return false, nil //nolint:nilerr // what is no URL is no model
	}
	switch extension := strings.ToLower(path.Ext(u.Path)); {
	case claimed || slices.Contains(modelExtensions, extension):
		return true, nil
	case slices.Contains(pictureExtensions, extension):
		return false, nil
	}
	found, err := l.read(ctx, at)
	return found.Type == modelType, err
}

// asset is the same for ipfs://X and any gateway's …/ipfs/X.
func asset(url string) string {
	if _, content, ok := strings.Cut(url, "/ipfs/"); ok {
		return "ipfs://" + content
	}
	return url
}
