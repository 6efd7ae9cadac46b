package netplay_test

import (
	"fmt"
	"testing"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/faulty"
	"example.com/downbeat/sim"
)

var (
	fair  = faulty.Faults{Latency: 25 * ms, Jitter: 5 * ms, Loss: 0.04}
	usual = netplay.Options{Delay: 2, Window: 8}
)

// trio is a match of three that has run for a while. The last of them is the one to trouble.
func trio(t *testing.T, faults faulty.Faults, options netplay.Options) (m *match, other, last *peer) {
	m = newMatch(t, 1, toy.Setup{}, 3, netplay.RelayOptions{Keys: []string{"a", "b", "c"}})
	for _, key := range []string{"a", "b", "c"} {
		options.Key = key
		m.join(faults, options)
	}
	m.run(3 * time.Second)
	return m, m.peers[0], m.peers[2]
}

// absences counts the ticks since one on which some seat was absent.
func (m *match) absences(since int) (ticks int) {
	for _, row := range m.rows[since+1:] {
		if row.present != ^(sim.AllSeats << m.world.Seats()) {
			ticks++
		}
	}
	return ticks
}

func TestASlowMachineDelaysOnlyItself(t *testing.T) {
	for _, options := range []netplay.Options{usual, {Delay: 8}} {
		for _, frame := range []time.Duration{100 * ms, 300 * ms, 1000 * ms} {
			t.Run(fmt.Sprint("window ", options.Window, ", frames of ", frame), func(t *testing.T) {
				m, other, slow := trio(t, fair, options)
				slow.frame = frame
				began := m.world.Tick()
				ticks := m.ticksIn(30 * time.Second)
				t.Logf("%d of 1,800 ticks, %d without it, at a delay of %d", ticks, m.absences(began), slow.Status().Delay)
				if ticks < 1620 || m.absences(began) > 0 || !slow.Status().Slow || other.Status().Slow {
					t.Errorf("the slow one has %+v, and another %+v", slow.Status(), other.Status())
				}

				slow.frame = time.Second / 60
				m.run(8 * time.Second)
				if status := slow.Status(); status.Slow || status.Delay != options.Delay || status.Phase != netplay.Playing {
					t.Errorf("back at full speed it has %+v", status)
				}
				m.audit()
			})
		}
	}
}

func TestASlowMachineCanJoin(t *testing.T) {
	for _, frame := range []time.Duration{100 * ms, 300 * ms, 1000 * ms} {
		m := newMatch(t, 1, toy.Setup{}, 2, netplay.RelayOptions{Quorum: 1})
		m.join(fair, usual)
		m.run(time.Second)
		slow := m.join(fair, usual)
		slow.frame = frame
		if ticks := m.ticksIn(30 * time.Second); ticks < 1750 || m.absences(900) > 0 || !slow.Status().Slow {
			t.Errorf("with frames of %v, %d ticks ran, and it has %+v", frame, ticks, slow.Status())
		}
		m.audit()
	}
}

func TestAWindowThatIsTooShortCostsItsOwnerDelay(t *testing.T) {
	m, other, far := trio(t, fair, usual)
	far.line.Latency = 200 * ms
	began := m.world.Tick()
	ticks := m.ticksIn(30 * time.Second)
	t.Log(ticks, far.Status())
	if status := far.Status(); ticks < 1700 || m.absences(began) > 0 || !status.Slow || status.Delay < 16 || other.Status().Delay != 2 {
		t.Errorf("%d ticks ran. It has %+v, and another %+v", ticks, status, other.Status())
	}
	m.audit()
}

func TestAPeerThatCannotKeepUpSitsOut(t *testing.T) {
	for name, trouble := range map[string]func(m *match, p *peer){
		"two ticks a frame, at 20 frames": func(m *match, p *peer) {
			p.host, _ = host.New(p.Session, host.Options{MaxTicksPerFrame: 2})
			p.frame = 50 * ms
			m.run(time.Minute)
		},
		"a frame every three seconds": func(m *match, p *peer) {
			p.frame = 3 * time.Second
			m.run(time.Minute)
		},
		"a line that is down for one second in two": func(m *match, p *peer) {
			for range 30 {
				p.line.Loss = 1
				m.run(time.Second)
				p.line.Loss = 0
				m.run(time.Second)
			}
		},
	} {
		m, other, troubled := trio(t, fair, usual)
		began := m.world.Tick()
		trouble(m, troubled)
		ticks := m.world.Tick() - began
		t.Logf("%s: %d of 3,600 ticks, %d without it", name, ticks, m.absences(began))
		if ticks < 3240 || !troubled.Status().Slow || other.Status().Slow || troubled.Err() != nil {
			t.Errorf("%s: it has %+v (%v), and another %+v", name, troubled.Status(), troubled.Err(), other.Status())
		}
		m.audit()
	}
}

