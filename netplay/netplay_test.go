package netplay_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/faulty"
	"example.com/downbeat/sim"
)

var (
	lossy    = faulty.Faults{Latency: 40 * ms, Jitter: 10 * ms, Loss: 0.1, Duplicates: 0.05}
	rollback = netplay.Options{Delay: 2, Window: 12}
)

func duel(t *testing.T) (m *match, a, b *peer) {
	m = newMatch(t, 1, toy.Setup{Gravity: 9}, 2, netplay.RelayOptions{})
	a = m.join(lossy, netplay.Options{Delay: 2, Window: 12, Key: "a"})
	m.run(time.Second)
	if m.world.Tick() > 0 || a.Status().Ready {
		t.Fatal("the match started without its quorum")
	}
	b = m.join(lossy, netplay.Options{Delay: 2, Window: 12, Key: "b"})
	m.run(2 * time.Second)
	return m, a, b
}

func TestRollbackAndLockstepRunAtFullSpeed(t *testing.T) {
	for _, options := range []netplay.Options{rollback, {Delay: 12}} {
		m := newMatch(t, 1, toy.Setup{}, 2, netplay.RelayOptions{})
		a, _ := m.join(lossy, options), m.join(lossy, options)
		m.run(3 * time.Second)
		if ticks := m.ticksIn(10 * time.Second); ticks < 590 || ticks > 605 {
			t.Errorf("%+v: %d ticks in ten seconds", options, ticks)
		}
		if lockstep := options.Window == 0; lockstep != (a.Status().Rollbacks == 0) || a.predicted > options.Window {
			t.Errorf("%+v: it predicted %d ticks, and ends on %+v", options, a.predicted, a.Status())
		}
		m.audit()
	}
}

func TestAGameMayTakeASliceFromItsSetup(t *testing.T) {
	game := toy.Game()
	game.Steps[1].Run = func(s *toy.State, t *toy.Tick) {
		if t.Inputs[0].Jump {
			s.Ballast = t.Setup.Ballast
		} else {
			s.Ballast = []uint8{uint8(t.Number), s.Ballast[0]}
		}
	}
	m := newMatchOf(t, game, 1, toy.Setup{Ballast: []uint8{10, 20}}, 2, netplay.RelayOptions{Quorum: 1})
	m.join(lossy, rollback)
	m.run(2 * time.Second)
	late := m.join(lossy, rollback)
	m.run(5 * time.Second)
	m.audit()
	if late.Status().Rollbacks == 0 || late.Err() != nil {
		t.Errorf("the late player ends on %+v: %v", late.Status(), late.Err())
	}
}

func TestEqualPulsesAreEachDeliveredExactlyOnce(t *testing.T) {
	game := toy.Game()
	game.Steps = game.Steps[1:2]
	game.Steps[0].Run = func(s *toy.State, t *toy.Tick) {
		for _, input := range t.Inputs {
			if input.Jump && t.Number < 300 {
				s.Runners[0].Ticks++
				t.Emit(toy.Pulse{})
			}
		}
	}
	m := newMatchOf(t, game, 1, toy.Setup{}, 2, netplay.RelayOptions{})
	m.join(lossy, rollback)
	m.join(lossy, rollback)
	m.run(8 * time.Second)
	happened := int(m.world.State().Runners[0].Ticks)
	for i, p := range m.peers {
		fresh, cancelled := p.fresh[toy.Pulse{}], p.cancelled[toy.Pulse{}]
		if fresh-cancelled != happened || p.Status().Rollbacks == 0 {
			t.Errorf("peer %d got %d fresh and %d cancelled, of %d, and ends on %+v", i, fresh, cancelled, happened, p.Status())
		}
	}
}

func TestAMatchGoesTheSameWayFromAnyStartOfTheClock(t *testing.T) {
	play := func(start time.Duration) *toy.World {
		m := newMatch(t, 1, toy.Setup{Ballast: make([]uint8, 5000)}, 2, netplay.RelayOptions{})
		m.now = start
		m.join(lossy, rollback)
		m.join(lossy, rollback)
		m.run(5 * time.Second)
		m.audit()
		return m.world
	}
	want := play(0)
	for _, start := range []time.Duration{0, -2 * time.Second, -time.Hour, 1000 * time.Hour} {
		if got := play(start); got.Fingerprint() != want.Fingerprint() || got.Tick() < 200 {
			t.Errorf("from %v it ends on tick %d, and from zero on %d", start, got.Tick(), want.Tick())
		}
	}
}

