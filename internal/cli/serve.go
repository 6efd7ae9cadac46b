package cli

import (
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/spf13/cobra"

	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/rgs/server"
)

// DefaultAddress is where "serve" listens.
const DefaultAddress = "127.0.0.1:8080"

type serveFlags struct {
	game Served
	ledgerFlags
	addr, books, config  string
	cert, key            string
	selfSigned, takeOver bool
	rate                 float64
	drain                time.Duration
	proxies              []string
	logLevel             slog.Level
}

// Serve returns the command "serve".
func Serve(game Served) *cobra.Command {
	f := serveFlags{game: game}
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve the game",
		Long: "Serve the game and its routes, or the games that --config lists. A first start generates the default books.\n" +
			"The operator's routes are off until " + server.TokenVariable + " is set, or --config lists operators.",
		Args:    cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error { return f.checkCall() },
		RunE:    cmdline.Work(func(command *cobra.Command, _ []string) error { return f.serve(command) }),
	}
	flags := command.Flags()
	f.addFlags(command, game.Name)
	flags.StringVar(&f.addr, "addr", DefaultAddress, "the `address` to listen on")
	flags.StringVar(&f.books, "books", "", "a book `folder` to serve in place of the default books")
	flags.StringVar(&f.config, "config", "", "a `file` of games, operators, bet levels and other settings")
	flags.Float64Var(&f.rate, "rate", 50, "requests a second allowed to each session; 0 turns every limit off")
	flags.StringSliceVar(&f.proxies, "trusted-proxy", nil, "believe X-Forwarded-For from this `network`, such as 10.0.0.0/8")
	flags.DurationVar(&f.drain, "drain", 0, "when told to stop, fail /healthz but go on serving for this `long`, such as 5s")
	flags.StringVar(&f.cert, "tls-cert", "", "speak TLS, with this certificate `file`")
	flags.StringVar(&f.key, "tls-key", "", "and this key `file`")
	flags.BoolVar(&f.selfSigned, "tls-self-signed", false,
		"speak TLS, with a certificate for localhost that is kept in the data folder")
	flags.BoolVar(&f.takeOver, "take-over", false, "use a ledger that belongs to another game, as after renaming this one")
	flags.TextVar(&f.logLevel, "log-level", slog.LevelInfo, "the least `level` to log: debug (every request), info, warn or error")
	command.MarkFlagsRequiredTogether("tls-cert", "tls-key")
	command.MarkFlagsMutuallyExclusive("tls-cert", "tls-self-signed")
	return command
}

func (f serveFlags) checkCall() error {
	token := os.Getenv(server.TokenVariable)
	switch {
	case token != "" && len(token) < server.ShortestToken:
		return fmt.Errorf("%s must have at least %d characters", server.TokenVariable, server.ShortestToken)
	case !(f.rate >= 0):
		return errors.New("--rate must be 0 or more")
	case f.drain < 0:
		return errors.New("--drain must be 0 or more")
	}
	return f.check()
}

// configure reads the settings, and the tokens and secrets that they name.
func (f serveFlags) configure(command *cobra.Command) (config server.Config, err error) {
	config.Rate, config.Drain = f.rate, f.drain
	config.Log = slog.New(slog.NewJSONHandler(command.ErrOrStderr(), &slog.HandlerOptions{Level: f.logLevel}))
	if config.Settings, err = server.ReadSettings(f.config); err != nil {
		return config, err
	}
	if err := config.Settings.Trust(f.proxies); err != nil {
		return config, cmdline.Misuse(fmt.Errorf("--trusted-proxy: %w", err))
	}
	for _, flag := range []string{"books", "take-over"} {
		if len(config.Settings.Games) > 0 && command.Flags().Changed(flag) {
			return config, cmdline.Misuse(fmt.Errorf("--%s cannot go with the [[games]] of %s", flag, f.config))
		}
	}
	if config.Keyring, err = server.ReadKeyring(config.Settings, os.Getenv); err != nil {
		return config, fmt.Errorf("%s: %w", f.config, err)
	}
	return config, nil
}

func (f serveFlags) serve(command *cobra.Command) (err error) {
	// What can fail quickly comes first, so that it is not found out after generating books.
	config, err := f.configure(command)
	if err != nil {
		return err
	}
	games, err := f.planGames(command, config.Settings)
	if err != nil {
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
	warnings, err := config.Review(command.Context())
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		command.PrintErrln("warning:", warning)
	}
	if err := f.openGames(command, games, config); err != nil {
		return err
	}
	for _, game := range games {
		defer game.Books.Close()
		config.Games = append(config.Games, &game.Game)
	}
	if len(config.Settings.Games) == 0 {
		if err := f.claim(command.Context(), config.Ledger, games[0].described); err != nil {
			return err
		}
	}
	unlock()

	if err := tellReturns(command, games); err != nil {
		return err
	}
	announce(command, scheme+"://"+listener.Addr().String(), games)
	return server.New(config).Run(command.Context(), listener, certificate)
}

// announce says where the first game is, and then where each is if there are several.
func announce(command *cobra.Command, origin string, games []*hostedGame) {
	first := games[0].described.Unplayable
	switch {
	case first == nil:
		command.Printf("Play at %s\n", origin)
	case len(games) > 1:
		command.Printf("Serving at %s\n", origin)
	default:
		command.Printf("Serving the routes alone at %s\n", origin)
		command.PrintErrf("There is nothing to play in a browser: %v.\n", first)
	}
	if len(games) == 1 {
		return
	}
	for _, game := range games {
		if game.Site != nil {
			command.Printf("  %s: %s%s\n", game.ID(), origin, game.PagePath())
		} else {
			command.Printf("  %s: the routes alone, as it has no page and %v\n", game.ID(), game.described.Unplayable)
		}
	}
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
