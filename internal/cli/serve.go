package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/ledger"
	"example.com/downbeat/internal/server"
	"example.com/downbeat/internal/shelf"
	"example.com/downbeat/internal/tops/settings"
	"example.com/downbeat/web"
)

const defaultAddress = "127.0.0.1:8080"

type serveFlags struct {
	addr, data, books string
	rate              float64
}

func serveCommand() *cobra.Command {
	var f serveFlags
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve the game, with play money",
		Long:  "Serve the game and its routes. A first start generates the default books.",
		Args:  cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error {
			if f.rate >= 0 {
				return nil
			}
			return errors.New("--rate must be 0 or more")
		},
		RunE: work(func(command *cobra.Command, _ []string) error { return f.serve(command) }),
	}
	flags := command.Flags()
	flags.StringVar(&f.addr, "addr", defaultAddress, "the address to listen on")
	flags.StringVar(&f.data, "data", filepath.Join(xdg.DataHome, "downbeat"), "the folder for the ledger and caches")
	flags.StringVar(&f.books, "books", "", "a book folder to serve in place of the default books")
	flags.Float64Var(&f.rate, "rate", 50, "requests a second allowed to each session; 0 turns every limit off")
	return command
}

func (f serveFlags) serve(command *cobra.Command) error {
	// Listening comes first, so that a port in use is not found out after generating books.
	listener, err := new(net.ListenConfig).Listen(command.Context(), "tcp", f.addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	defer listener.Close()
	books, accounts, err := f.openData(command)
	if err != nil {
		return err
	}

	log := slog.New(slog.NewTextHandler(command.ErrOrStderr(), nil))
	site := &http.Server{
		Handler:     server.New(server.Config{Books: books, Ledger: accounts, Site: web.Site(), Rate: f.rate, Log: log}),
		ReadTimeout: 10 * time.Second, WriteTimeout: time.Minute, IdleTimeout: 2 * time.Minute,
	}
	stopped := make(chan error, 1)
	go func() { stopped <- site.Serve(listener) }()
	command.Printf("Play at http://%s\n", listener.Addr())

	select {
	case err = <-stopped:
	case <-command.Context().Done():
		patience, cancel := context.WithTimeout(context.Background(), 10*time.Second)
		defer cancel()
		err = site.Shutdown(patience)
	}
	return errors.Join(err, accounts.Close(), books.Close())
}

// openData fills the data folder on a first start. Each part appears whole or
// not at all, so the next start redoes whatever an interrupted one left out.
func (f serveFlags) openData(command *cobra.Command) (*shelf.Shelf, *ledger.Ledger, error) {
	ctx := command.Context()
	if err := os.MkdirAll(f.data, 0o700); err != nil { // private, because the ledger holds live seeds
		return nil, nil, err
	}
	lock := flock.New(filepath.Join(f.data, "starting.lock"))
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return nil, nil, err
	}
	defer lock.Close()

	dir := f.books
	if dir == "" {
		dir = filepath.Join(f.data, "books")
		if _, err := book.ReadIndex(dir); errors.Is(err, fs.ErrNotExist) {
			if err := generateBooks(command, dir, settings.Default(), true); err != nil {
				return nil, nil, err
			}
		}
	}
	books, err := shelf.Open(ctx, dir, filepath.Join(f.data, "cache"))
	if err != nil {
		return nil, nil, err
	}
	accounts, err := ledger.Open(ctx, filepath.Join(f.data, "ledger.db"))
	if err != nil {
		return nil, nil, errors.Join(err, books.Close())
	}
	return books, accounts, nil
}