func TestWhereEveryMachineIsSlowTheMatchSlowsAndNobodySitsOut(t *testing.T) {
	m, _, _ := trio(t, fair, usual)
	for i, p := range m.peers {
		p.frame = time.Duration(150+20*i) * ms
	}
	began := m.world.Tick()
	if ticks := m.ticksIn(time.Minute); ticks > 2000 || m.absences(began) > 0 {
		t.Errorf("%d ticks ran, %d without someone", ticks, m.absences(began))
	}
	m.audit()
}

func TestASlowMachineIsNotHeldToASlowerOnesPace(t *testing.T) {
	for _, frame := range []time.Duration{100 * ms, 1000 * ms, 2500 * ms} {
		m, _, slowest := trio(t, fair, usual)
		for _, p := range m.peers {
			p.frame = 100 * ms
		}
		slowest.frame = frame
		// At five ticks a frame, 1,500 would run.
		if ticks := m.ticksIn(30 * time.Second); ticks < 1350 {
			t.Errorf("with frames of %v, %d ticks ran", frame, ticks)
		}
		m.audit()
	}
}

func TestAPeerWithAVeryLongPingPlaysOrIsTold(t *testing.T) {
	for latency := 600 * ms; latency <= 1200*ms; latency += 100 * ms {
		m := newMatch(t, 1, toy.Setup{}, 2, netplay.RelayOptions{Quorum: 1})
		m.join(fair, usual)
		far := m.join(faulty.Faults{Latency: latency}, usual)
		m.run(30 * time.Second)
		if status := far.Status(); far.Err() == nil && !status.Slow {
			t.Errorf("at %v each way it has %+v", latency, status)
		}
	}
}

func TestAPlayerWhoReconnectsWithinThePatienceIsNeverAbsent(t *testing.T) {
	m := newMatch(t, 1, toy.Setup{}, 2, netplay.RelayOptions{Patience: 8 * time.Second})
	m.join(fair, usual)
	p := m.join(fair, usual)
	m.run(2 * time.Second)
	p.line.Loss = 1
	m.run(5 * time.Second)
	p.line.Loss = 0
	if ticks := m.ticksIn(3 * time.Second); ticks < 150 || m.absences(0) > 0 {
		t.Errorf("%d ticks ran afterwards, and %d without it", ticks, m.absences(0))
	}
	m.audit()
}

func TestAnOutageJustAfterJoiningIsNotSlowness(t *testing.T) {
	m := newMatch(t, 1, toy.Setup{}, 2, netplay.RelayOptions{})
	m.join(fair, usual)
	p := m.join(faulty.Faults{Latency: 10 * ms}, usual)
	m.run(time.Second)
	p.line.Loss = 1
	m.run(2500 * ms)
	p.line.Loss = 0
	if m.run(time.Second); p.Status().Slow || m.present() != 0b11 {
		t.Errorf("it has %+v", p.Status())
	}
}

func TestOneHitchIsNotSlowness(t *testing.T) {
	barelyCovered := faulty.Faults{Latency: 45 * ms, Jitter: 10 * ms}
	for _, hitch := range []time.Duration{150 * ms, 600 * ms, 1500 * ms} {
		m, _, p := trio(t, barelyCovered, netplay.Options{Delay: 2, Window: 6})
		began := m.world.Tick()
		p.frozen = true
		m.run(hitch)
		p.frozen = false
		for range 50 {
			m.run(100 * ms)
			if status := p.Status(); status.Slow || status.Delay != 2 || status.Interruptions > 0 || m.absences(began) > 0 {
				t.Fatalf("after a hitch of %v it has %+v", hitch, status)
			}
		}
	}
}

// timeUntil runs the match until something holds, for at most a limit.
func (m *match) timeUntil(limit time.Duration, holds func() bool) time.Duration {
	began := m.now
	for m.now-began < limit && !holds() {
		m.run(10 * ms)
	}
	return m.now - began
}

func TestAPeerPlaysAgainSoonAfterAStall(t *testing.T) {
	for _, options := range []netplay.Options{rollback, {Delay: 12}} {
		m, _, p := trio(t, faulty.Faults{Latency: 60 * ms, Jitter: 10 * ms, Loss: 0.04}, options)
		for stall := 3 * time.Second; stall <= 18*time.Second; stall += 500 * ms {
			p.frozen = true
			m.run(stall)
			p.frozen = false
			took := m.timeUntil(time.Minute, func() bool { return m.present() == 0b111 && p.Status().Phase == netplay.Playing })
			t.Logf("window %d: %v after %v", options.Window, took, stall)
			if took >= 2*time.Second {
				t.Errorf("too long: it has %+v", p.Status())
			}
			m.run(6 * time.Second)
		}
		if len(p.prints) != p.world.Tick() {
			t.Errorf("it ran %d of %d ticks, and so has missed pulses", len(p.prints), p.world.Tick())
		}
		m.audit()
	}
}
