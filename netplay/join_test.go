package netplay_test

import (
	"errors"
	"flag"
	"strings"
	"testing"
	"time"

	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/faulty"
	"example.com/downbeat/sim"
)

var inPlay = flag.Bool("inplay", false, "join the largest state while its match runs, which takes a minute")

// grown returns a match whose state is so many bytes, where a joiner's own is tiny.
func grown(t *testing.T, bytes int, options netplay.RelayOptions) *match {
	game := toy.Game()
	begin := game.Init
	game.Init = func(s *toy.State, t *toy.Tick) {
		begin(s, t)
		if *t.Rand == sim.NewRand(1) {
			s.Ballast = make([]uint8, bytes)
		}
	}
	return newMatchOf(t, game, 1, toy.Setup{}, 2, options)
}

func TestALargeStateArrivesWithProgress(t *testing.T) {
	m := grown(t, 3<<20, netplay.RelayOptions{Quorum: 1})
	m.join(faulty.Faults{}, netplay.Options{Delay: 4})
	m.timeUntil(time.Minute, func() bool { return m.world.Tick() > 0 })
	p := m.join(faulty.Faults{Latency: 60 * ms, Loss: 0.04}, netplay.Options{Delay: 12})
	var steps int
	var progress float64
	took := m.timeUntil(time.Minute, func() bool {
		status := p.Status()
		if status.Progress < progress {
			t.Errorf("progress fell from %v to %v", progress, status.Progress)
		} else if status.Progress > progress && status.Phase == netplay.Loading {
			steps++
		}
		progress = status.Progress
		return status.Phase == netplay.Playing
	})
	t.Logf("playing after %v", took)
	if took > 15*time.Second || steps < 20 || progress != 1 {
		t.Errorf("after %d steps of progress it has %+v", steps, p.Status())
	}
	m.audit()
}

// counting counts the bytes that a relay sends.
type counting struct {
	netplay.Transport
	bytes int
}

func (c *counting) Send(to netplay.Addr, packet []byte) {
	c.bytes += len(packet)
	c.Transport.Send(to, packet)
}

func TestASnapshotUsesItsLineWell(t *testing.T) {
	const bytes = 1 << 20
	for _, c := range []struct {
		faults faulty.Faults
		within time.Duration
	}{
		{faulty.Faults{Latency: ms}, time.Second},
		{faulty.Faults{Latency: 60 * ms, Loss: 0.04, BytesPerSecond: 1_000_000}, 4 * time.Second},
		{faulty.Faults{Latency: 20 * ms, BytesPerSecond: 100_000}, 13 * time.Second},
		{faulty.Faults{Latency: 200 * ms, BytesPerSecond: 100_000}, 16 * time.Second},
		{faulty.Faults{Latency: 5 * ms, Jitter: 100 * ms, Loss: 0.2}, 10 * time.Second},
		{faulty.Faults{Latency: 250 * ms, Jitter: 100 * ms, Loss: 0.2, Duplicates: 0.1}, 20 * time.Second},
	} {
		m := grown(t, bytes, netplay.RelayOptions{})
		sent := &counting{Transport: m.network.Relay()}
		m.relay, _ = netplay.NewRelay(m.world, sent, netplay.RelayOptions{})
		p := m.join(c.faults, usual)
		took := m.timeUntil(time.Minute, func() bool { return p.Status().Phase == netplay.Waiting })
		waste := float64(sent.bytes)*(1-c.faults.Loss)/bytes - 1
		t.Logf("%+v: %v, and %.0f%% more bytes than needed", c.faults, took, 100*waste)
		if took > c.within || waste > 0.25 || p.Status().Interruptions > 0 {
			t.Errorf("it has %+v", p.Status())
		}
	}
}

func TestTheLargestStateJoinsAndALargerIsRefused(t *testing.T) {
	const limit = 32 << 20
	line := faulty.Faults{Latency: 60 * ms, Loss: 0.04}
	m, arrived := grown(t, limit, netplay.RelayOptions{}), netplay.Waiting
	if *inPlay {
		m, arrived = grown(t, limit, netplay.RelayOptions{Quorum: 1}), netplay.Playing
		m.join(faulty.Faults{}, netplay.Options{Delay: 4})
		m.timeUntil(time.Minute, func() bool { return m.world.Tick() > 0 })
	}
	p := m.join(line, netplay.Options{Delay: 12})
	took := m.timeUntil(time.Minute, func() bool { return p.Status().Phase == arrived })
	t.Logf("%v after %v", arrived, took)
	if took > 20*time.Second || len(p.world.State().Ballast) != limit {
		t.Errorf("it has %+v: %v", p.Status(), p.Err())
	}

	m = grown(t, limit+2048, netplay.RelayOptions{})
	p = m.join(line, usual)
	m.run(2 * time.Second)
	if err := p.Err(); !errors.Is(err, netplay.ErrRefused) || !strings.Contains(err.Error(), "more than the limit of 32 MiB") {
		t.Errorf("past the limit it has the error %v", err)
	}
}

func TestALineTooSlowForTheStateFailsClearly(t *testing.T) {
	m := grown(t, 100<<10, netplay.RelayOptions{Quorum: 1})
	m.join(faulty.Faults{}, netplay.Options{Delay: 4})
	p := m.join(faulty.Faults{Latency: 20 * ms, BytesPerSecond: 1200}, usual)
	m.timeUntil(90*time.Second, func() bool { return p.Err() != nil })
	if err := p.Err(); !errors.Is(err, netplay.ErrRefused) || !strings.Contains(err.Error(), "too slow to bring the world's 100 KiB within 68 seconds") {
		t.Errorf("it has %+v: %v", p.Status(), err)
	}
}

func TestAJoinOutlastsShortOutagesAndGivesUpOnLongOnes(t *testing.T) {
	for outage, want := range map[time.Duration]error{3 * time.Second: nil, 8 * time.Second: netplay.ErrLost} {
		m := grown(t, 300<<10, netplay.RelayOptions{})
		p := m.join(faulty.Faults{Latency: 20 * ms, BytesPerSecond: 25_000}, usual)
		for range 4 {
			m.run(8 * time.Second)
			p.line.Loss = 1
			m.run(outage)
			p.line.Loss = 0
		}
		if m.run(3 * time.Second); !errors.Is(p.Err(), want) || want == nil && p.Status().Phase != netplay.Waiting {
			t.Errorf("with outages of %v it has %+v, and the error %v", outage, p.Status(), p.Err())
		}
	}
}

func TestAMachineThatSlowsWhileLoadingStillLoadsQuickly(t *testing.T) {
	for _, frame := range []time.Duration{100 * ms, 300 * ms, time.Second} {
		m := grown(t, 3<<20, netplay.RelayOptions{})
		p := m.join(faulty.Faults{Latency: 100 * ms, Jitter: 50 * ms, Loss: 0.2}, usual)
		m.run(time.Second)
		p.frame = frame
		took := m.timeUntil(2*time.Minute, func() bool { return p.Status().Phase == netplay.Waiting })
		if t.Logf("%v with frames of %v", took, frame); took > 30*time.Second {
			t.Errorf("it has %+v", p.Status())
		}
	}
}
