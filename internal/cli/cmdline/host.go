package cmdline

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

// Listen opens the address of an --addr flag.
func Listen(ctx context.Context, addr string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --addr", err)
	}
	return listener, nil
}

// Host says where a page can be played, and serves it until ctx ends.
func Host(ctx context.Context, addr string, handler http.Handler, page string, stdout io.Writer) error {
	listener, err := Listen(ctx, addr)
	if err != nil {
		return err
	}
	fmt.Fprintf(stdout, "Play at http://%s%s\n", listener.Addr(), page)
	return Serve(ctx, listener, handler)
}

// Serve answers requests until ctx ends.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
