package arena

import (
	"testing"

	"example.com/downbeat/sim"
)

// with runs one tick in which only some seats are present.
func (s *scene) with(present sim.Seats) { s.pulses = s.StepWith(present, s.inputs[:]...) }

func (s *scene) scores() [2]int32 { return [2]int32{s.Players[0].Score, s.Players[1].Score} }

func TestNothingBeginsUntilAPlayerAsks(t *testing.T) {
	world := Start(DefaultSetup(), 1, 2)
	s := &scene{World: world, State: world.State()}
	s.run(30 * second)
	if s.Stage != WaitingRoom || s.Elapsed != 0 || s.Fighters.Len() != 2 {
		t.Fatalf("in the %v the clock is at %d, with %d fighters", s.Stage, s.Elapsed, s.Fighters.Len())
	}
	s.player(0).Place, s.player(0).Armour, s.Players[0].Ammunition[Launcher] = at(0, 0, 800), 100, 5
	s.kill(s.tick(), s.Players[1].Fighter, 0)

	s.inputs[1].Start = true
	s.run(1)
	if !s.saw(RoundBegan) || s.player(1) == nil || s.player(0).Armour != 0 || s.Players[0].Ammunition[Launcher] != 0 {
		t.Errorf("the round began with %+v", s.Players)
	}
	s.run(5 * second)
	if s.saw(RoundBegan) || s.Elapsed != 5*second+1 || s.Fighters.Len() == 2 {
		t.Errorf("the clock is at %d, with %d fighters", s.Elapsed, s.Fighters.Len())
	}
}

func TestScoresStandAfterTime(t *testing.T) {
	s := newScene(Game())
	s.Players[0].Score, s.Players[1].Score, s.Elapsed = 30, 40, RoundTicks-1
	s.run(1)
	s.player(0).Place, s.player(1).Place, s.player(1).Health = at(0, 0, 800), at(0, 0, 650), 1
	s.shoot(Shotgun)
	if !s.saw(Killed) || s.scores() != [2]int32{30, 40} || s.Result != (Result{Winners: 0b10, Score: 40}) {
		t.Errorf("the scores are %v, and the result %+v", s.scores(), s.Result)
	}
	s.run(intervalTicks)
	if !s.saw(RoundBegan) || s.Stage != Playing || s.scores() != [2]int32{} || s.Result != (Result{}) {
		t.Errorf("the next round has the scores %v, and the result %+v", s.scores(), s.Result)
	}
}

func TestTheWinnersAreTheBestOfThosePresent(t *testing.T) {
	for _, c := range []struct {
		scores  [2]int32
		present sim.Seats
		want    Result
	}{
		{[2]int32{50, 20}, 0b11, Result{0b01, 50}},
		{[2]int32{50, 20}, 0b10, Result{0b10, 20}},
		{[2]int32{20, 20}, 0b11, Result{0b11, 20}},
		{[2]int32{0, 0}, 0b10, Result{0b10, 0}},
	} {
		s := newScene(Game())
		s.Players[0].Score, s.Players[1].Score, s.Elapsed = c.scores[0], c.scores[1], RoundTicks-1
		s.with(c.present)
		ended, _ := s.pulse(RoundEnded)
		s.with(0b00) // neither a leaver nor a latecomer changes it
		s.with(0b11)
		if s.Result != c.want || ended.Amount != c.want.Score {
			t.Errorf("%+v ends with %+v and %+v", c, s.Result, ended)
		}
	}
}

func TestAScoreFollowsItsPlayer(t *testing.T) {
	const ann, ben, cat = 1, 2, 3
	s := newScene(Game())
	s.Players[0].Score, s.Players[1].Score = 50, 20
	for _, c := range []struct {
		what    string
		present sim.Seats
		badges  [2]Badge
		want    [2]int32
	}{
		{"Ann leaves", 0b10, [2]Badge{0, ben}, [2]int32{0, 20}},
		{"her first input has yet to arrive", 0b11, [2]Badge{0, ben}, [2]int32{0, 20}},
		{"she is back", 0b11, [2]Badge{ann, ben}, [2]int32{50, 20}},
		{"an empty input changes nothing", 0b11, [2]Badge{0, ben}, [2]int32{50, 20}},
		{"Ben claims to be her", 0b11, [2]Badge{ann, ann}, [2]int32{50, 0}},
		{"Cat has her seat, with no tick between", 0b11, [2]Badge{cat, ben}, [2]int32{0, 20}},
		{"Ben leaves", 0b01, [2]Badge{cat, 0}, [2]int32{0, 0}},
		{"Ann is back in his seat", 0b11, [2]Badge{cat, ann}, [2]int32{0, 50}},
	} {
		s.inputs[0].Badge, s.inputs[1].Badge = c.badges[0], c.badges[1]
		s.with(c.present)
		if s.scores() != c.want {
			t.Fatalf("%s: the scores are %v, want %v", c.what, s.scores(), c.want)
		}
	}
}

func TestANewcomerGetsNothingElseOfTheLastHolders(t *testing.T) {
	s := newScene(Game())
	s.player(0).Place = at(0, 0, 800)
	s.enemy(Gunner, at(0, 0, 300))
	s.shoot(Launcher)
	s.inputs[0].Badge = 3
	s.run(second)
	if s.saw(Exploded) || s.Players[0].Score != 0 {
		t.Errorf("a leaver's rocket gave the score %d", s.Players[0].Score)
	}

	s.Players[0].Score, s.Elapsed = 50, RoundTicks-1
	s.run(1)
	s.inputs[0].Badge = 4
	s.run(1)
	if s.Result.Winners != 0 {
		t.Errorf("the newcomer has the result %+v", s.Result)
	}
}

func TestAnAbsenteesScoreLastsOneRound(t *testing.T) {
	s := newScene(Game())
	s.Players[1].Score, s.Elapsed = 50, RoundTicks-1
	for range 1 + intervalTicks {
		s.with(0b01)
	}
	s.run(1)
	if s.Stage != Playing || s.Players[1].Score != 0 {
		t.Errorf("while %v the returning player has %d", s.Stage, s.Players[1].Score)
	}
}
