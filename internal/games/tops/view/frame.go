package view

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/internal/games/tops/motion/theatre"
	"example.com/downbeat/sim"
)

// Frame is all that the adapter draws at once. Lengths are in metres and times
// in seconds. web/src/games/tops/frame.gen.ts is generated from these types.
type Frame struct {
	// Error says why the last round could not be staged.
	Error string

	BowlRadius, TopRadius float64
	Palette               uint32
	Metered               bool // the round gives energy and combo

	// Tick is where the picture lies, and Done that it has reached the curtain.
	Tick float64
	Done bool
	// Granted is how far the fight moved in this frame: less in slow motion.
	Granted              float64
	MultiplierHundredths float64
	Tops                 []Top
	Pulses               []Pulse
}

// Point is a place, or a direction, with Z above the bowl's surface.
type Point struct{ X, Y, Z float64 }

// Top is the view of one top.
type Top struct {
	Archetype          script.Archetype
	Phase              bowl.Phase
	Position, Velocity Point
	Intent             theatre.Intent
	Dead               bool
	Partner            int32 // in its next clash, or itself if it has none
	// DownFor is the time since its finisher began.
	DownFor                      float64
	RPM, StartRPM, Energy, Combo int32
	Parts                        [bowl.PartsPerTop]Point // once it is shattered
}

// Pulse is something that has just been seen to happen.
type Pulse struct {
	Kind                   theatre.PulseKind
	Point, Normal          Point
	Closing                float64 // the speed at which the pair met
	Sides                  [2]Side // striker, then struck
	Touched, Kills, Closes bool
	Finisher               script.Finisher
}

// Side is one top's part in a beat.
type Side struct {
	Top    int32
	Tier   script.Tier // of its own strike
	Damage int32       // that it took
}

func flat(v fix.Vec2) Point { return Point{X: v.X.Float(), Y: v.Y.Float()} }

// arcScale lowers flights, which peak at half a metre, so that a camera that holds them can stay close.
const arcScale = 0.6

func place(body *bowl.Body) Point {
	return Point{body.Position.X.Float(), body.Position.Y.Float(), arcScale * body.Height.Float()}
}

func between(from, to Point, blend float64) Point {
	return Point{from.X + (to.X-from.X)*blend, from.Y + (to.Y-from.Y)*blend, from.Z + (to.Z-from.Z)*blend}
}

// blendTop places a top between two ticks. Its figures and phase come from
// whichever of the two is showing.
func blendTop(index int, prev, next, showing *theatre.State, blend, tick float64) Top {
	from, to, actor := &prev.Tops[index], &next.Tops[index], &showing.Actors[index]
	top := Top{
		Phase:    showing.Tops[index].Phase,
		Position: between(place(&from.Body), place(&to.Body), blend),
		Velocity: between(flat(from.Velocity), flat(to.Velocity), blend),
		Intent:   actor.Intent, Dead: actor.Dead,
		RPM: actor.RPM, Energy: actor.Energy, Combo: actor.Combo,
	}
	if actor.DownTick > 0 {
		top.DownFor = max(tick-float64(actor.DownTick), 0) / sim.TicksPerSecond
	}
	for i := range top.Parts {
		top.Parts[i] = place(&next.Parts[index][i].Body)
		if from.Phase == bowl.Shattered {
			top.Parts[i] = between(place(&prev.Parts[index][i].Body), top.Parts[i], blend)
		}
	}
	return top
}

func viewPulse(pulse *theatre.Pulse) Pulse {
	cue := &pulse.Cue
	view := Pulse{
		Kind: pulse.Kind, Point: flat(pulse.Point), Normal: flat(pulse.Normal), Closing: pulse.Closing.Float(),
		Touched: pulse.Touched, Kills: cue.Kills, Closes: cue.Closes, Finisher: cue.Finisher,
	}
	for side, top := range cue.Tops {
		view.Sides[side] = Side{int32(top), cue.Tiers[side], cue.Damage[side]}
	}
	return view
}
