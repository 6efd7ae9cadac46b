package physics

import (
	"iter"

	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// World holds bodies and joints, and what the solver remembers of them. The zero World is empty and weightless.
//
// It is plain data, for a game's State. Assigning one shares its memory, as with a slice: to keep a
// world, clone the [sim.World] that holds it.
type World struct {
	// Gravity is in m/s², such as fix.Vec2{Y: fix.Int(-10)}.
	Gravity fix.Vec2
	// NoSleep keeps every body awake.
	NoSleep bool

	bodies sim.Pool[body]
	geometry
	joints     sim.Pool[joint]
	warmStarts []warmStart // in the order of their pairs
	contacts   []Contact   // the same, but for those that have ended

	leftGravity fix.Vec2 // as at the last step
	leftScenery uint64   // the same
	hasRemovals bool     // since the last step
}

// Add makes a body of some shapes, and returns its handle. Its mass comes from the
// shapes that are solid. With none it moves as a disc of 1 kg and 1 m across would.
//
// It panics at a bad shape, with the error that [Body.Check] gives.
func (w *World) Add(definition Body, shapes ...Shape) sim.Handle {
	mass, err := definition.weigh(shapes)
	if err != nil {
		panic(err)
	}
	if mass.amount.Sign() == 0 {
		mass.amount, mass.gyration = fix.Int(1), fix.Ratio(1, 8)
	}
	definition.Asleep = false
	handle := w.bodies.Add(body{Body: definition, left: definition, mass: mass, agility: inverse(mass.gyration)})
	b, first := w.bodies.Get(handle), len(w.parts)
	for i := range shapes {
		w.add(&shapes[i], handle)
	}

	b.topSpin, b.isWheel = fix.Int(topWheelSpin), true
	for i := first; i < len(w.parts); i++ {
		p := &w.parts[i]
		h := p.hull(w.corners)
		p.swing = h.farthest(mass.centre)
		b.reach = b.reach.Max(p.swing.Add(p.radius))
		b.isWheel = b.isWheel && p.kind == CircleShape && isZero(p.centroid)
		if p.sensor {
			continue
		}
		b.rim = b.rim.Max(p.swing.Add(p.radius))
		if p.swing.Greater(slop()) {
			b.topSpin = fix.Int(topSpin)
		}
	}
	b.topSpin = b.topSpin.Min(fix.Int(topSpeed).Div(b.rim.Max(slop())))
	return handle
}

// Remove takes a body away, if it is still there. The next step ends its contacts and its joints, and wakes what they held.
func (w *World) Remove(handle sim.Handle) {
	w.hasRemovals = w.hasRemovals || w.bodies.Get(handle) != nil
	w.bodies.Remove(handle)
}

// Body returns a body to read or change, or nil if it is gone. The pointer is good until the tick ends.
func (w *World) Body(handle sim.Handle) *Body {
	if b := w.bodies.Get(handle); b != nil {
		return &b.Body
	}
	return nil
}

// Bodies yields every body. The loop may add and remove them, as one over [sim.Pool.All] may.
func (w *World) Bodies() iter.Seq2[sim.Handle, *Body] {
	return func(yield func(sim.Handle, *Body) bool) {
		for handle, b := range w.bodies.All() {
			if !yield(handle, &b.Body) {
				return
			}
		}
	}
}

// Shapes returns a copy of a body's shapes, as for drawing. A polygon's corners come anticlockwise.
func (w *World) Shapes(handle sim.Handle) []Shape {
	if w.bodies.Get(handle) == nil {
		return nil
	}
	return w.shapes(handle)
}

// Mass returns a body's mass, or zero if it is gone.
func (w *World) Mass(handle sim.Handle) fix.Num {
	if b := w.bodies.Get(handle); b != nil {
		return b.mass.amount
	}
	return fix.Num{}
}

// Inertia returns a body's moment of inertia about its centre of mass, in kg·m² and up to a billion, or zero if it is gone.
func (w *World) Inertia(handle sim.Handle) fix.Num {
	if b := w.bodies.Get(handle); b != nil {
		return cappedProduct(b.mass.amount, b.mass.gyration)
	}
	return fix.Num{}
}

// CentreOfMass returns where a body's is in the world, or the origin if it is gone.
func (w *World) CentreOfMass(handle sim.Handle) fix.Vec2 {
	b := w.bodies.Get(handle)
	if b == nil {
		return fix.Vec2{}
	}
	at := b.pose()
	return at.place(b.mass.centre)
}

// ApplyImpulse strikes a dynamic body at a point of the world, and changes its Velocity and Spin at once.
func (w *World) ApplyImpulse(handle sim.Handle, impulse, point fix.Vec2) {
	b := w.bodies.Get(handle)
	if b == nil || b.Kind != Dynamic {
		return
	}
	kick := b.velocityOf(impulse)
	b.Velocity = b.Velocity.Add(kick)
	if !b.FixedRotation {
		arm := point.Sub(w.CentreOfMass(handle))
		b.Spin = b.Spin.Add(cappedQuotient(arm.Cross(kick), b.mass.gyration, 1e6))
	}
}

// wake keeps a body awake for a while, and with it all that it touches.
func (w *World) wake(handle sim.Handle) {
	if b := w.bodies.Get(handle); b != nil && b.Kind == Dynamic {
		b.stillTicks = 0
	}
}
