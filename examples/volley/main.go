// Volley serves the page, relays one match, and records it.
package main

//go:generate sh -c "GOOS=js GOARCH=wasm go build -o web/volley.wasm ./web"
//go:generate install -m 644 $GOROOT/lib/wasm/wasm_exec.js web/

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/signal"
	"time"

	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/ws"
	"example.com/downbeat/replay"
	"example.com/volley/game"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:8082", "where to listen")
	path := flag.String("record", "match.replay", "where to keep the match")
	flag.Parse()

	world, peers := game.Start(rand.Uint64()), ws.NewListener()
	relay := must(netplay.NewRelay(world, peers, netplay.RelayOptions{OnDesync: func(d *netplay.Desync) { log.Print(d) }}))
	recorder := must(replay.Record(must(os.Create(*path)), world))

	http.Handle("/", http.FileServer(http.Dir("web")))
	http.Handle("/match", peers)
	listener := must(net.Listen("tcp", *addr))
	go func() { log.Fatal(http.Serve(listener, nil)) }()
	fmt.Printf("Play at http://%s\n", listener.Addr())

	running, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	for began := time.Now(); running.Err() == nil; time.Sleep(2 * time.Millisecond) {
		relay.Poll(time.Since(began))
	}
	if err := recorder.Close(); err != nil {
		log.Print(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
