package netplay_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/faulty"
)

// phasesIn runs the match, and returns the phases that a peer goes through.
func (m *match) phasesIn(length time.Duration, p *peer) (phases []netplay.Phase) {
	m.timeUntil(length, func() bool {
		phases = append(phases, p.Status().Phase)
		return false
	})
	return slices.Compact(phases)
}

func TestStatusFollowsASessionThroughItsPhases(t *testing.T) {
	m := newMatch(t, 1, toy.Setup{Ballast: make([]uint8, 50_000)}, 2, netplay.RelayOptions{})
	p := m.join(fair, usual)
	expect := func(length time.Duration, want ...netplay.Phase) {
		t.Helper()
		if got := m.phasesIn(length, p); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
	expect(2*time.Second, netplay.Connecting, netplay.Loading, netplay.Waiting)
	if status := p.Status(); status.Present != 0b01 || status.Ready {
		t.Errorf("waiting, it has %+v", status)
	}
	other := m.join(fair, usual)
	expect(3*time.Second, netplay.Waiting, netplay.Playing)

	p.line.Loss = 1
	expect(time.Second, netplay.Playing, netplay.Interrupted)
	if awaited := other.Status().Awaited; awaited != 0b01 {
		t.Errorf("the other awaits the seats %02b", awaited)
	}
	expect(7*time.Second, netplay.Interrupted)
	if status := p.Status(); status.Ready || status.Interruptions != 1 || (status.Silence-8*time.Second).Abs() > 100*ms {
		t.Errorf("after 8 s unplugged it has %+v", status)
	}
	if status := other.Status(); status.Awaited != 0 || status.Present != 0b10 || !status.Ready {
		t.Errorf("the other has %+v", status)
	}

	p.line.Loss = 0
	expect(time.Second, netplay.Interrupted, netplay.CatchingUp, netplay.Playing)
	if status := p.Status(); status.Silence != 0 || status.Interruptions != 1 || status.Slow || status.Rollbacks == 0 {
		t.Errorf("plugged in again it has %+v", status)
	}
	p.Leave()
	expect(time.Second, netplay.Ended)
	m.audit()
}

func TestPingAndLossAreMeasured(t *testing.T) {
	for _, line := range []faulty.Faults{
		{Latency: 5 * ms},
		{Latency: 50 * ms, Loss: 0.05},
		{Latency: 100 * ms, Jitter: 60 * ms, Duplicates: 0.3},
		{Latency: 200 * ms, Jitter: 20 * ms, Loss: 0.2},
	} {
		m := newMatch(t, 1, toy.Setup{}, 1, netplay.RelayOptions{})
		player, watcher := m.join(line, netplay.Options{Window: 60}), m.join(line, netplay.Options{Spectate: true})
		m.run(70 * time.Second) // past the wrap of a stamp
		for _, p := range []*peer{player, watcher} {
			status, roundTrip := p.Status(), 2*line.Latency+line.Jitter
			if status.Ping < roundTrip-line.Jitter/2-ms || status.Ping > roundTrip+20*ms || math.Abs(status.Loss-line.Loss) > line.Loss/2 {
				t.Errorf("on %+v it has %+v", line, status)
			}
		}
	}
}

func TestReadingASnapshotIsNoPartOfThePing(t *testing.T) {
	m := newMatch(t, 1, toy.Setup{}, 2, netplay.RelayOptions{})
	p := m.join(faulty.Faults{Latency: 20 * ms}, usual)
	for p.Status().Progress < 1 {
		m.now += 10 * ms
		m.network.SetTime(m.now)
		m.relay.Poll(m.now)
		p.Send()
		p.Receive(m.now)
	}
	m.now += time.Second
	m.network.SetTime(m.now)
	p.Send()
	p.nextFrame = m.now + 30*ms
	m.timeUntil(time.Second, func() bool { return p.Status().Ping > 0 })
	if ping := p.Status().Ping; ping < 40*ms || ping > 60*ms {
		t.Errorf("the first ping is %v", ping)
	}
}

// deaf is a line on which a peer's packets can be made to vanish, while the relay's still arrive.
type deaf struct {
	netplay.Transport
	broken bool
}

func (d *deaf) Receive() (from netplay.Addr, packet []byte) {
	from, packet = d.Transport.Receive()
	for d.broken && packet != nil {
		from, packet = d.Transport.Receive()
	}
	return from, packet
}

func TestALineThatWorksOneWayIsInterrupted(t *testing.T) {
	m := newMatch(t, 1, toy.Setup{}, 1, netplay.RelayOptions{})
	line := &deaf{Transport: m.network.Relay()}
	m.relay, _ = netplay.NewRelay(m.world, line, netplay.RelayOptions{})
	p := m.join(fair, usual)
	m.run(2 * time.Second)
	line.broken = true
	m.run(700 * ms)
	if phase := p.Status().Phase; phase != netplay.Interrupted {
		t.Errorf("it is %v", phase)
	}
}
