// Volley serves the page, relays one match, and records it.
package main

//go:generate go run example.com/downbeat/cmd/buildwasm ./internal/wasm site/game.wasm

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"net"
	"net/http"
	"time"

	"example.com/downbeat/app/command"
	"example.com/downbeat/examples/volley/internal/game"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/ws"
	"example.com/downbeat/replay"
)

//go:embed site
var files embed.FS

func main() {
	serve := command.Command{Name: "serve", Summary: "Serve the page, and relay one match", Define: defineServe}
	command.Main("volley", append(command.Replays(command.SimulationOf(game.Volley)), serve)...)
}

func defineServe(flags *flag.FlagSet) command.Action {
	addr := flags.String("addr", "127.0.0.1:8082", "the `address` to listen on")
	path := flags.String("record", "match.replay", "the `file` in which to keep the match; an earlier one is renamed")
	return func(ctx context.Context, _ []string, stdout, stderr io.Writer) error {
		listener, err := net.Listen("tcp", *addr)
		if err != nil {
			return err
		}
		defer listener.Close()
		recording, err := createRecording(*path, stderr)
		if err != nil {
			return err
		}

		site, _ := fs.Sub(files, "site") // fails only on a malformed name
		routes, peers := http.NewServeMux(), ws.NewListener()
		routes.Handle("/", http.FileServerFS(site))
		routes.Handle("/match", peers)
		go http.Serve(listener, routes) //nolint:errcheck // it ends when the listener is closed
		fmt.Fprintf(stdout, "Play at http://%s\n", listener.Addr())

		return errors.Join(relayMatch(ctx, peers, recording, stderr), recording.Close())
	}
}

// relayMatch runs until ctx ends, or until a step has panicked and the peers have heard of it.
func relayMatch(ctx context.Context, peers netplay.Transport, recording, log io.Writer) error {
	world := game.Start(rand.Uint64())
	relay, err := netplay.NewRelay(world, peers, netplay.RelayOptions{
		Hold:     30 * time.Second, // time for a player to reload
		OnDesync: func(d *netplay.Desync) { fmt.Fprintln(log, d) },
	})
	if err != nil {
		return err
	}
	recorder, err := replay.Record(recording, world)
	if err != nil {
		return err
	}
	for began := time.Now(); ctx.Err() == nil; time.Sleep(2 * time.Millisecond) {
		relay.Poll(time.Since(began))
		if relay.Err() != nil && relay.Peers() == 0 {
			break
		}
	}
	return errors.Join(relay.Err(), recorder.Close())
}
