package media

import (
	"bufio"
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
)

const (
	maxBytes = probe.MaxBytes
	// patience covers waiting for a host's turn, and every gateway.
	patience       = 20 * time.Second
	requestTimeout = 8 * time.Second
	// maxFetches are under way at once in a process, and maxKept files are in the database.
	maxFetches = 16
	maxKept    = 500
	// fresh is true of a row that need not be fetched again. A failure is tried again sooner.
	fresh = `fetched_at > now() - CASE WHEN media_type = '' THEN interval '10 minutes' ELSE interval '1 day' END`
)

var errBusy = &fault.Error{
	Kind: fault.Limited, Code: "media_limit", RetryAfter: 5 * time.Second,
	Detail: fmt.Sprintf("%d pictures are being fetched, which is the limit: try again shortly", maxFetches),
}

// read returns what is at a location, from the database if it was fetched lately.
func (l *Library) read(ctx context.Context, at registration.Location) (File, error) {
	if at.URL == "" {
		return File{typeOf(at.Body), at.Body}, nil
	}
	key := sha256.Sum256([]byte(at.URL))
	var kept File
	err := l.DB.GetContext(ctx, &kept, `SELECT media_type, body FROM media WHERE uri_hash = $1 AND `+fresh, key[:])
	if !errors.Is(err, sql.ErrNoRows) {
		return kept, err
	}
	fetched, err, _ := l.fetching.Do(at.URL, func() (any, error) {
		defer l.fetches.Add(-1)
		if l.fetches.Add(1) > maxFetches {
			return File{}, errBusy
		}
		ctx := context.WithoutCancel(ctx) // others may be waiting for the same file
		found := l.fetch(ctx, at.URL)
		return found, l.keep(ctx, key[:], found)
	})
	return fetched.(File), err
}

func (l *Library) fetch(ctx context.Context, canonical string) (found File) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	l.Visit(ctx, l.Pace, func(c probe.Client) {
		for _, url := range l.Gateways.URLs(canonical) {
			if found = download(ctx, c, url); found.Type != "" {
				return
			}
		}
	})
	return found
}

// download reads past the first bytes only of a picture.
func download(ctx context.Context, c probe.Client, url string) File {
	stream, err := c.Open(ctx, fetch.Request{URL: url, Timeout: requestTimeout, MaxBytes: maxBytes, Redirects: probe.Redirects})
	if err != nil {
		return File{}
	}
	defer stream.Close()
	if stream.Status != http.StatusOK {
		return File{}
	}
	body := bufio.NewReader(stream)
	start, err := body.Peek(sniffBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return File{}
	}
	found := File{Type: typeOf(start)}
	if found.isPicture() {
		if found.Body, err = io.ReadAll(body); err != nil {
			return File{}
		}
	}
	return found
}

// keep makes room as it stores, since visitors and not a schedule decide how fast the table grows.
func (l *Library) keep(ctx context.Context, key []byte, found File) error {
	_, err := l.DB.ExecContext(ctx, `
		INSERT INTO media (uri_hash, media_type, body) VALUES ($1, $2, $3)
		ON CONFLICT (uri_hash) DO UPDATE SET fetched_at = now(), media_type = $2, body = $3`, key, found.Type, found.Body)
	if err != nil {
		return fmt.Errorf("keep a picture: %w", err)
	}
	return postgres.Prune(ctx, l.DB, "media", `fetched_at <= (SELECT fetched_at FROM media ORDER BY fetched_at DESC OFFSET $1 LIMIT 1)`, maxKept)
}
