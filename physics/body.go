package physics

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/downbeat/fix"
)

// BodyKind says what moves a body.
type BodyKind uint8

// The kinds of body.
const (
	Dynamic   BodyKind = iota // gravity, forces, contacts and joints
	Kinematic                 // its Velocity and Spin alone, and nothing stops it
	Static                    // nothing; unlike scenery, it can be added, placed and removed in play
)

// String returns a word such as "dynamic".
func (k BodyKind) String() string { return nameOf(k, "dynamic", "kinematic", "static") }

// Body is a rigid thing. A game may write any field between steps, and that wakes the body.
type Body struct {
	Kind BodyKind
	// Position is that of the origin of its shapes.
	Position fix.Vec2
	// Angle is anticlockwise, and counts whole turns: it does not wrap.
	Angle fix.Num
	// Velocity is that of its centre of mass, and Spin is about that point, in rad/s.
	// For a kinematic body, whose mass is of no account, that point is its origin.
	Velocity fix.Vec2
	Spin     fix.Num
	// Force, at the centre of mass, and Torque act throughout the next step, which then clears them.
	Force  fix.Vec2
	Torque fix.Num

	// LinearDamping and AngularDamping slow it. At 1, it keeps 1/e of its speed after a second.
	LinearDamping, AngularDamping fix.Num
	// FixedRotation lets nothing but its own Spin turn it.
	FixedRotation bool
	// Buoyancy is the share of gravity that it does not feel. At 1 it is weightless, and at -1 it falls twice as hard.
	Buoyancy fix.Num

	// Asleep is set by each step. A sleeping body has come to rest, and is left out until something disturbs it.
	Asleep bool
}

// Check returns the error with which [World.Add] would panic, or nil. Use it on shapes from a file or a player.
func (b Body) Check(shapes ...Shape) error {
	_, err := b.weigh(shapes)
	return err
}

// weigh checks a body's shapes, and returns their mass.
func (b *Body) weigh(shapes []Shape) (mass bulk, err error) {
	if b.Kind > Static {
		return mass, fmt.Errorf("physics: a body's Kind is %d, which is none that is known", uint8(b.Kind))
	}
	for i := range shapes {
		own, err := shapes[i].weigh(b.Kind)
		if err != nil {
			return mass, shapes[i].refusal(i, err)
		}
		mass = mass.plus(own)
		if mass.amount.Greater(fix.Int(greatestMass)) {
			return mass, shapes[i].refusal(i, fmt.Errorf("it takes its body's mass past %d kg", greatestMass))
		}
	}
	return mass, nil
}

func (s *Shape) weigh(kind BodyKind) (bulk, error) {
	if err := s.check(bodyRange); err != nil {
		return bulk{}, err
	}
	if s.Kind.isChain() && kind == Dynamic && !s.Sensor {
		return bulk{}, errors.New("it has no inside, so a dynamic body cannot have it")
	}
	if s.Kind.isChain() || s.Sensor {
		return bulk{}, nil
	}
	var room [mostCorners]corner
	h := s.hull(&room)
	mass := h.measure()
	mass.amount = cappedProduct(mass.amount, cmp.Or(s.Density, fix.Int(1)))
	switch {
	case h.thickness(mass.centre).Less(slop().Sub(fix.Ratio(1, 100_000))):
		return bulk{}, errors.New("it is too thin for a body: its surface comes within 5 mm of its centre")
	case mass.amount.Less(fix.Ratio(1, 100_000)):
		return bulk{}, errors.New("its mass is under 0.00001 kg")
	}
	return mass, nil
}

// body is a Body with all that the world knows of it.
type body struct {
	Body
	left Body // as the last step left it, so that the game's writes show

	mass    bulk    // about the body's own origin
	agility fix.Num // 1/gyration
	reach   fix.Num // from the centre of mass to the farthest of its surface
	rim     fix.Num // the same, of its solid shapes
	topSpin fix.Num
	isWheel bool // every shape of it is a circle about its origin

	stillTicks int32 // for how long it has hardly moved, up to ticksToSleep
}

func (b *body) pose() pose {
	if b.isWheel { // nothing of it depends on its angle
		return pose{origin: b.Position}
	}
	return pose{b.Position, fix.Heading(b.Angle)}
}

// hub is the point that it turns about, from its origin.
func (b *body) hub() fix.Vec2 {
	if b.Kind == Dynamic {
		return b.mass.centre
	}
	return fix.Vec2{}
}

// offHub is the most that its hub adds to a distance from its centre of mass.
func (b *body) offHub() fix.Num { return roughLen(b.mass.centre.Sub(b.hub())) }

// spinOf returns the change of spin that an angular impulse makes. It is far past the top spin before it is capped.
func (b *body) spinOf(angularImpulse fix.Num) fix.Num {
	if b.FixedRotation {
		return fix.Num{}
	}
	return cappedQuotient(cappedQuotient(angularImpulse, b.mass.amount, 1e9), b.mass.gyration, 1e6)
}

// velocityOf is the same for a linear impulse.
func (b *body) velocityOf(impulse fix.Vec2) fix.Vec2 {
	if b.mass.amount.Less(fix.Int(1_000)) {
		impulse = impulse.Limit(b.mass.amount.MulInt(1e6))
	}
	return impulse.Div(b.mass.amount)
}
