package stage

import (
	"fmt"
	"io"
	"slices"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/engine/statejson"
	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

// Physics tells the studio where a game's physics is. [PhysicsOf] makes one, and the zero Physics is a game's that has none.
type Physics[Setup, State any] struct {
	// It names no type of package physics, which would put them all in the WebAssembly of every game.
	newSketcher func() func(*Setup, *State) sketch
}

// PhysicsOf takes a function that returns a game's world and its scenery. Either may be nil.
func PhysicsOf[Setup, State any](find func(*Setup, *State) (*physics.World, *physics.Scenery)) Physics[Setup, State] {
	return Physics[Setup, State]{func() func(*Setup, *State) sketch {
		var s sketcher
		return func(setup *Setup, state *State) sketch { return s.next(find(setup, state)) }
	}}
}

// sketch is what there is to draw of a world on one tick. docs/formats.md describes it, and web/src/studio/physics reads it.
type sketch struct {
	Gravity  fix.Vec2
	Scenery  *[]shapeSketch // nil if it is as on the tick before
	Bodies   []bodySketch
	Joints   []jointSketch
	Contacts []contactSketch
}

type shapeSketch struct {
	Kind   string
	Points []fix.Vec2
	Radius fix.Num
	Sensor bool
}

type bodySketch struct {
	Handle, Kind string
	Position     fix.Vec2
	Angle        fix.Num
	Shapes       *[]shapeSketch // nil if this handle had the same on the tick before
}

type jointSketch struct {
	Handle           string
	AnchorA, AnchorB fix.Vec2
}

type contactSketch struct {
	Phase         string
	Sensor        bool
	Point, Normal fix.Vec2
	Impulse       fix.Num
}

// sketcher sketches a take's ticks in order, and remembers the shapes of the last.
type sketcher struct {
	scenery *physics.Scenery
	// A handle's shapes are compared, as a game may start a second world, which gives out the same handles again.
	shapes map[sim.Handle][]shapeSketch
}

func (s *sketcher) next(world *physics.World, scenery *physics.Scenery) sketch {
	if world == nil {
		world = new(physics.World)
	}
	next := sketch{Gravity: world.Gravity, Bodies: s.bodies(world)}
	if scenery != s.scenery {
		s.scenery, next.Scenery = scenery, new(sketchShapes(scenery.Shapes()))
	}
	for handle, joint := range world.Joints() {
		next.Joints = append(next.Joints, jointSketch{keyOf(handle), joint.AnchorA, joint.AnchorB})
	}
	for _, c := range world.Contacts() {
		next.Contacts = append(next.Contacts, contactSketch{c.Phase.String(), c.Sensor, c.Point, c.Normal, c.Impulse})
	}
	return next
}

func (s *sketcher) bodies(world *physics.World) (bodies []bodySketch) {
	before := s.shapes
	s.shapes = make(map[sim.Handle][]shapeSketch, len(before))
	for handle, body := range world.Bodies() {
		next := bodySketch{Handle: keyOf(handle), Kind: kindOf(body), Position: body.Position, Angle: body.Angle}
		shapes := sketchShapes(world.Shapes(handle))
		if old, known := before[handle]; !known || !slices.EqualFunc(old, shapes, sameShape) {
			next.Shapes = &shapes
		}
		s.shapes[handle], bodies = shapes, append(bodies, next)
	}
	return bodies
}

func keyOf(handle sim.Handle) string { return fmt.Sprintf("%d:%d", handle.Index, handle.Generation) }

func kindOf(body *physics.Body) string {
	if body.Kind == physics.Dynamic && body.Asleep {
		return "asleep"
	}
	return body.Kind.String()
}

func sketchShapes(shapes []physics.Shape) []shapeSketch {
	sketches := make([]shapeSketch, len(shapes))
	for i, shape := range shapes {
		sketches[i] = shapeSketch{shape.Kind.String(), shape.Points, shape.Radius, shape.Sensor}
	}
	return sketches
}

func sameShape(a, b shapeSketch) bool {
	return a.Kind == b.Kind && a.Radius == b.Radius && a.Sensor == b.Sensor && slices.Equal(a.Points, b.Points)
}

// sketchTicks plays the take through, and shows a sketch of every tick to see, from 0.
func (r *rehearsed[Setup, State, Input, Pulse]) sketchTicks(see func(tick int, s sketch)) {
	next := r.Physics.newSketcher()
	r.playThrough(func(world *sim.World[Setup, State, Input, Pulse], _ []Pulse) {
		see(world.Tick(), next(world.Setup(), world.State()))
	})
}

// tracePhysics writes a header, and a line for each tick.
func (r *rehearsed[Setup, State, Input, Pulse]) tracePhysics(w io.Writer) error {
	lines := statejson.NewWriter(w)
	err := lines.Line("version", 1)
	r.sketchTicks(func(tick int, s sketch) {
		if err == nil {
			err = lines.Line("tick", tick, "world", s)
		}
	})
	return err
}