func TestAMatchGoesOnWithAnyNumberOfPlayers(t *testing.T) {
	m, a, b := duel(t)
	a.Leave()
	b.Leave()
	m.run(3 * time.Second)
	m.join(lossy, netplay.Options{Delay: 2, Window: 12, Key: "b"})
	m.run(time.Second)
	if ticks := m.ticksIn(2 * time.Second); ticks < 110 || m.present() != 0b10 {
		t.Errorf("after both left and one came back, %d ticks ran with the seats %02b", ticks, m.present())
	}
	m.audit()
}

func TestAnInputTakesEffectAfterExactlyItsDelay(t *testing.T) {
	m, a, _ := duel(t)
	pressed := a.Status().Tick + 30
	a.inputs = func(tick, _ int) toy.Input { return toy.Input{Says: map[bool]string{true: "now"}[tick >= pressed]} }
	m.run(2 * time.Second)
	if before, after := m.rows[pressed+2].inputs[0], m.rows[pressed+3].inputs[0]; before.Says != "" || after.Says != "now" {
		t.Errorf("around the third tick after the press, the inputs are %+v and %+v", before, after)
	}
}

func TestClockSyncLeavesEachPeerItsOwnLag(t *testing.T) {
	m := newMatch(t, 1, toy.Setup{}, 2, netplay.RelayOptions{})
	near := m.join(faulty.Faults{Latency: 10 * ms}, netplay.Options{Window: 60})
	far := m.join(faulty.Faults{Latency: 100 * ms}, netplay.Options{Window: 60})
	near.skew = 1.02 // unchecked, it would gain 36 ticks
	m.run(20 * time.Second)
	near.predicted, far.predicted = 0, 0
	if ticks := m.ticksIn(10 * time.Second); ticks < 595 || near.predicted > 6 || far.predicted > 15 {
		t.Errorf("%d ticks; the near peer predicts %d, and the far one %d", ticks, near.predicted, far.predicted)
	}
}

func TestPeersComeAndGoWithoutHoldingUpTheRest(t *testing.T) {
	m := newMatch(t, 1, toy.Setup{Ballast: make([]uint8, 46_000)}, 3, netplay.RelayOptions{Quorum: 1})
	m.join(lossy, rollback)
	m.run(20 * time.Second)
	keyed := netplay.Options{Delay: 2, Window: 12, Key: "late"}
	var late, watcher *peer
	for _, c := range []struct {
		change  func()
		present sim.Seats
	}{
		{func() { late, watcher = m.join(lossy, keyed), m.join(lossy, netplay.Options{Spectate: true}) }, 0b011},
		{func() { late.Leave() }, 0b001},
		{func() { m.join(lossy, rollback) }, 0b101},
		{func() { late = m.join(lossy, keyed) }, 0b111},
		{func() { watcher.frozen = true }, 0b111},
	} {
		c.change()
		if ticks := m.ticksIn(4 * time.Second); ticks < 225 || m.present() != c.present {
			t.Errorf("%d ticks in four seconds, with the seats %03b, want %03b", ticks, m.present(), c.present)
		}
	}
	if late.Status().Seat != 1 || watcher.Status().Seat != netplay.Spectator || watcher.predicted > 0 {
		t.Errorf("the late player has %+v, and the spectator %+v", late.Status(), watcher.Status())
	}
	m.audit()
}

func TestASilentPlayerIsWaitedForAndThenLeftOut(t *testing.T) {
	m, a, b := duel(t)
	b.frozen = true
	if ticks := m.ticksIn(1900 * ms); ticks > 10 || a.Status().Predicted != 12 {
		t.Errorf("%d ticks ran without it, and the other is at %+v", ticks, a.Status())
	}
	m.run(30 * time.Second)
	if m.present() != 0b01 || m.relay.Peers() != 1 {
		t.Errorf("the seats are %02b, of %d peers", m.present(), m.relay.Peers())
	}
	b.frozen = false
	m.run(5 * time.Second)
	if m.present() != 0b11 || b.Err() != nil {
		t.Errorf("on its return the seats are %02b: %v", m.present(), b.Err())
	}
	b.line.Loss = 1
	m.run(11 * time.Second)
	if !errors.Is(b.Err(), netplay.ErrLost) {
		t.Errorf("with its line cut it has the error %v", b.Err())
	}
	m.audit()
}

