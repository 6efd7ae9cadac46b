package server

import (
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"sync"
	"time"
)

// Run serves until ctx ends, and then lets the requests under way finish.
// With a certificate it speaks TLS.
func Run(ctx context.Context, config Config, listener net.Listener, certificate *tls.Certificate) error {
	site := &http.Server{
		Handler: New(config), ErrorLog: slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn), MaxHeaderBytes: 32 << 10,
		ReadHeaderTimeout: 5 * time.Second, ReadTimeout: longestRequest, WriteTimeout: time.Minute, IdleTimeout: 2 * time.Minute,
	}
	// The live heap is so small that the collector would run every few milliseconds.
	// These bytes space it out, and are never touched, so they take no memory themselves.
	defer runtime.KeepAlive(make([]byte, 16<<20))

	var running sync.WaitGroup
	defer running.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	running.Go(func() { sweep(ctx, config) })
	failed := make(chan error, 1)
	running.Go(func() {
		if certificate == nil {
			failed <- site.Serve(listener)
		} else {
			site.TLSConfig = &tls.Config{Certificates: []tls.Certificate{*certificate}}
			failed <- site.ServeTLS(listener, "", "")
		}
	})
	config.Log.Info("serving", "address", listener.Addr().String(),
		"modes", len(config.Books.Books), "demo", config.Demo, "operator", config.OperatorToken != "")

	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	config.Log.Info("stopping")
	grace, cancel := context.WithTimeout(context.Background(), 2*databaseTimeout)
	defer cancel()
	if err := site.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return site.Close() // only downloads last so long
}

// sweep settles forgotten wins, at most a minute after they fall due, and removes what has expired.
func sweep(ctx context.Context, config Config) {
	ticker := time.NewTicker(min(config.SettleAfter()/2, time.Minute))
	defer ticker.Stop()
	for ctx.Err() == nil {
		bounded, cancel := context.WithTimeout(ctx, time.Minute)
		swept, err := config.Ledger.Sweep(bounded, config.SettleAfter())
		cancel()
		if err != nil && ctx.Err() == nil {
			config.Log.Error("sweep failed", "error", err)
		}
		if swept.Settled > 0 {
			config.Log.Info("settled wins that were left open", "count", swept.Settled)
		}
		if swept.Erased > 0 {
			config.Log.Info("erased expired demo players", "count", swept.Erased)
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
	}
}
