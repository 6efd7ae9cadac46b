package server

import (
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"maps"
	"net"
	"net/http"
	"runtime"
	"slices"
	"sync"
	"time"
)

// reloadEvery is how often files of tokens and secrets are read again.
const reloadEvery = time.Second

// Run serves until ctx ends and the server has drained, and then lets the requests
// under way finish. With a certificate it speaks TLS.
func (s *Server) Run(ctx context.Context, listener net.Listener, certificate *tls.Certificate) error {
	site := &http.Server{
		Handler: s, ErrorLog: slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn), MaxHeaderBytes: 32 << 10,
		ReadHeaderTimeout: 5 * time.Second, ReadTimeout: longestRequest, WriteTimeout: time.Minute, IdleTimeout: 2 * time.Minute,
	}
	// The live heap is so small that the collector would run every few milliseconds.
	// These bytes space it out, and are never touched, so they take no memory themselves.
	defer runtime.KeepAlive(make([]byte, 16<<20))

	// The chores outlast the requests, whose last credits the cashier has yet to send.
	chores, endChores := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	defer running.Wait()
	defer endChores()
	running.Go(func() { s.cashier.Run(chores) })
	running.Go(func() { repeat(chores, min(s.Settings.SettleAfter()/2, time.Minute), s.sweep) })
	running.Go(func() { repeat(chores, reloadEvery, func(context.Context) { s.Keyring.reload(s.Log) }) })

	failed := make(chan error, 1)
	running.Go(func() {
		if certificate == nil {
			failed <- site.Serve(listener)
		} else {
			site.TLSConfig = &tls.Config{Certificates: []tls.Certificate{*certificate}}
			failed <- site.ServeTLS(listener, "", "")
		}
	})
	s.Log.Info("serving", "address", listener.Addr().String(), "games", len(s.Games), "demo", s.Settings.Demo,
		"operators", slices.Sorted(maps.Keys(s.operators)), "operator", len(s.Keyring.tokens) > 0)

	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return s.stop(site)
	}
}

// stop first gives a load balancer time to see /healthz fail. Meanwhile connections end only
// after an answer that says so, since one that is closed while idle may cross with a bet.
func (s *Server) stop(site *http.Server) error {
	s.draining.Store(true)
	s.Log.Info("stopping", "drain", s.Drain.String())
	time.Sleep(s.Drain)

	// A bet has the database's time both before its debit and after.
	grace, cancel := context.WithTimeout(context.Background(), 2*databaseTimeout+s.Keyring.slowestWallet())
	defer cancel()
	if err := site.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return site.Close() // only downloads last so long
}

// repeat does a chore now, and then at intervals until ctx ends.
func repeat(ctx context.Context, every time.Duration, chore func(context.Context)) {
	ticker := time.NewTicker(every)
	defer ticker.Stop()
	for ctx.Err() == nil {
		chore(ctx)
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
	}
}

// sweep settles forgotten wins, and removes what has expired.
func (s *Server) sweep(ctx context.Context) {
	bounded, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	swept, err := s.Ledger.Sweep(bounded, s.Settings.SettleAfter())
	if err != nil && ctx.Err() == nil {
		s.Log.Error("sweep failed", "error", err)
	}
	if swept.Settled > 0 {
		s.Log.Info("settled wins that were left open", "count", swept.Settled)
	}
	if swept.Erased > 0 {
		s.Log.Info("erased expired demo players", "count", swept.Erased)
	}
}
