package game

import (
	"strings"
	"testing"

	"example.com/downbeat/examples/race/internal/course"
	"example.com/downbeat/examples/race/internal/round"
	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/rehearse"
	"example.com/downbeat/sim/simtest"
	"example.com/downbeat/stage"
)

var order = round.Order{"cyan", "white", "red", "purple", "green", "orange", "blue", "yellow"}

func takeOf(number uint64) stage.Take {
	return stage.Take{Events: order.AppendEvents(nil), Number: number}
}

func perform(t *testing.T, play stage.Play[Setup, Race, Cut, Pulse], take stage.Take) stage.Performance {
	t.Helper()
	performance, err := play.Perform(take)
	if err != nil {
		t.Fatal(err)
	}
	return performance
}

// Any change to the course, the steps or the physics changes this.
func TestGoldenTake(t *testing.T) {
	const want = "Take 1, to the fingerprint 39f35976c0620740"
	var story strings.Builder
	if err := perform(t, Play, takeOf(1)).Story(&story); err != nil {
		t.Fatal(err)
	}
	if got, _, _ := strings.Cut(story.String(), "\n"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheRaceKeepsTheRulesOfASimulation(t *testing.T) {
	setup, err := newSetup()
	if err != nil {
		t.Fatal(err)
	}
	simtest.Rerun(t, simulation, setup, simtest.Scenario[Cut]{Seed: 1, Seats: 1, Ticks: 150, Present: simtest.Everyone})
}

func TestTheRoundChangesNothingButTheColours(t *testing.T) {
	other := takeOf(2)
	other.Events, other.Mode = round.Order(round.Colours()).AppendEvents(nil), "place_blue"
	a, b := perform(t, Play, takeOf(2)).Summary.(Summary), perform(t, Play, other).Summary.(Summary)
	if a.Colours == b.Colours || a.AtThird != b.AtThird || a.AtHalf != b.AtHalf || a.AtEnd != b.AtEnd {
		t.Errorf("got %+v and %+v", a, b)
	}
}

func TestARaceThatIsNotCastDoesNotAgreeWithItsRound(t *testing.T) {
	play := Play
	play.Cast = nil
	if faults := perform(t, play, takeOf(1)).Faults; len(faults) != 1 || !strings.Contains(faults[0], "and the round says [cyan white") {
		t.Errorf("got %q", faults)
	}
}

func TestTheJudgeRefusesEachBlemish(t *testing.T) {
	var clean Race
	play := Play
	play.Summarise = func(end Ending) any {
		clean = *end.State
		return nil
	}
	if perform(t, play, takeOf(1)); judge(&clean, nil) != rehearse.Finished {
		t.Fatal("the race should be clean to begin with")
	}
	for name, spoil := range map[string]func(*Race){
		"a quick winner":  func(r *Race) { r.finish.ticks[0] = fix.Int(startTick + 15*60 - 1) },
		"a dead heat":     func(r *Race) { r.finish.margins[7] = metres(closestFinishMillimetres - 1) },
		"a jam":           func(r *Race) { r.blemishes.jamTicks = longestJamTicks + 1 },
		"an overlap":      func(r *Race) { r.blemishes.overlap = metres(deepestOverlapMillimetres + 1) },
		"a lonely leader": func(r *Race) { r.standings.leadChanges = fewestLeadChanges - 1 },
	} {
		spoilt := clean
		if spoil(&spoilt); judge(&spoilt, nil) != rehearse.Fault {
			t.Errorf("it allows %s", name)
		}
	}
}

func TestABlockedCourseIsMeasuredAsAJam(t *testing.T) {
	play, take := Play, takeOf(1)
	take.Unrehearsed = true
	play.Direct = func(take stage.Take) (Setup, Director, error) {
		setup, director, _ := direct(take)
		floor := course.Piece{Kind: course.Wall, Radius: 100, Points: []course.Point{{X: 0, Y: 1500}, {X: 1500, Y: 1500}}}
		var err error
		setup.scenery, err = physics.NewScenery(append(setup.scenery.Shapes(), shapesOf(0, floor)...)...)
		return setup, director, err
	}
	performance := perform(t, play, take)
	if performance.Measures["jamSeconds"] < 20 || len(performance.Faults) != 1 || performance.Summary.(Summary).AtEnd[7] != 0 {
		t.Errorf("got %+v", performance)
	}
}

func TestTheLeaderAtTheLineIsTheOneThatIsNearestToIt(t *testing.T) {
	setup, err := newSetup()
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(40) {
		world, _ := simulation.Start(setup, seed, 1)
		r, leader, toGo := world.State(), int8(0), [round.Marbles]fix.Num{}
		for r.finish.home == 0 && world.Tick() < longestTicks {
			leader, toGo = r.standings.order[0], r.finish.toGo
			world.Step()
		}
		if behind := toGo[leader].Sub(toGo[r.standings.order[0]]); behind.Greater(metres(passingMillimetres)) {
			t.Errorf("seed %d: a tick before the line, the leader was %.2f m behind the winner", seed, behind)
		}
	}
}
