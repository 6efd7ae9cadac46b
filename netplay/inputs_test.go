package netplay_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/faulty"
	"example.com/downbeat/sim"
)

// tap is an input of which only Held lasts.
type tap struct {
	Tapped, Held bool
	Aim          int8
}

func (t tap) Predict() tap {
	if t.Aim < 0 {
		panic("nobody aims there")
	}
	return tap{Held: t.Held, Aim: t.Aim}
}

// sound is a pulse, of which a score waits for its tick to be final.
type sound struct {
	Score bool
	Tick  int32
	Aim   int8
}

func (s sound) AwaitsConfirmation() bool {
	if s.Aim < 0 {
		panic("nobody aims there")
	}
	return s.Score
}

type tally struct {
	Taps, Releases int32
	Held           bool
}

// tapping is a match in which seat 0 taps, and seat 1 listens. Each tap makes a sound, and each tick without one a score.
type tapping struct {
	network *faulty.Network
	world   *sim.World[int8, tally, tap, sound]
	relay   *netplay.Relay[int8, tally, tap, sound]
	tapper  *netplay.Session[int8, tally, tap, sound]
	hosts   [2]*host.Host[tally, sound]
	// confirmed is the listener's world.
	confirmed *sim.World[int8, tally, tap, sound]
	frames    time.Duration
}

func newTapping() *tapping {
	game := sim.Game[int8, tally, tap, sound]{Name: "taps", Steps: []sim.Step[int8, tally, tap, sound]{{
		Name: "count",
		Run: func(s *tally, t *sim.Tick[int8, tap, sound]) {
			input := t.Inputs[0]
			if input.Tapped {
				s.Taps++
			}
			if s.Held && !input.Held {
				s.Releases++
			}
			s.Held = input.Held
			t.Emit(sound{Score: !input.Tapped, Tick: int32(t.Number), Aim: min(input.Aim, 0)})
		},
	}}}
	m := &tapping{network: faulty.New(1)}
	m.world, _ = game.Start(0, 1, 2)
	m.relay, _ = netplay.NewRelay(m.world, m.network.Relay(), netplay.RelayOptions{Keys: []string{"tapper", "listener"}})
	for i, key := range []string{"tapper", "listener"} {
		m.confirmed, _ = game.Start(0, 1, 2)
		session, _ := netplay.Join(m.confirmed, m.network.Dial(faulty.Faults{Latency: 50 * ms}), netplay.Options{Delay: 1, Window: 12, Key: key})
		m.hosts[i], _ = host.New(session, host.Options{})
		if i == 0 {
			m.tapper = session
		}
	}
	for range 120 {
		m.frame(tap{})
	}
	return m
}

// frame returns the listener's. The tapper's input lasts for less than a tick.
func (m *tapping) frame(input tap) host.Frame[tally, sound] {
	m.frames++
	now := m.frames * time.Second / sim.TicksPerSecond
	m.network.SetTime(now)
	m.relay.Poll(now)
	m.tapper.Set(input)
	m.tapper.Set(tap{Held: input.Held, Aim: input.Aim})
	m.hosts[0].Frame(now)
	return m.hosts[1].Frame(now)
}

func TestATapIsHeardOnceAndAScoreOnlyWhenItIsFinal(t *testing.T) {
	m := newTapping()
	heard, scored := 0, map[int32]int{}
	first := int32(m.confirmed.Tick()) + 1
	for i := range 660 {
		frame := m.frame(tap{Tapped: i%30 == 0 && i < 600})
		for _, pulse := range frame.Pulses {
			if !pulse.Score {
				heard++
			} else if scored[pulse.Tick]++; int(pulse.Tick) > m.confirmed.Tick() {
				t.Fatalf("%+v came when tick %d was final", pulse, m.confirmed.Tick())
			}
		}
		if len(frame.Cancelled) > 0 {
			t.Fatalf("%+v were cancelled", frame.Cancelled)
		}
	}
	if ticks := m.confirmed.Tick() - int(first) + 1; heard != 20 || len(scored) != ticks-20 {
		t.Errorf("20 taps were heard %d times, and %d of %d ticks scored", heard, len(scored), ticks)
	}
	for tick, times := range scored {
		if times != 1 {
			t.Errorf("the score of tick %d came %d times", tick, times)
		}
	}
}

