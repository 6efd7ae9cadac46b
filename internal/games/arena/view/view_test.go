package view

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/downbeat/internal/games/arena"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/faulty"
	"example.com/downbeat/sim"
)

const fullGore = 96

// party is a relay and its screens, on a clock of their own.
type party struct {
	*testing.T
	network *faulty.Network
	world   *arena.World
	relay   *netplay.Relay[arena.Setup, arena.State, arena.Input, arena.Pulse]
	screens []*Screen
	now     time.Duration
}

// newParty starts a match in a world that prepare has changed.
func newParty(t *testing.T, prepare func(*arena.State)) *party {
	p := &party{T: t, network: faulty.New(1), world: start(fullGore, 1, arena.MaxPlayers)}
	prepare(p.world.State())
	var err error
	p.relay, err = netplay.NewRelay(p.world, p.network.Relay(), netplay.RelayOptions{Quorum: 1, Hold: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

type conn struct {
	netplay.Transport
	closed bool
}

func (c *conn) Close() error {
	c.closed = true
	return nil
}

func (p *party) join(badge arena.Badge) *Screen {
	s, line := &Screen{Gore: fullGore}, p.network.Dial(faulty.Faults{Latency: 30 * time.Millisecond})
	if err := s.Join(&conn{Transport: line}, Ticket{Key: string(rune('a' + badge)), Badge: badge, Gore: fullGore}); err != nil {
		p.Fatal(err)
	}
	p.screens = append(p.screens, s)
	p.run(time.Second)
	return s
}

func (p *party) run(span time.Duration) {
	for end := p.now + span; p.now < end; p.now += time.Second / sim.TicksPerSecond {
		p.network.SetTime(p.now)
		if p.relay != nil {
			p.relay.Poll(p.now)
		}
		for _, s := range p.screens {
			s.Frame(p.now, 1)
		}
	}
}

func TestAReloadKeepsTheScoreAndTheWinnerIsNamed(t *testing.T) {
	p := newParty(t, func(s *arena.State) {
		s.Stage, s.Elapsed, s.Absentees[0] = arena.Playing, arena.RoundTicks-6*sim.TicksPerSecond, arena.Absentee{Badge: 2, Score: 70}
	})
	ann := p.join(1)
	p.join(2).Leave()
	p.run(time.Second)
	if gone := ann.frame.Players[1]; gone.Present || gone.Score != 0 {
		t.Fatalf("the empty seat shows %+v", gone)
	}
	ben := p.join(2)
	p.run(4 * time.Second)
	for _, f := range []Frame{ann.frame, ben.frame} {
		if f.Stage != arena.Interval || !slices.Equal(f.Winners, []int32{ben.frame.Seat}) || f.WinningScore != 70 {
			t.Errorf("seat %d sees the %v, and %v winning with %d", f.Seat, f.Stage, f.Winners, f.WinningScore)
		}
	}
}

// A hidden tab draws no frames, as while its host is sending the link from another.
func TestAHostComesBackFromAHiddenTab(t *testing.T) {
	for _, away := range []time.Duration{5 * time.Second, 20 * time.Second, 90 * time.Second} {
		p := newParty(t, func(*arena.State) {})
		ann := p.join(1)
		p.screens = nil
		p.run(away)
		ben := p.join(2)
		p.screens = append(p.screens, ann)
		p.run(2 * time.Second)
		for _, f := range []Frame{ann.frame, ben.frame} {
			if f.Line.Phase != netplay.Playing || f.Line.Slow || !f.Players[0].Present || !f.Players[1].Present || f.SecondsLeft != 300 {
				t.Errorf("after %v, seat %d has the line %+v, the trouble %q and %v seconds", away, f.Seat, f.Line, f.Trouble, f.SecondsLeft)
			}
		}
	}
}

func TestAStartThatIsAskedForEarlyIsNotLost(t *testing.T) {
	p := newParty(t, func(*arena.State) {})
	ann := p.join(1)
	p.run(5 * time.Second)
	if f := ann.frame; f.Stage != arena.WaitingRoom || f.SecondsLeft != 300 {
		t.Fatalf("in the %v there are %v seconds left", f.Stage, f.SecondsLeft)
	}
	ben := &Screen{}
	if err := ben.Join(&conn{Transport: p.network.Dial(faulty.Faults{})}, Ticket{Gore: fullGore}); err != nil {
		t.Fatal(err)
	}
	ben.Start()
	p.screens = append(p.screens, ben)
	p.run(time.Second)
	if f := ann.frame; f.Stage != arena.Playing || f.SecondsLeft == 300 {
		t.Errorf("while %v there are %v seconds left", f.Stage, f.SecondsLeft)
	}
}

func TestALostServerIsToldOfAtOnce(t *testing.T) {
	p := newParty(t, func(*arena.State) {})
	ann := p.join(1)
	line := ann.conn.(*conn)
	if ping := ann.frame.Line.PingMillis; ping < 60 || ping > 120 {
		t.Errorf("the ping is %d ms, on a round trip of 60", ping)
	}
	p.relay = nil
	p.run(time.Second)
	if f := ann.frame; f.Line.Phase != netplay.Interrupted || line.closed {
		t.Errorf("after a second the line is %+v", f.Line)
	}
	p.run(10 * time.Second)
	if f := ann.frame; f.Line.Phase != netplay.Ended || f.Trouble != "The connection to the server was lost." || !line.closed {
		t.Errorf("in the end the line is %+v, with the trouble %q", f.Line, f.Trouble)
	}
}

func TestAFifthPlayerIsToldWhy(t *testing.T) {
	p := newParty(t, func(*arena.State) {})
	for badge := range arena.Badge(arena.MaxPlayers) {
		p.join(badge + 1)
	}
	if f := p.join(5).frame; !f.Line.Refused || !strings.HasPrefix(f.Trouble, "The server refused: no seat is free") {
		t.Errorf("the line is %+v, with the trouble %q", f.Line, f.Trouble)
	}
}

func TestEachViewerSeesNoMoreGoreThanTheyChose(t *testing.T) {
	p := newParty(t, func(s *arena.State) {
		for born := range int32(30) {
			s.Stains.Add(arena.Mark{Born: born})
			s.Footprints.Add(arena.Mark{Born: born})
			s.Remains.Add(arena.Remains{Born: born, Steered: true})
		}
	})
	viewer := p.join(1)
	for _, gore := range []int32{24, 0, 8} {
		viewer.Gore = gore
		f := viewer.Frame(p.now, 1)
		if len(f.Stains) != int(gore) || len(f.Footprints) != int(gore) || len(f.Remains) != int(gore/4) || f.Bloodless != (gore == 0) {
			t.Errorf("with gore %d: %d stains, %d footprints, %d remains", gore, len(f.Stains), len(f.Footprints), len(f.Remains))
		}
		if slices.ContainsFunc(f.Stains, func(m Mark) bool { return m.Born < 30-gore }) {
			t.Errorf("with gore %d an old stain is shown in place of a new one", gore)
		}
	}
}

func TestAReleasedReplayPlaysAndSeeks(t *testing.T) {
	file, err := os.ReadFile("../../../../cmd/downbeat/testdata/v1/arena.replay")
	if err != nil {
		t.Fatal(err)
	}
	opened, err := Open(file)
	if err != nil {
		t.Fatal(err)
	}
	s := &Screen{Gore: fullGore}
	s.Watch(opened)
	s.Seek(opened.last - 30)
	var f *Frame
	for frame := range time.Duration(60) {
		f = s.Frame(frame*time.Second/60, 1)
	}
	if f.Trouble != "" || f.Tick != f.LastTick || f.Stage != arena.Playing || f.SecondsLeft == 300 {
		t.Errorf("it is on tick %d of %d, in the stage %v, with the trouble %q", f.Tick, f.LastTick, f.Stage, f.Trouble)
	}
}
