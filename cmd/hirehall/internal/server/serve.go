package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"
)

const (
	// drainTimeout is how long requests under way may take once the server is stopping.
	drainTimeout = 3 * time.Second
	// lastWords is how long those that are then cancelled have to answer.
	lastWords = 500 * time.Millisecond
	// stopTimeout bounds the rest of a stop, which only a hung database makes so long.
	stopTimeout = 15 * time.Second
)

// serveSite serves until ctx ends. Then /ready fails, and after the notice no new request is taken.
func (s *server) serveSite(ctx context.Context, listener net.Listener) error {
	requests, cancelRequests := context.WithCancel(context.WithoutCancel(ctx))
	defer cancelRequests()
	web := s.marketplace.Server()
	web.Handler = s.identified(web.Handler)
	web.BaseContext = func(net.Listener) context.Context { return requests }
	defer web.Close()
	if err := s.serveUntil(ctx, web, listener); err != nil {
		return fmt.Errorf("serve HTTP: %w", err)
	}
	s.watcher.Stopping()
	time.Sleep(s.cfg.StopNotice.Duration)

	defer time.AfterFunc(drainTimeout, cancelRequests).Stop()
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout+lastWords)
	defer cancel()
	_ = web.Shutdown(draining) // whatever outlasts it is closed
	// Shutdown does not wait for websockets, which are still saying why they close.
	for s.marketplace.Sockets() > 0 && draining.Err() == nil {
		time.Sleep(10 * time.Millisecond)
	}
	return nil
}

func (s *server) serveMetrics(ctx context.Context, listener net.Listener) error {
	const timeout = 30 * time.Second
	web := &http.Server{Handler: s.metrics.Handler(s.watcher, s.marketplace.Sockets), ReadTimeout: timeout, WriteTimeout: timeout}
	defer web.Close()
	s.log.Info("serving metrics", "url", URL(listener)+"/metrics")
	if err := s.serveUntil(ctx, web, listener); err != nil {
		return fmt.Errorf("serve metrics: %w", err)
	}
	return nil
}

// serveUntil returns when ctx ends, and leaves web serving.
func (s *server) serveUntil(ctx context.Context, web *http.Server, listener net.Listener) error {
	web.ErrorLog = slog.NewLogLogger(s.log.Handler(), slog.LevelDebug)
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case <-ctx.Done():
		return nil
	case err := <-failed:
		return err
	}
}

// listenForMetrics returns nil if they are off.
func listenForMetrics(ctx context.Context, address string) (listener net.Listener, err error) {
	if address != "" {
		listener, err = new(net.ListenConfig).Listen(ctx, "tcp", address)
	}
	if cause, ok := errors.AsType[*net.OpError](err); ok {
		err = fmt.Errorf("metrics_listen must be a free address such as 127.0.0.1:9464, and %q is not: %w", address, cause.Err)
	}
	return listener, err
}
