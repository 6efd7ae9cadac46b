package netplay_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/faulty"
	"example.com/downbeat/sim"
)

var matches = flag.Int("matches", 40, "how many seeded matches to play")

func TestSeededMatchesEndAsAnOfflineRunDoes(t *testing.T) {
	var ticks, rollbacks, cancelled, mishaps int
	for seed := range uint64(*matches) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m, troubles := playSeeded(t, seed)
			m.audit()
			ticks, mishaps = ticks+m.world.Tick(), mishaps+troubles
			for _, p := range m.peers {
				rollbacks, cancelled = rollbacks+p.Status().Rollbacks, cancelled+len(p.cancelled)
			}
		})
	}
	t.Logf("%d ticks, %d rollbacks, %d cancelled pulses, %d departures and outages", ticks, rollbacks, cancelled, mishaps)
	if rollbacks == 0 || cancelled == 0 {
		t.Error("nothing was mispredicted")
	}
}

// playSeeded plays a match of 2 to 8 peers on bad lines, in which they leave, crash, stall and come back.
func playSeeded(t *testing.T, seed uint64) (m *match, mishaps int) {
	random := rand.New(rand.NewPCG(seed, 1))
	upTo := func(longest time.Duration) time.Duration { return time.Duration(random.Int64N(int64(longest) + 1)) }
	seats := 2 + random.IntN(7)
	m = newMatch(t, seed, toy.Setup{Ballast: make([]uint8, random.IntN(5000))}, seats, netplay.RelayOptions{Quorum: 1 + random.IntN(seats)})
	join := func(key int) *peer {
		faults := faulty.Faults{Latency: upTo(250 * ms), Jitter: upTo(100 * ms), Loss: 0.2, Duplicates: 0.1}
		options := netplay.Options{Delay: random.IntN(8), Window: []int{0, 8, 40, 40, 60}[random.IntN(5)], Key: fmt.Sprint(key), Spectate: key == seats}
		if options.Window == 0 {
			options.Delay += 20
		}
		p := m.join(faults, options)
		p.frame, p.skew = time.Second/[]time.Duration{30, 60, 60, 144}[random.IntN(4)], 0.99+0.02*random.Float64()
		return p
	}
	playing := make([]*peer, seats+1)
	for key := range playing {
		playing[key] = join(key)
		m.run(upTo(500 * ms))
	}
	for end := 12*time.Second + upTo(18*time.Second); m.now < end; m.run(upTo(3 * time.Second)) {
		mishaps++
		key := random.IntN(len(playing))
		switch p := playing[key]; random.IntN(4) {
		case 0:
			p.Leave()
			fallthrough
		case 1: // a crash
			p.frozen = true
			m.run(upTo(4 * time.Second))
			playing[key] = join(key)
		case 2: // a hidden tab
			p.frozen = true
			m.run(upTo(20 * time.Second))
			p.frozen = false
		case 3:
			p.line.Loss = 1
			m.run(upTo(5 * time.Second))
			p.line.Loss = 0.2
		}
	}

	everyone := ^(sim.AllSeats << seats)
	for deadline := m.now + 30*time.Second; m.present() != everyone && m.now < deadline; {
		m.run(time.Second)
	}
	m.run(2 * time.Second)
	last := m.world.Tick()
	m.run(8 * time.Second)
	for key, p := range playing {
		if p.Err() != nil || p.world.Tick() < last || m.present() != everyone {
			t.Fatalf("peer %d ends on %+v (%v), and the relay on tick %d with the seats %b",
				key, p.Status(), p.Err(), last, m.present())
		}
	}
	return m, mishaps
}
