package netplay_test

import (
	"strings"
	"testing"
	"time"

	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/netplay"
)

func TestSeveralPlayersShareASession(t *testing.T) {
	m := newMatch(t, 1, toy.Setup{}, 4, netplay.RelayOptions{Keys: []string{"sofa", "far", "sofa", "sofa"}})
	sofa := m.join(lossy, netplay.Options{Delay: 2, Window: 12, Players: 3, Key: "sofa"})
	m.join(lossy, netplay.Options{Delay: 2, Window: 12, Key: "far"})
	sofa.inputs = func(_, player int) toy.Input { return toy.Input{Steer: int8(10 + player)} }
	m.run(5 * time.Second)

	for player, seat := range []int{0, 2, 3, netplay.Spectator} {
		if sofa.Seat(player) != seat {
			t.Fatalf("player %d has seat %d", player, sofa.Seat(player))
		}
		if seat == netplay.Spectator {
			break
		}
		final, predicted := m.rows[len(m.rows)-1].inputs[seat].Steer, sofa.State().Runners[seat].Velocity.X.Floor()
		if final != int8(10+player) || predicted != 10+player {
			t.Errorf("seat %d steers by %d, and is shown steering by %d", seat, final, predicted)
		}
	}
	sofa.Leave()
	m.run(time.Second)
	if m.rows[1].present != 0b1111 || m.present() != 0b0010 {
		t.Errorf("the seats were %04b, and are %04b", m.rows[1].present, m.present())
	}
	m.audit()
}

func TestAnEmptySeatIsHeldForItsKey(t *testing.T) {
	m := newMatch(t, 1, toy.Setup{}, 2, netplay.RelayOptions{Hold: 20 * time.Second})
	join := func(key string) *peer {
		p := m.join(fair, netplay.Options{Delay: 2, Window: 8, Key: key})
		m.run(2 * time.Second)
		return p
	}
	join("changed her mind").Leave() // before the start, so nothing is held
	m.run(time.Second)
	join("stays")
	owner := join("owner")
	seat := owner.Status().Seat
	owner.Leave()
	m.run(10 * time.Second)

	if err := join("newcomer").Err(); err == nil || !strings.Contains(err.Error(), "being kept") {
		t.Errorf("a newcomer has the error %v", err)
	}
	owner = join("owner")
	if status := owner.Status(); status.Seat != seat || status.Phase != netplay.Playing {
		t.Errorf("its owner has %+v", status)
	}
	owner.Leave()
	m.run(21 * time.Second)
	if status := join("newcomer").Status(); status.Seat != seat {
		t.Errorf("once the time is up, a newcomer has %+v", status)
	}
}

func TestNoSeatIsHeldForASessionWithoutAKey(t *testing.T) {
	m := newMatch(t, 1, toy.Setup{}, 1, netplay.RelayOptions{Hold: time.Hour})
	for range 2 {
		p := m.join(fair, usual)
		if m.run(2 * time.Second); p.Status().Phase != netplay.Playing {
			t.Fatalf("it has the error %v", p.Err())
		}
		p.Leave()
		m.run(time.Second)
	}
}

func TestARefusedSessionLeavesTheOneWithItsKeyInPlay(t *testing.T) {
	m, _, owner := trio(t, fair, usual)
	otherSettings, _ := toy.Game().Start(toy.Setup{Gravity: 9}, 0, 3)
	refused := []*peer{m.join(fair, netplay.Options{Key: "c", Players: 2}), m.joinWith(otherSettings, fair, netplay.Options{Key: "c"})}
	m.run(2 * time.Second)
	if refused[0].Err() == nil || refused[1].Err() == nil || owner.Err() != nil || m.absences(0) > 0 {
		t.Errorf("they have the errors %v and %v, and the seat's owner %v", refused[0].Err(), refused[1].Err(), owner.Err())
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	m := newMatch(t, 1, toy.Setup{}, 2, netplay.RelayOptions{})
	long := strings.Repeat("a", 65)
	for _, options := range []netplay.Options{
		{Delay: -1},
		{Window: -1},
		{MaxDelay: -1},
		{Delay: 60, Window: 61},
		{MaxDelay: 60, Window: 61},
		{Players: -1},
		{Players: 3},
		{Players: 1, Spectate: true},
		{Key: long},
		{Build: long},
	} {
		if _, err := netplay.Join(m.world.Clone(), m.network.Dial(fair), options); err == nil {
			t.Errorf("%+v passes", options)
		}
	}
	if _, err := netplay.NewRelay(m.world.Clone(), m.network.Relay(), netplay.RelayOptions{Patience: -1}); err == nil {
		t.Error("a negative Patience passes")
	}
	if p := m.join(fair, usual); p.SetDelay(-1) == nil || p.SetDelay(113) == nil || p.SetDelay(112) != nil {
		t.Error("SetDelay has other bounds than Join")
	}
}
