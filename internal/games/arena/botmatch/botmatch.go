// Package botmatch plays headless matches between bots, on one world or over a faulty network.
package botmatch

import (
	"errors"
	"fmt"
	"io"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/internal/games/arena"
	"example.com/downbeat/internal/games/arena/bot"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/faulty"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
)

// Match says what to play.
type Match struct {
	Players, Ticks int
	Seed           uint64
	// Net, if set, puts each bot on a peer of its own.
	Net *Net
}

// Net is how the peers are joined.
type Net struct {
	faulty.Faults
	Lockstep bool
}

// Result is how a match went. Only a networked one has Rollbacks and Peers.
type Result struct {
	Ticks       int            `json:"ticks"`
	Fingerprint string         `json:"fingerprint"`
	Pulses      map[string]int `json:"pulses"`
	Scores      []int32        `json:"scores"`
	Rollbacks   *int           `json:"rollbacks,omitempty"`
	Peers       []string       `json:"peers,omitempty"`
}

// Play plays a match, and records it. It stops early if interrupted returns an error.
func (m Match) Play(record io.Writer, interrupted func() error) (Result, error) {
	// The referee runs the final inputs, and no more of them than were asked for.
	referee := m.start(m.Seed)
	recorder, err := replay.Record(record, referee)
	if err != nil {
		return Result{}, err
	}
	result := Result{Pulses: map[string]int{}}
	for kind := range arena.PulseKinds {
		result.Pulses[kind.String()] = 0
	}
	step := func(present sim.Seats, inputs []arena.Input) {
		if referee.Tick() < m.Ticks {
			for _, pulse := range referee.StepWith(present, inputs...) {
				result.Pulses[pulse.Kind.String()]++
			}
		}
	}
	if m.Net != nil {
		err = m.overNetwork(step, &result, interrupted)
	} else {
		bots, inputs := make([]bot.Bot, m.Players), make([]arena.Input, m.Players)
		for ; referee.Tick() < m.Ticks && err == nil; err = interrupted() {
			for seat := range bots {
				inputs[seat] = bots[seat].Input(referee.Setup(), referee.State(), seat)
			}
			step(sim.AllSeats, inputs)
		}
	}
	result.Ticks, result.Fingerprint = referee.Tick(), referee.Fingerprint().String()
	for _, player := range referee.State().Players[:m.Players] {
		result.Scores = append(result.Scores, player.Score)
	}
	return result, errors.Join(err, recorder.Close())
}

func (m Match) start(seed uint64) *arena.World {
	return arena.Start(arena.DefaultSetup(), seed, m.Players)
}

type peer struct {
	*netplay.Session[arena.Setup, arena.State, arena.Input, arena.Pulse]
	world *arena.World
	host  *host.Host[arena.State, arena.Pulse]
	bot   bot.Bot
	// last is its fingerprint on the match's last tick, once it has confirmed that.
	last string
}

func (m Match) overNetwork(final func(sim.Seats, []arena.Input), result *Result, interrupted func() error) error {
	network, world := faulty.New(m.Seed), m.start(m.Seed)
	world.Watch(final)
	relay, err := netplay.NewRelay(world, network.Relay(), netplay.RelayOptions{Patience: 10 * time.Second})
	if err != nil {
		return err
	}
	peers := make([]*peer, m.Players)
	for i := range peers {
		if peers[i], err = m.join(network); err != nil {
			return err
		}
	}
	for frame, waiting := time.Duration(1), true; waiting; frame++ {
		now := frame * time.Second / sim.TicksPerSecond
		network.SetTime(now)
		relay.Poll(now)
		waiting = false
		for i, p := range peers {
			if status := p.Status(); status.Ready {
				p.Set(p.bot.Input(p.world.Setup(), p.State(), status.Seat))
			}
			p.host.Frame(now)
			if p.Err() != nil {
				return fmt.Errorf("peer %d, on tick %d: %w", i, p.world.Tick(), p.Err())
			}
			waiting = waiting || p.last == ""
			if p.last == "" && p.world.Tick() > m.Ticks {
				return fmt.Errorf("peer %d fell so far behind that it missed the last tick", i)
			}
		}
		if err := interrupted(); err != nil {
			return err
		}
	}
	result.Rollbacks = new(int)
	for _, p := range peers {
		result.Peers = append(result.Peers, p.last)
		*result.Rollbacks += p.Status().Rollbacks
	}
	return nil
}

// join covers the round trip with prediction or, in lockstep, with delay.
func (m Match) join(network *faulty.Network) (p *peer, err error) {
	roundTrip := min(int(2*(m.Net.Latency+m.Net.Jitter)*sim.TicksPerSecond/time.Second)+4, 100)
	options := netplay.Options{Delay: 2, Window: roundTrip}
	if m.Net.Lockstep {
		options = netplay.Options{Delay: roundTrip}
	}
	p = &peer{world: m.start(0)}
	p.world.Watch(func(sim.Seats, []arena.Input) {
		if p.world.Tick() == m.Ticks {
			p.last = p.world.Fingerprint().String()
		}
	})
	p.Session, err = netplay.Join(p.world, network.Dial(m.Net.Faults), options)
	if err == nil {
		p.host, err = host.New(p.Session, host.Options{})
	}
	return p, err
}
