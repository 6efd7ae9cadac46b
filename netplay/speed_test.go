package netplay_test

import (
	"testing"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/internal/testing/alloctest"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/faulty"
	"example.com/downbeat/sim"
)

// trivialMatch returns a function that runs one frame of two peers and their
// relay. Inputs change every eighth frame, so each peer rolls back as often.
func trivialMatch(tb testing.TB) (frame func()) {
	game := sim.Game[int8, [2]int32, uint8, int32]{Name: "trivial", Steps: []sim.Step[int8, [2]int32, uint8, int32]{{
		Name: "add",
		Run: func(s *[2]int32, t *sim.Tick[int8, uint8, int32]) {
			s[0], s[1] = s[0]+int32(t.Inputs[0]), s[1]+int32(t.Inputs[1])
			if t.Number%30 == 0 {
				t.Emit(s[0])
			}
		},
	}}}
	network := faulty.New(1)
	world, _ := game.Start(0, 1, 2)
	relay, _ := netplay.NewRelay(world, network.Relay(), netplay.RelayOptions{})
	var sessions [2]*netplay.Session[int8, [2]int32, uint8, int32]
	var hosts [2]*host.Host[[2]int32, int32]
	for i := range sessions {
		world, _ := game.Start(0, 1, 2)
		sessions[i], _ = netplay.Join(world, network.Dial(faulty.Faults{Latency: 20 * ms}), netplay.Options{Window: 8})
		hosts[i], _ = host.New(sessions[i], host.Options{})
	}
	var frames time.Duration
	frame = func() {
		frames++
		now := frames * time.Second / sim.TicksPerSecond
		network.SetTime(now)
		relay.Poll(now)
		for i, session := range sessions {
			session.Set(uint8(frames / 8))
			hosts[i].Frame(now)
		}
	}
	for range 600 {
		frame()
	}
	tb.Cleanup(func() {
		if status := sessions[0].Status(); status.Tick < int(frames)*9/10 || status.Rollbacks < status.Tick/9 {
			tb.Errorf("after %d frames a peer is at %+v", frames, status)
		}
	})
	return frame
}

func TestSteadyPlayAllocatesNothing(t *testing.T) {
	allocations := alloctest.Count(func() func() {
		frame := trivialMatch(t)
		return func() {
			for range 2000 {
				frame()
			}
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations in 2,000 frames", allocations)
	}
}

// Each peer's share includes half of the relay and of the network.
func BenchmarkRollbackFrame(b *testing.B) {
	frame := trivialMatch(b)
	b.ReportAllocs()
	for b.Loop() {
		frame()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(2*b.N), "ns/peer-frame")
}
