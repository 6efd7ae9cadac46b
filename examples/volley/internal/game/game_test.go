package game_test

import (
	"bytes"
	"testing"
	"time"

	"example.com/downbeat/examples/volley/internal/game"
	"example.com/downbeat/host"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/faulty"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim/simtest"
)

var minute = simtest.Scenario[game.Input]{Seats: 2, Ticks: 3600}

func TestItIsDeterministic(t *testing.T) { simtest.Rerun(t, game.Volley, game.Usual, minute) }

func TestItHasNotChanged(t *testing.T) {
	simtest.Golden(t, game.Volley, game.Usual, minute, "e2bfd1f6af42105c")
}

func TestAMatchOnABadNetworkIsRecorded(t *testing.T) {
	network, world := faulty.New(1), game.Start(42)
	relay, err := netplay.NewRelay(world, network.Relay(), netplay.RelayOptions{})
	must(t, err)
	var file bytes.Buffer
	recorder, err := replay.Record(&file, world)
	must(t, err)

	var frames []func(time.Duration)
	for seat := range 2 {
		line := network.Dial(faulty.Faults{Latency: 60 * time.Millisecond, Jitter: 20 * time.Millisecond, Loss: 0.1})
		session, err := netplay.Join(game.Start(0), line, netplay.Options{Delay: 2, Window: 12})
		must(t, err)
		screen, err := host.New(session, host.Options{})
		must(t, err)
		frames = append(frames, func(now time.Duration) {
			session.Set(simtest.Mash[game.Input](1)(session.Status().Tick, seat))
			screen.Frame(now)
			must(t, session.Err()) // a desync would end it
		})
	}
	for now := time.Duration(0); now < time.Minute; now += time.Second / 60 {
		network.SetTime(now)
		relay.Poll(now)
		frames[0](now)
		frames[1](now)
	}

	must(t, recorder.Close())
	recorded, err := replay.Read(&file)
	must(t, err)
	must(t, replay.Verify(game.Volley, recorded))
	if scores := world.State().Scores; scores[0] == 0 || scores[1] == 0 {
		t.Errorf("after a minute the score is %v", scores)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
