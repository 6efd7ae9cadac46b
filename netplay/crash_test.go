package netplay_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"
	"time"

	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/netplay"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
)

// brittle returns the toy, with a step that panics when a condition holds.
func brittle(when func(*toy.Tick) bool) toy.Rules {
	game := toy.Game()
	fall := game.Steps[1].Run
	game.Steps[1].Run = func(s *toy.State, t *toy.Tick) {
		fall(s, t)
		if when(t) {
			panic("a bug")
		}
	}
	return game
}

func TestAnInputThatMakesAStepPanicEndsOnlyItsMatch(t *testing.T) {
	game := brittle(func(t *toy.Tick) bool { return t.Inputs[0].Says == "boom" })
	m := newMatchOf(t, game, 1, toy.Setup{}, 4, netplay.RelayOptions{Quorum: 1})
	var file bytes.Buffer
	if _, err := replay.Record(&file, m.world); err != nil {
		t.Fatal(err)
	}
	culprit := m.join(lossy, rollback)
	m.run(time.Second)
	meetIt := []*peer{culprit, m.join(lossy, rollback), m.join(lossy, netplay.Options{Delay: 12}), m.join(lossy, netplay.Options{Spectate: true})}
	mended, _ := toy.Game().Start(m.setup, 0, 4)
	areTold := []*peer{m.joinWith(mended, lossy, rollback)}
	m.run(3 * time.Second)

	unplugged := meetIt[1].line
	unplugged.Loss = 1
	m.run(3 * time.Second)
	culprit.inputs = func(int, int) toy.Input { return toy.Input{Says: "boom"} }
	m.run(2 * time.Second)
	unplugged.Faults = lossy
	areTold = append(areTold, m.join(lossy, rollback))
	m.run(6 * time.Second)

	crash, ok := errors.AsType[*sim.Panic](m.relay.Err())
	if !ok || crash.Step != "fall" || crash.Tick != len(m.rows) || m.relay.Peers() > 0 || len(m.desyncs) > 0 {
		t.Fatalf("after %d ticks the relay has %d peers, and the error %v", len(m.rows)-1, m.relay.Peers(), m.relay.Err())
	}
	recorded, err := replay.Read(&file)
	if err != nil {
		t.Fatal(err)
	}
	if again, ok := errors.AsType[*sim.Panic](replay.Verify(game, recorded)); !ok || again.Error() != crash.Error() {
		t.Errorf("its replay gives %v", replay.Verify(game, recorded))
	}
	for i, p := range meetIt {
		if own, ok := errors.AsType[*sim.Panic](p.Err()); !ok || own.Error() != crash.Error() {
			t.Errorf("peer %d has the error %v", i, p.Err())
		}
	}
	for _, p := range areTold {
		if !errors.Is(p.Err(), netplay.ErrRefused) || !strings.Contains(p.Err().Error(), crash.Error()) {
			t.Errorf("a peer that did not meet it has the error %v", p.Err())
		}
	}
}

func TestAPanicOnAWrongGuessEndsNothing(t *testing.T) {
	// Seat 0 never really jumps on an odd tick, but may be guessed to.
	guessed := 0
	game := brittle(func(t *toy.Tick) bool {
		impossible := t.Inputs[0].Jump && t.Number%2 == 1
		if impossible {
			guessed++
		}
		return impossible
	})
	m := newMatchOf(t, game, 1, toy.Setup{}, 2, netplay.RelayOptions{Keys: []string{"a", "b"}})
	a := m.join(fair, netplay.Options{Delay: 8, Key: "a"})
	b := m.join(fair, netplay.Options{Delay: 2, Window: 8, Key: "b"})
	a.inputs = func(tick, _ int) toy.Input { return toy.Input{Jump: (tick+1+8)%60 == 0} }
	m.run(time.Second)
	if ticks := m.ticksIn(10 * time.Second); ticks < 540 || guessed == 0 || b.Err() != nil || m.relay.Err() != nil {
		t.Errorf("%d ticks ran, with %d panics: %v, %v", ticks, guessed, b.Err(), m.relay.Err())
	}
	m.audit()
}
