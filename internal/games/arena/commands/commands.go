// Package commands is the arena's part of the downbeat command.
package commands

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"time"

	"example.com/downbeat/app/command"
	"example.com/downbeat/internal/games/arena/lobby"
	"example.com/downbeat/web"
)

// All returns the commands.
func All() []command.Command {
	return []command.Command{
		{Name: "arena", Summary: "Play the reference shooter"},
		{Name: "arena serve", Summary: "Serve the shooter, and relay its shared matches", Define: defineServe},
		{
			Name: "arena bots", Summary: "Have bots play a match with no screen", Define: defineBots,
			Example: "  downbeat arena bots --record match.replay\n" +
				"  downbeat arena bots --net rollback --latency 100ms --jitter 20ms --loss 0.05",
		},
	}
}

func defineServe(flags *flag.FlagSet) command.Action {
	addr := flags.String("addr", "127.0.0.1:8081", "the `address` to listen on")
	return func(ctx context.Context, _ []string, stdout, stderr io.Writer) error {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", *addr)
		if err != nil {
			return fmt.Errorf("%w; choose another address with --addr", err)
		}
		log := slog.New(slog.NewJSONHandler(stderr, nil))
		server := &http.Server{Handler: lobby.New(ctx, web.Site(), log), ReadHeaderTimeout: 10 * time.Second}
		defer context.AfterFunc(ctx, func() { server.Close() })()
		fmt.Fprintf(stdout, "Play at http://%s\n", listener.Addr())
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	}
}
