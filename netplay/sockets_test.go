//go:build !js

package netplay_test

import (
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/udp"
	"example.com/downbeat/netplay/ws"
	"example.com/downbeat/sim"
	"example.com/downbeat/sim/simtest"
)

const (
	relayVariable = "NETPLAY_TEST_RELAY"
	agreedTick    = 90
)

// TestMain turns the test's own program into a player, if it is given a relay.
func TestMain(m *testing.M) {
	if address := os.Getenv(relayVariable); address != "" {
		fmt.Print(playOver(address))
		return
	}
	os.Exit(m.Run())
}

func startWatched() (world *toy.World, agreed *string) {
	world, _ = toy.Game().Start(toy.Setup{Ballast: make([]uint8, 5000)}, 1, 2)
	agreed = new(string)
	world.Watch(func(present sim.Seats, _ []toy.Input) {
		if world.Tick() == agreedTick {
			*agreed = fmt.Sprint(present, world.Fingerprint())
		}
	})
	return world, agreed
}

func playOver(address string) string {
	var transport interface {
		netplay.Transport
		Close() error
	}
	if strings.HasPrefix(address, "ws:") {
		transport = ws.Dial(address)
	} else if socket, err := udp.Dial(address); err != nil {
		return err.Error()
	} else {
		transport = socket
	}
	defer transport.Close()
	world, agreed := startWatched()
	session, _ := netplay.Join(world, transport, netplay.Options{Delay: 1, Window: 8})
	defer session.Leave()
	screen, _ := host.New(session, host.Options{})
	inputs := simtest.Mash[toy.Input](7)
	for began := time.Now(); *agreed == ""; time.Sleep(4 * ms) {
		session.Set(inputs(session.Status().Tick, session.Status().Seat))
		screen.Frame(time.Since(began))
		if session.Err() != nil {
			return session.Err().Error()
		}
	}
	return *agreed
}

func TestTwoProcessesPlayOverRealSockets(t *testing.T) {
	socket, err := udp.Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close()
	listener := ws.NewListener()
	server := httptest.NewServer(listener)
	defer server.Close()
	defer listener.Close()

	for address, transport := range map[string]netplay.Transport{socket.Addr().String(): socket, "ws://" + server.Listener.Addr().String(): listener} {
		world, agreed := startWatched()
		relay, _ := netplay.NewRelay(world, transport, netplay.RelayOptions{Patience: time.Minute})
		said := make(chan string, 2)
		for range cap(said) {
			player := exec.CommandContext(t.Context(), os.Args[0])
			player.Env = append(os.Environ(), relayVariable+"="+address)
			go func() {
				output, _ := player.CombinedOutput()
				said <- string(output)
			}()
		}
		for began := time.Now(); (len(said) < 2 || relay.Peers() > 0) && time.Since(began) < time.Minute; time.Sleep(ms) {
			relay.Poll(time.Since(began))
		}
		if len(said) < 2 {
			t.Fatalf("over %s the match is stuck on tick %d", address, world.Tick())
		}
		if a, b := <-said, <-said; a != *agreed || b != *agreed || !strings.HasPrefix(a, "3 ") {
			t.Errorf("over %s the players have %q and %q, and the relay %q", address, a, b, *agreed)
		}
	}
}
