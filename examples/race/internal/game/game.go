// Package game is the motion: eight equal marbles on a course. It knows no bet and no payout, and nothing in it
// depends on a marble's colour. Lengths are in metres, with Y downward, so that angles are clockwise on the screen.
package game

import (
	"example.com/downbeat/examples/race/internal/course"
	"example.com/downbeat/examples/race/internal/round"
	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

// Setup is what never changes in a race.
type Setup struct {
	Course course.Course
	// Colours are the marbles', by lane. They are all that casting changes.
	Colours [round.Marbles]string
	// StartTick is when the gate opens.
	StartTick int32

	scenery physics.Scenery
}

// Race is the state. A marble is known by its lane.
type Race struct {
	tick    int32
	world   physics.World
	gate    sim.Handle
	marbles [round.Marbles]sim.Handle
	parts   []part

	standings standings
	finish    finishLine
	blemishes blemishes
}

// Cut is the input. Unless it is zero, it reseeds the generator.
type Cut uint64

type tick = sim.Tick[Setup, Cut, Pulse]

var simulation = sim.Game[Setup, Race, Cut, Pulse]{
	Name: "race",
	Init: (*Race).build,
	Steps: []sim.Step[Setup, Race, Cut, Pulse]{
		{Name: "draw", Run: (*Race).drawLuck}, // a step, and not in Init, so that a cut can draw again
		{Name: "start", Run: (*Race).start},
		{Name: "parts", Run: (*Race).attendParts},
		{Name: "move", Run: (*Race).move},
		// The rest only watch.
		{Name: "hits", Run: (*Race).reportHits},
		{Name: "finish", Run: (*Race).timeFinishes}, // before the places, as the line overrules them
		{Name: "places", Run: (*Race).rank},
		{Name: "blemishes", Run: (*Race).noteBlemishes},
	},
}

// drawLuck draws all that a race has, on its first tick: where each marble lies in its lane, and each motor's speed.
func (r *Race) drawLuck(t *tick) {
	if t.Number != 1 {
		return
	}
	if seed := t.Inputs[0]; seed != 0 {
		*t.Rand = sim.NewRand(uint64(seed))
	}
	for lane := range r.marbles {
		marble := r.marble(lane)
		marble.Position.X = marble.Position.X.Add(t.Rand.Between(fix.Milli(-20), fix.Milli(20)))
	}
	for i, part := range t.Setup.Course.Parts {
		spread := fix.Milli(150)
		if part.Kind == course.Cup { // which must be upright when the pack comes
			spread = fix.Milli(15)
		}
		speed := fix.Degrees(int(part.DegreesPerSecond))
		r.parts[i].spin = speed.Add(speed.Mul(t.Rand.Between(spread.Neg(), spread)))
	}
}

func (r *Race) start(t *tick) {
	if t.Number == int(t.Setup.StartTick) {
		r.world.Remove(r.gate)
		t.Emit(Pulse{Kind: start})
	}
}

func (r *Race) move(t *tick) {
	r.tick = int32(t.Number)
	r.world.Step(&t.Setup.scenery, sim.Scratch[physics.Scratch](t))
	for i := range r.parts {
		r.parts[i].turn(&r.world)
	}
}

func (r *Race) marble(lane int) *physics.Body { return r.world.Body(r.marbles[lane]) }
