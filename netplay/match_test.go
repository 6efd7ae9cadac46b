package netplay_test

import (
	"slices"
	"testing"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/faulty"
	"example.com/downbeat/sim"
	"example.com/downbeat/sim/simtest"
)

const ms = time.Millisecond

// match is a relay and its peers on a faulty network. Each peer has a screen of its own.
type match struct {
	t       testing.TB
	setup   toy.Setup
	network *faulty.Network
	now     time.Duration
	world   *toy.World
	relay   *netplay.Relay[toy.Setup, toy.State, toy.Input, toy.Pulse]
	rows    []row // by tick, from 1
	peers   []*peer
	desyncs []*netplay.Desync
}

type row struct {
	present sim.Seats
	inputs  []toy.Input
}

type peer struct {
	*netplay.Session[toy.Setup, toy.State, toy.Input, toy.Pulse]
	line  *faulty.End
	world *toy.World
	host  *host.Host[toy.State, toy.Pulse]
	// frame is the time between its frames, and skew how fast its clock runs.
	frame, nextFrame time.Duration
	skew             float64
	frozen           bool
	players          int
	inputs           func(tick, player int) toy.Input

	prints           map[int]sim.Fingerprint // of the ticks that it has confirmed
	fresh, cancelled map[toy.Pulse]int
	predicted        int // the most ticks at once
}

func newMatch(t testing.TB, seed uint64, setup toy.Setup, seats int, options netplay.RelayOptions) *match {
	return newMatchOf(t, toy.Game(), seed, setup, seats, options)
}

func newMatchOf(t testing.TB, game toy.Rules, seed uint64, setup toy.Setup, seats int, options netplay.RelayOptions) *match {
	m := &match{t: t, setup: setup, network: faulty.New(seed), rows: []row{{}}}
	m.world, _ = game.Start(setup, seed, seats)
	m.world.Watch(func(present sim.Seats, inputs []toy.Input) {
		m.rows = append(m.rows, row{present, slices.Clone(inputs)})
	})
	options.OnDesync = func(d *netplay.Desync) { m.desyncs = append(m.desyncs, d) }
	var err error
	if m.relay, err = netplay.NewRelay(m.world, m.network.Relay(), options); err != nil {
		t.Fatal(err)
	}
	return m
}

func (m *match) join(faults faulty.Faults, options netplay.Options) *peer {
	world, _ := m.world.Game().Start(m.setup, 0, m.world.Seats())
	return m.joinWith(world, faults, options)
}

func (m *match) joinWith(world *toy.World, faults faulty.Faults, options netplay.Options) *peer {
	p := &peer{
		line: m.network.Dial(faults), world: world, frame: time.Second / 60, nextFrame: m.now, skew: 1, players: max(options.Players, 1),
		inputs: simtest.Mash[toy.Input](uint64(len(m.peers))),
		prints: map[int]sim.Fingerprint{}, fresh: map[toy.Pulse]int{}, cancelled: map[toy.Pulse]int{},
	}
	world.Watch(func(sim.Seats, []toy.Input) { p.prints[world.Tick()] = world.Fingerprint() })
	var err error
	if p.Session, err = netplay.Join(world, p.line, options); err != nil {
		m.t.Fatal(err)
	}
	p.host, _ = host.New(p.Session, host.Options{})
	m.peers = append(m.peers, p)
	return p
}

func (m *match) run(length time.Duration) {
	for end := m.now + length; m.now < end; m.now += 2 * ms {
		m.network.SetTime(m.now)
		m.relay.Poll(m.now)
		for _, p := range m.peers {
			for ; p.nextFrame <= m.now; p.nextFrame += p.frame {
				if !p.frozen {
					p.draw()
				}
			}
		}
	}
}

func (p *peer) draw() {
	for player := range p.players {
		p.SetFor(player, p.inputs(p.Status().Tick, player))
	}
	frame := p.host.Frame(time.Duration(float64(p.nextFrame) * p.skew))
	for _, pulse := range frame.Pulses {
		p.fresh[pulse]++
	}
	for _, pulse := range frame.Cancelled {
		p.cancelled[pulse]++
	}
	p.predicted = max(p.predicted, p.Status().Predicted)
}

// ticksIn runs the match, and returns how many ticks became final.
func (m *match) ticksIn(length time.Duration) int {
	before := m.world.Tick()
	m.run(length)
	return m.world.Tick() - before
}

func (m *match) present() sim.Seats { return m.rows[len(m.rows)-1].present }

// audit runs the final inputs offline, and holds every peer's fingerprints and pulses to that run.
func (m *match) audit() {
	m.t.Helper()
	offline, _ := m.world.Game().Start(m.setup, m.world.Seed(), m.world.Seats())
	happened := map[toy.Pulse]bool{}
	for _, row := range m.rows[1:] {
		pulses := offline.StepWith(row.present, row.inputs...)
		for _, pulse := range pulses {
			happened[pulse] = true
		}
		for i, p := range m.peers {
			fingerprint, confirmed := p.prints[offline.Tick()]
			if confirmed && fingerprint != offline.Fingerprint() {
				m.t.Fatalf("peer %d has another world at tick %d", i, offline.Tick())
			}
			for _, pulse := range pulses {
				if confirmed && (p.fresh[pulse] != 1 || p.cancelled[pulse] != 0) {
					m.t.Fatalf("peer %d got %+v fresh %d times, and cancelled %d", i, pulse, p.fresh[pulse], p.cancelled[pulse])
				}
			}
		}
	}
	for i, p := range m.peers {
		for pulse, count := range p.fresh {
			if _, confirmed := p.prints[int(pulse.Tick)]; confirmed && !happened[pulse] && p.cancelled[pulse] != count {
				m.t.Fatalf("peer %d got %+v, which never happened and was not cancelled", i, pulse)
			}
		}
	}
	if len(m.desyncs) > 0 || offline.Fingerprint() != m.world.Fingerprint() {
		m.t.Fatalf("the relay has another world, or has heard of %v", m.desyncs)
	}
}
