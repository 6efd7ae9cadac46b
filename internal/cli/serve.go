package cli

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"testing/fstest"
	"time"

	"github.com/gofrs/flock"
	"github.com/spf13/cobra"

	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/rgs/server"
)

// DefaultAddress is where "serve" listens.
const DefaultAddress = "127.0.0.1:8080"

const (
	// The token comes from the environment, since any user can read a command line.
	tokenVariable = "DOWNBEAT_OPERATOR_TOKEN"
	shortestToken = 16
)

// Served is what the server needs of a game.
type Served struct {
	Name string
	Site func(*cobra.Command) (fstest.MapFS, error)
	// DefaultBooks sees to it that a folder holds the game's default books.
	DefaultBooks func(command *cobra.Command, dir string) error
	Describe     func(ctx context.Context, dir, cacheDir string) (Books, error)
}

// Books is what a game makes of a book folder.
type Books struct {
	// Game is whose they are, or "" if that is not known.
	Game string
	// Manifest tells the page of them.
	Manifest []byte
	// Unplayable says why the page cannot play them, or is nil.
	Unplayable error
	// Doubt is something wrong with them that need not stop the server, or nil.
	Doubt error
}

type serveFlags struct {
	game Served
	ledgerFlags
	addr, books, config  string
	cert, key            string
	selfSigned, takeOver bool
	rate                 float64
	logLevel             slog.Level
}

// Serve returns the command "serve".
func Serve(game Served) *cobra.Command {
	f := serveFlags{game: game}
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve the game",
		Long: "Serve the game and its routes. A first start generates the default books.\n" +
			"The operator's routes are off until " + tokenVariable + " is set.",
		Args: cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error {
			if token := os.Getenv(tokenVariable); token != "" && len(token) < shortestToken {
				return fmt.Errorf("%s must have at least %d characters", tokenVariable, shortestToken)
			}
			if f.rate >= 0 {
				return f.check()
			}
			return errors.New("--rate must be 0 or more")
		},
		RunE: cmdline.Work(func(command *cobra.Command, _ []string) error { return f.serve(command) }),
	}
	flags := command.Flags()
	f.addFlags(command, game.Name)
	flags.StringVar(&f.addr, "addr", DefaultAddress, "the `address` to listen on")
	flags.StringVar(&f.books, "books", "", "a book `folder` to serve in place of the default books")
	flags.StringVar(&f.config, "config", "", "a `file` of bet levels, jurisdiction flags and other settings")
	flags.Float64Var(&f.rate, "rate", 50, "requests a second allowed to each session; 0 turns every limit off")
	flags.StringVar(&f.cert, "tls-cert", "", "speak TLS, with this certificate `file`")
	flags.StringVar(&f.key, "tls-key", "", "and this key `file`")
	flags.BoolVar(&f.selfSigned, "tls-self-signed", false, "speak TLS, with a certificate for localhost that is kept in the data folder")
	flags.BoolVar(&f.takeOver, "take-over", false, "use a ledger that belongs to another game, as after renaming this one")
	flags.TextVar(&f.logLevel, "log-level", slog.LevelInfo, "the least `level` to log: debug (every request), info, warn or error")
	command.MarkFlagsRequiredTogether("tls-cert", "tls-key")
	command.MarkFlagsMutuallyExclusive("tls-cert", "tls-self-signed")
	return command
}

func (f serveFlags) serve(command *cobra.Command) (err error) {
	config := server.Config{
		Rate: f.rate, OperatorToken: os.Getenv(tokenVariable),
		Log: slog.New(slog.NewJSONHandler(command.ErrOrStderr(), &slog.HandlerOptions{Level: f.logLevel})),
	}
	// What can fail quickly comes first, so that it is not found out after generating books.
	if config.Settings, err = server.ReadSettings(f.config); err != nil {
		return err
	}
	if config.Site, err = f.game.Site(command); err != nil {
		return err
	}
	listener, err := cmdline.Listen(command.Context(), f.addr)
	if err != nil {
		return err
	}
	defer listener.Close()

	unlock, err := f.lockData(command)
	if err != nil {
		return err
	}
	defer unlock()
	certificate, scheme, err := f.certificate()
	if err != nil {
		return err
	}
	if config.Ledger, err = ledger.Open(command.Context(), f.location()); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, config.Ledger.Close()) }()
	books, err := f.findBooks(command)
	if err != nil {
		return err
	}
	cacheDir := filepath.Join(f.data, "cache")
	described, err := f.game.Describe(command.Context(), books, cacheDir)
	if err != nil {
		return err
	}
	config.GameID, config.Manifest = cmp.Or(config.GameID, described.Game, f.game.Name), described.Manifest
	if described.Doubt != nil {
		command.PrintErrln("warning:", described.Doubt)
	}
	if err := f.admit(command.Context(), config.Ledger, described); err != nil {
		return err
	}
	// This comes last, as it takes the game from any server with other books, which a start that fails must not do.
	if config.Books, err = bookstore.Open(command.Context(), books, cacheDir, config.Ledger, config.Log); err != nil {
		return err
	}
	defer config.Books.Close()
	if err := f.claim(command.Context(), config.Ledger, described); err != nil {
		return err
	}
	unlock()

	if described.Unplayable == nil {
		command.Printf("Play at %s://%s\n", scheme, listener.Addr())
	} else {
		command.Printf("Serving the routes alone at %s://%s\n", scheme, listener.Addr())
		command.PrintErrf("There is nothing to play in a browser: %v.\n", described.Unplayable)
	}
	return server.Run(command.Context(), config, listener, certificate)
}

// admit keeps two games off one ledger.
func (f serveFlags) admit(ctx context.Context, accounts *ledger.Ledger, books Books) error {
	switch {
	case !f.takeOver:
		return accounts.Admit(ctx, cmp.Or(books.Game, f.game.Name))
	case books.Game != f.game.Name:
		return fmt.Errorf("--take-over needs this game's own books, and %w", books.Unplayable)
	}
	return nil
}

// claim makes the ledger this game's. Serving somebody else's books for a while locks nobody out.
func (f serveFlags) claim(ctx context.Context, accounts *ledger.Ledger, books Books) error {
	switch {
	case f.takeOver:
		return accounts.TakeOver(ctx, f.game.Name)
	case books.Game == f.game.Name:
		return accounts.Claim(ctx, f.game.Name)
	}
	return nil
}

// lockData lets one server at a time fill the data folder.
func (f serveFlags) lockData(command *cobra.Command) (unlock func(), err error) {
	if err := f.makeFolder(); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(f.data, "starting.lock"))
	_, err = lock.TryLockContext(command.Context(), 50*time.Millisecond)
	return func() { lock.Close() }, err
}

func (f serveFlags) certificate() (_ *tls.Certificate, scheme string, err error) {
	var certificate tls.Certificate
	switch {
	case f.selfSigned:
		certificate, err = server.SelfSigned(filepath.Join(f.data, "localhost.crt"), filepath.Join(f.data, "localhost.key"))
	case f.cert != "":
		certificate, err = tls.LoadX509KeyPair(f.cert, f.key)
	default:
		return nil, "http", nil
	}
	return &certificate, "https", err
}

func (f serveFlags) findBooks(command *cobra.Command) (dir string, err error) {
	if f.books != "" {
		return f.books, nil
	}
	dir = filepath.Join(f.data, "books")
	return dir, f.game.DefaultBooks(command, dir)
}