func TestAChangeOfDelayLosesAndRepeatsNoPress(t *testing.T) {
	m, random := newTapping(), rand.New(rand.NewPCG(1, 1))
	var want tally
	for range 200 {
		delay := random.IntN(12)
		if err := m.tapper.SetDelay(delay); err != nil {
			t.Fatal(err)
		}
		for i := range 40 {
			input := tap{Tapped: i%5 == 0 && random.IntN(2) == 0, Held: want.Held != (i%5 == 0 && random.IntN(2) == 0)}
			if input.Tapped {
				want.Taps++
			}
			if want.Held && !input.Held {
				want.Releases++
			}
			want.Held = input.Held
			m.frame(input)
		}
		if status := m.tapper.Status(); status.Delay != delay || status.Phase != netplay.Playing {
			t.Fatalf("set to a delay of %d, it has %+v", delay, status)
		}
	}
	for range 60 {
		m.frame(tap{Held: want.Held})
	}
	if got := *m.world.State(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTheDelayChangesUnderAnInputThatIsNeverAtRest(t *testing.T) {
	m := newTapping()
	for _, delay := range []int{40, 1} {
		if err := m.tapper.SetDelay(delay); err != nil {
			t.Fatal(err)
		}
		for i := range 300 {
			m.frame(tap{Tapped: i%3 == 0 && i < 270, Aim: int8(i % 100)})
		}
		if status := m.tapper.Status(); status.Delay != delay {
			t.Errorf("set to a delay of %d, it has %+v", delay, status)
		}
	}
	if taps := m.world.State().Taps; taps != 180 {
		t.Errorf("180 taps came to %d", taps)
	}
}

func TestARiseInTheDelayDoesNotRepeatAnUnpredictedPress(t *testing.T) {
	m, _, p := trio(t, fair, usual)
	p.inputs = func(int, int) toy.Input { return toy.Input{} }
	m.run(time.Second)
	began := len(m.rows)
	p.inputs = func(int, int) toy.Input {
		p.inputs = func(int, int) toy.Input { return toy.Input{} }
		return toy.Input{Jump: p.SetDelay(8) == nil}
	}
	m.run(time.Second)
	jumps := slices.DeleteFunc(slices.Clone(m.rows[began:]), func(r row) bool { return !r.inputs[2].Jump })
	if len(jumps) != 1 || p.Status().Delay != 8 {
		t.Errorf("one jump came to %d, and it has %+v", len(jumps), p.Status())
	}
}

func TestAPanicInAGamesPredictionEndsNothing(t *testing.T) {
	m := newTapping()
	began := m.confirmed.Tick()
	for i := range 120 {
		if i == 60 && m.tapper.SetDelay(5) != nil {
			t.Fatal("no delay")
		}
		m.frame(tap{Aim: -1})
	}
	if ticks := m.confirmed.Tick() - began; ticks < 115 || m.tapper.Err() != nil {
		t.Errorf("%d ticks ran, and the error is %v", ticks, m.tapper.Err())
	}
}

func TestTheDelayFollowsThePing(t *testing.T) {
	m := newMatch(t, 1, toy.Setup{}, 2, netplay.RelayOptions{})
	lockstep := m.join(fair, netplay.Options{Delay: 1, MaxDelay: 60})
	capped := m.join(fair, netplay.Options{Delay: 4, MaxDelay: 10, Window: 30})
	for _, c := range []struct {
		latency                 time.Duration
		least, most, cappedWant int
	}{{50 * ms, 7, 10, 0}, {150 * ms, 19, 22, 10}, {2 * ms, 1, 4, 4}} {
		lockstep.line.Faults, capped.line.Faults = faulty.Faults{Latency: c.latency}, faulty.Faults{Latency: c.latency}
		m.run(25 * time.Second)
		ticks, delay := m.ticksIn(10*time.Second), lockstep.Status().Delay
		if ticks < 595 || delay < c.least || delay > c.most || c.cappedWant > 0 && capped.Status().Delay != c.cappedWant {
			t.Errorf("at %v each way %d ticks ran, and the peers have %+v and %+v", c.latency, ticks, lockstep.Status(), capped.Status())
		}
	}
	if m.absences(0) > 0 {
		t.Errorf("someone sat out for %d ticks", m.absences(0))
	}
	m.audit()
}
