package main

import (
	"context"
	"flag"
	"io"
	"net"
	"os"
	"testing"

	"example.com/downbeat/replay"
)

// serve starts the server, and stops it at once.
func serve(t *testing.T, addr string) error {
	t.Helper()
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	action := defineServe(flags)
	if err := flags.Set("addr", addr); err != nil {
		t.Fatal(err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	return action(stopped, nil, io.Discard, io.Discard)
}

func TestNoStartLosesARecording(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("match.replay", []byte("the final"), 0o600); err != nil {
		t.Fatal(err)
	}
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	err = serve(t, busy.Addr().String())
	if kept, _ := os.ReadFile("match.replay"); err == nil || string(kept) != "the final" {
		t.Errorf("a start on a busy port gave the error %v, and left %q", err, kept)
	}

	for range 2 {
		if err := serve(t, "127.0.0.1:0"); err != nil {
			t.Fatal(err)
		}
	}
	if kept, _ := os.ReadFile("match.1.replay"); string(kept) != "the final" {
		t.Errorf("two good starts left %q", kept)
	}
	for _, name := range []string{"match.2.replay", "match.replay"} {
		if _, err := replay.ReadFile(name); err != nil {
			t.Error(err)
		}
	}
}