func TestTheHandshakeNamesWhatDiffers(t *testing.T) {
	m, a, _ := duel(t)
	start := func(name string, gravity int32, seats int) *toy.World {
		game := toy.Game()
		game.Name = name
		world, _ := game.Start(toy.Setup{Gravity: gravity}, 0, seats)
		return world
	}
	later := toy.Game()
	later.Version = 3
	patched, _ := later.Start(m.setup, 0, 2)
	refused := map[string]interface{ Err() error }{
		"version 3 of the game, not 0":     m.joinWith(patched, lossy, rollback),
		`the build "9f2c41d", not ""`:      m.join(lossy, netplay.Options{Build: "9f2c41d"}),
		"not 2 free seats":                 m.join(lossy, netplay.Options{Players: 2}),
		`another game: "chess", not "toy"`: m.joinWith(start("chess", 9, 2), lossy, rollback),
		"other settings: Gravity 10 != 9":  m.joinWith(start("toy", 10, 2), lossy, rollback),
		"3 seats, not 2":                   m.joinWith(start("toy", 9, 3), lossy, rollback),
		"no seat is free":                  m.join(lossy, rollback),
		"taken this one's place":           a,
	}
	m.join(lossy, netplay.Options{Window: 12, Key: "a"})
	grown, _ := sim.Game[toy.Setup, toy.State, int8, toy.Pulse]{Name: "toy"}.Start(m.setup, 0, 2)
	other, _ := netplay.Join(grown, m.network.Dial(lossy), rollback)
	refused["another schema: the fields of Input differ"] = other
	for range 100 {
		other.Receive(m.now)
		other.Send()
		m.run(20 * ms)
	}
	for want, session := range refused {
		if err := session.Err(); !errors.Is(err, netplay.ErrRefused) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestKeysReserveSeats(t *testing.T) {
	m := newMatch(t, 1, toy.Setup{}, 2, netplay.RelayOptions{Keys: []string{"ann", "bo"}, Spectators: -1})
	bo, stranger, watcher := m.join(lossy, netplay.Options{Key: "bo"}), m.join(lossy, rollback), m.join(lossy, netplay.Options{Spectate: true})
	m.run(2 * time.Second)
	if bo.Status().Seat != 1 || stranger.Err() == nil || watcher.Err() == nil {
		t.Errorf("got %+v, %v and %v", bo.Status(), stranger.Err(), watcher.Err())
	}
}

func TestADesyncIsTracedToItsPeerTickStepAndField(t *testing.T) {
	m := newMatch(t, 1, toy.Setup{}, 2, netplay.RelayOptions{})
	a := m.join(lossy, rollback)
	m.run(time.Second)
	buggy, _ := toy.Buggy(1412).Start(m.setup, 0, 2)
	b := m.joinWith(buggy, lossy, rollback)
	b.inputs = func(int, int) toy.Input { return toy.Input{Steer: 1} }
	m.run(30 * time.Second)

	desync, ok := errors.AsType[*netplay.Desync](b.Err())
	if !ok || desync.Seat != 1 || desync.Tick != 1412 || desync.Step != "fall" ||
		desync.Differences[1].String() != "Runners[1].Velocity.X 1 != 1.25" {
		t.Fatalf("the peer has the error %v", b.Err())
	}
	if len(m.desyncs) != 1 || m.desyncs[0].Error() != desync.Error() {
		t.Errorf("the relay has heard of %v", m.desyncs)
	}
	if a.Err() != nil || m.present() != 0b01 || m.world.Tick() < 1700 {
		t.Errorf("the match is at tick %d with the seats %02b: %v", m.world.Tick(), m.present(), a.Err())
	}
}

func TestASharedWorldCannotBePausedOrSlowed(t *testing.T) {
	_, a, _ := duel(t)
	for _, err := range []error{a.host.Pause(true), a.host.SetSpeed(0.5), a.host.SlowMotion(host.Ramp{For: time.Second})} {
		if !errors.Is(err, host.ErrShared) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAnInputThatCannotFitAPacketIsNamed(t *testing.T) {
	m, a, b := duel(t)
	a.inputs = func(int, int) toy.Input { return toy.Input{Says: strings.Repeat("a", 548)} }
	b.inputs = func(tick, _ int) toy.Input { return toy.Input{Says: strings.Repeat("b", 547+tick%2)} }
	if ticks := m.ticksIn(2 * time.Second); ticks < 100 {
		t.Errorf("with the largest inputs, %d ticks ran", ticks)
	}
	a.inputs = func(int, int) toy.Input { return toy.Input{Says: strings.Repeat("a", 549)} }
	m.run(time.Second)
	if a.Err() == nil || !strings.Contains(a.Err().Error(), "555 bytes, and with this many seats the limit is 554") {
		t.Errorf("got %v", a.Err())
	}
	m.audit()
}
