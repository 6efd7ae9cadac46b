package game

import (
	"fmt"

	"example.com/downbeat/examples/race/internal/round"
	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/rehearse"
	"example.com/downbeat/stage"
)

// Ending is a race that has been run.
type Ending = stage.Ending[Setup, Race, Pulse]

// Director rehearses a race.
type Director = rehearse.Director[Race, Cut, Pulse]

// Play acts out a round. Rehearsal picks a race that is worth watching, and casting then makes it the round's.
var Play = stage.Play[Setup, Race, Cut, Pulse]{
	Game:      simulation,
	Direct:    direct,
	Cast:      cast,
	Check:     check,
	Measure:   measure,
	Summarise: summarise,
	Label:     Pulse.label,
	View:      (*Race).view,
	Physics:   stage.PhysicsOf(func(setup *Setup, r *Race) (*physics.World, *physics.Scenery) { return &r.world, &setup.scenery }),
}

// direct takes nothing from the round, so no result can change which race is run.
func direct(take stage.Take) (Setup, Director, error) {
	if _, err := round.Read(take.Events); err != nil {
		return Setup{}, Director{}, err
	}
	director := Director{
		Cut: func(seed uint64) Cut { return Cut(seed) }, FromStart: true,
		Judge: judgeEarly, MaxTicks: longestTicks, BudgetTicks: mostTries * longestTicks,
	}
	if take.Unrehearsed { // the audit needs a whole race to compare with, even if it is spoilt
		director.Judge = judge
	}
	setup, err := newSetup()
	return setup, director, err
}

// cast gives the winner of the unseen race the round's first colour, and so on.
func cast(take stage.Take, unseen Ending) (Setup, error) {
	order, err := round.Read(take.Events)
	setup := *unseen.Setup
	for place, lane := range unseen.State.standings.order {
		setup.Colours[lane] = order[place]
	}
	return setup, err
}

// check goes by the pulses, which are what the page announces, and by the places, which are what it shows.
func check(take stage.Take, shown Ending) error {
	order, err := round.Read(take.Events)
	if err != nil {
		return err
	}
	var called, placed round.Order
	for place, lane := range shown.State.standings.order {
		placed[place] = shown.Setup.Colours[lane]
	}
	for _, pulse := range shown.Pulses {
		if pulse.Kind == finish {
			called[pulse.Place] = shown.Setup.Colours[pulse.Lane]
		}
	}
	for _, seen := range []round.Order{placed, called} {
		if seen != order {
			return fmt.Errorf("the marbles finish as %v, and the round says %v", seen, order)
		}
	}
	return nil
}

func measure(end Ending) map[string]fix.Num {
	r := end.State
	measures := map[string]fix.Num{
		"jamSeconds":         seconds(r.blemishes.jamTicks),
		"overlapMillimetres": r.blemishes.overlap.MulInt(1000),
		"spreadMetres":       r.blemishes.spread,
		"leadChanges":        fix.Int(int(r.standings.leadChanges)),
	}
	if f := &r.finish; f.home == round.Marbles {
		measures["winnerSeconds"], measures["lastSeconds"] = f.seconds(0), f.seconds(round.Marbles-1)
		measures["winMarginSeconds"] = f.seconds(1).Sub(f.seconds(0))
		measures["closestMillimetres"] = f.closest().MulInt(1000)
	}
	return measures
}

// Summary is what a player could go by in guessing a race, and how it ended.
type Summary struct {
	Colours [round.Marbles]string // by lane
	// AtThird and AtHalf are the places as the leader gets so far down the course.
	AtThird, AtHalf Places
	// AtEnd has any marble that never finished behind those that did.
	AtEnd Places
	// Finished reports that the judge let it stand.
	Finished bool
}

func summarise(end Ending) any {
	s := &end.State.standings
	return Summary{end.Setup.Colours, s.atThird, s.atHalf, s.order, judge(end.State, nil) == rehearse.Finished}
}
